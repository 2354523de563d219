"""FIQHack 4.3.1, by way of NetHack 4. Spells never fail: the old failure rate raises their cost."""

from planner.rules.games import nethack_3_4

RULES = nethack_3_4.RULES.but(
    relative="nethack-3.4",
    accuracy="fiqhack.accuracy.Accuracy",
    affects="fiqhack.strikes.Affects",
    attributes="fiqhack.body.Attributes",
    books="fiqhack.learning.Books",
    casting="fiqhack.magic.Casting",
    damage="fiqhack.strikes.Damage",
    effects="fiqhack.effects.Effects",
    failure="fiqhack.magic.Failure",
    gear="fiqhack.body.Gear",
    growth="fiqhack.growth.Growth",
    light="nethack_4.wands.Light",
    memory="fiqhack.learning.Memory",
    monster_hp="fiqhack.strikes.MonsterHp",
    multishot="fiqhack.volleys.Multishot",
    recovery="fiqhack.recovery.Recovery",
    skills="nethack_4.skills.Skills",
    sleep="fiqhack.wands.Sleep",
    targets="fiqhack.rays.Targets",
)
