"""UnNetHack 6.0.15: NetHack 3.4.3 with some of 3.6's rules."""

from planner.rules.games import nethack_3_6

RULES = nethack_3_6.RULES.but(
    relative="nethack-3.6",
    accuracy="unnethack.accuracy.Accuracy",
    affects="unnethack.strikes.Affects",
    armour="unnethack.body.Armour",
    attributes="shared.body.SlingOfGiants",
    blows="nethack_3_4.defence.Blows",
    books="unnethack.learning.Books",
    casting="unnethack.magic.Casting",
    damage="unnethack.strikes.Damage",
    effects="unnethack.effects.Effects",
    failure="unnethack.magic.Failure",
    gear="unnethack.body.Gear",
    growth="unnethack.growth.Growth",
    hits="unnethack.defence.Hits",
    intrinsics="unnethack.defence.Intrinsics",
    light="unnethack.wands.Light",
    load="unnethack.defence.Load",
    memory="unnethack.learning.Memory",
    monster_hp="unnethack.strikes.MonsterHp",
    multishot="unnethack.volleys.Multishot",
    protection="nethack_3_4.defence.Protection",
    recovery="unnethack.recovery.Recovery",
    rounds="unnethack.defence.Rounds",
    skills="unnethack.skills.Skills",
    targets="unnethack.rays.Targets",
)
