"""EvilHack 0.9.3, against NetHack 3.6.7."""

from planner.rules.games import nethack_3_6

RULES = nethack_3_6.RULES.but(
    relative="nethack-3.6",
    accuracy="evilhack.accuracy.Accuracy",
    affects="evilhack.strikes.Affects",
    armour="evilhack.body.Armour",
    attributes="evilhack.body.Attributes",
    blows="evilhack.defence.Blows",
    books="evilhack.learning.Books",
    casting="evilhack.magic.Casting",
    damage="evilhack.strikes.Damage",
    effects="evilhack.effects.Effects",
    failure="evilhack.magic.Failure",
    gear="evilhack.body.Gear",
    growth="evilhack.growth.Growth",
    hits="evilhack.defence.Hits",
    intrinsics="evilhack.defence.Intrinsics",
    light="evilhack.wands.Light",
    load="evilhack.defence.Load",
    memory="evilhack.learning.Memory",
    monster_hp="evilhack.strikes.MonsterHp",
    monster_multishot="evilhack.volleys.MonsterMultishot",
    multishot="evilhack.volleys.Multishot",
    rays="evilhack.rays.Rays",
    recovery="evilhack.recovery.Recovery",
    rounds="evilhack.defence.Rounds",
    skills="evilhack.skills.Skills",
    sleep="evilhack.wands.Sleep",
    specials="evilhack.defence.Specials",
    targets="evilhack.rays.Targets",
)
