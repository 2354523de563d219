"""Hack'EM 1.3.0, against EvilHack 0.9.3."""

from planner.rules.games import evilhack

RULES = evilhack.RULES.but(
    relative="evilhack",
    accuracy="hackem.accuracy.Accuracy",
    affects="hackem.strikes.Affects",
    armour="hackem.body.Armour",
    attributes="hackem.body.Attributes",
    blows="hackem.defence.Blows",
    books="hackem.learning.Books",
    casting="hackem.magic.Casting",
    damage="hackem.strikes.Damage",
    effects="hackem.effects.Effects",
    failure="hackem.magic.Failure",
    gear="hackem.body.Gear",
    growth="hackem.growth.Growth",
    hits="hackem.defence.Hits",
    intrinsics="hackem.defence.Intrinsics",
    light="hackem.wands.Light",
    load="hackem.defence.Load",
    memory="hackem.learning.Memory",
    monster_hp="hackem.strikes.MonsterHp",
    monster_multishot="hackem.volleys.MonsterMultishot",
    multishot="hackem.volleys.Multishot",
    rays="hackem.rays.Rays",
    recovery="hackem.recovery.Recovery",
    rounds="hackem.defence.Rounds",
    skills="hackem.skills.Skills",
    specials="hackem.defence.Specials",
    targets="hackem.rays.Targets",
)
