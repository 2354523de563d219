"""FIQHack 4.3.1, by way of NetHack 4. Spells never fail: the old failure rate raises their cost."""

from planner.rules.games import nethack_3_4

RULES = nethack_3_4.RULES.but(
    relative="nethack-3.4",
    accuracy="fiqhack.accuracy.Accuracy",
    affects="fiqhack.strikes.Affects",
    attributes="fiqhack.body.Attributes",
    blows="fiqhack.defence.Blows",
    books="fiqhack.learning.Books",
    casting="fiqhack.magic.Casting",
    damage="fiqhack.strikes.Damage",
    effects="fiqhack.effects.Effects",
    failure="fiqhack.magic.Failure",
    gear="fiqhack.body.Gear",
    growth="fiqhack.growth.Growth",
    hits="fiqhack.defence.Hits",
    intrinsics="shared.intrinsics.OwnIntrinsics",
    light="nethack_4.wands.Light",
    load="fiqhack.defence.Load",
    memory="fiqhack.learning.Memory",
    monster_hp="fiqhack.strikes.MonsterHp",
    multishot="fiqhack.volleys.Multishot",
    protection="fiqhack.defence.Protection",
    recovery="fiqhack.recovery.Recovery",
    rounds="fiqhack.defence.Rounds",
    skills="nethack_4.skills.Skills",
    sleep="fiqhack.wands.Sleep",
    specials="fiqhack.defence.Specials",
    targets="fiqhack.rays.Targets",
)
