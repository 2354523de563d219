"""SpliceHack 1.2.0, against NetHack 3.6.7."""

from planner.rules.games import nethack_3_6

RULES = nethack_3_6.RULES.but(
    relative="nethack-3.6",
    accuracy="splicehack.accuracy.Accuracy",
    affects="splicehack.strikes.Affects",
    armour="splicehack.body.Armour",
    books="splicehack.learning.Books",
    casting="splicehack.magic.Casting",
    damage="splicehack.strikes.Damage",
    effects="splicehack.effects.Effects",
    failure="splicehack.magic.Failure",
    gear="splicehack.body.Gear",
    growth="splicehack.growth.Growth",
    light="splicehack.wands.Light",
    memory="splicehack.learning.Memory",
    monster_hp="splicehack.strikes.MonsterHp",
    monster_multishot="splicehack.volleys.MonsterMultishot",
    multishot="splicehack.volleys.Multishot",
    rays="shared.rays.DexterityAimsWands",
    recovery="splicehack.recovery.Recovery",
    skills="splicehack.skills.Skills",
    sleep="splicehack.wands.Sleep",
    targets="splicehack.rays.Targets",
)
