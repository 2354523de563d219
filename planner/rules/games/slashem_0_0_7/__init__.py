"""SLASH'EM 0.0.7E7F3, against NetHack 3.4.3."""

from planner.rules.games import nethack_3_4

RULES = nethack_3_4.RULES.but(
    relative="nethack-3.6",
    accuracy="slashem_0_0_7.accuracy.Accuracy",
    affects="slashem_0_0_7.strikes.Affects",
    armour="slashem_0_0_7.body.Armour",
    attributes="slashem_0_0_7.body.Attributes",
    blows="slashem_0_0_7.defence.Blows",
    books="slashem_0_0_7.learning.Books",
    casting="slashem_0_0_7.magic.Casting",
    damage="slashem_0_0_7.strikes.Damage",
    effects="slashem_0_0_7.effects.Effects",
    failure="slashem_0_0_7.magic.Failure",
    gear="slashem_0_0_7.body.Gear",
    growth="slashem_0_0_7.growth.Growth",
    intrinsics="shared.intrinsics.OwnIntrinsics",
    light="slashem_0_0_7.wands.Light",
    memory="slashem_0_0_7.learning.Memory",
    monster_hp="slashem_0_0_7.strikes.MonsterHp",
    monster_multishot="slashem_0_0_7.volleys.MonsterMultishot",
    multishot="slashem_0_0_7.volleys.Multishot",
    recovery="slashem_0_0_7.recovery.Recovery",
    skills="slashem_0_0_7.skills.Skills",
    sleep="slashem_0_0_7.wands.Sleep",
    specials="slashem_0_0_7.defence.Specials",
    targets="slashem_0_0_7.rays.Targets",
    techniques="slashem_0_0_7.techniques.Techniques",
)
