"""GruntHack 0.3.0, against NetHack 3.4.3."""

from planner.rules.games import nethack_3_4

RULES = nethack_3_4.RULES.but(
    relative="nethack-3.4",
    accuracy="grunthack.accuracy.Accuracy",
    armour="grunthack.body.Armour",
    attributes="grunthack.body.Attributes",
    books="grunthack.learning.Books",
    casting="grunthack.magic.Casting",
    effects="grunthack.effects.Effects",
    gear="grunthack.body.Gear",
    memory="grunthack.learning.Memory",
    monster_multishot="grunthack.volleys.MonsterMultishot",
    multishot="grunthack.volleys.Multishot",
    sleep="grunthack.wands.Sleep",
)
