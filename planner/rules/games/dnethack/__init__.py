"""dNetHack 3.25.0, which is far from its parent, NetHack 3.4.3."""

from planner.rules.games import nethack_3_4

RULES = nethack_3_4.RULES.but(
    relative="nethack-3.6",
    accuracy="dnethack.accuracy.Accuracy",
    affects="dnethack.strikes.Affects",
    armour="dnethack.body.Armour",
    attributes="dnethack.body.Attributes",
    books="dnethack.learning.Books",
    casting="dnethack.magic.Casting",
    damage="dnethack.strikes.Damage",
    effects="dnethack.effects.Effects",
    failure="dnethack.magic.Failure",
    gear="dnethack.body.Gear",
    growth="dnethack.growth.Growth",
    light="dnethack.wands.Light",
    memory="dnethack.learning.Memory",
    monster_hp="dnethack.strikes.MonsterHp",
    monster_multishot="dnethack.volleys.MonsterMultishot",
    multishot="dnethack.volleys.Multishot",
    rays="dnethack.rays.Rays",
    recovery="dnethack.recovery.Recovery",
    skills="dnethack.skills.Skills",
    sleep="dnethack.wands.Sleep",
    targets="dnethack.rays.Targets",
)
