"""SLASH'EM 0.0.7E7F3, against NetHack 3.4.3."""

from planner.rules.games import nethack_3_4

RULES = nethack_3_4.RULES.but(
    relative="nethack-3.6",
    accuracy="slashem_0_0_7.accuracy.Accuracy",
    armour="slashem_0_0_7.body.Armour",
    attributes="slashem_0_0_7.body.Attributes",
    books="slashem_0_0_7.learning.Books",
    casting="slashem_0_0_7.magic.Casting",
    effects="slashem_0_0_7.effects.Effects",
    failure="slashem_0_0_7.magic.Failure",
    gear="slashem_0_0_7.body.Gear",
    growth="slashem_0_0_7.growth.Growth",
    light="slashem_0_0_7.wands.Light",
    memory="slashem_0_0_7.learning.Memory",
    monster_multishot="slashem_0_0_7.volleys.MonsterMultishot",
    multishot="slashem_0_0_7.volleys.Multishot",
    recovery="slashem_0_0_7.recovery.Recovery",
    skills="slashem_0_0_7.skills.Skills",
    sleep="slashem_0_0_7.wands.Sleep",
)
