"""GruntHack 0.3.0, against NetHack 3.4.3."""

from planner.rules.games import nethack_3_4

RULES = nethack_3_4.RULES.but(
    relative="nethack-3.4",
    accuracy="grunthack.accuracy.Accuracy",
    affects="grunthack.strikes.Affects",
    armour="grunthack.body.Armour",
    attributes="grunthack.body.Attributes",
    blows="grunthack.defence.Blows",
    books="grunthack.learning.Books",
    casting="grunthack.magic.Casting",
    damage="grunthack.strikes.Damage",
    effects="grunthack.effects.Effects",
    gear="grunthack.body.Gear",
    hits="grunthack.defence.Hits",
    intrinsics="shared.intrinsics.OwnIntrinsics",
    memory="grunthack.learning.Memory",
    monster_hp="grunthack.strikes.MonsterHp",
    monster_multishot="grunthack.volleys.MonsterMultishot",
    multishot="grunthack.volleys.Multishot",
    rounds="grunthack.defence.Rounds",
    sleep="grunthack.wands.Sleep",
    targets="grunthack.rays.Targets",
)
