"""SpliceHack 1.2.0, against NetHack 3.6.7."""

from planner.rules.games import nethack_3_6

RULES = nethack_3_6.RULES.but(
    relative="nethack-3.6",
    accuracy="splicehack.accuracy.Accuracy",
    affects="splicehack.strikes.Affects",
    armour="splicehack.body.Armour",
    blows="splicehack.defence.Blows",
    books="splicehack.learning.Books",
    casting="splicehack.magic.Casting",
    damage="splicehack.strikes.Damage",
    effects="splicehack.effects.Effects",
    failure="splicehack.magic.Failure",
    gear="splicehack.body.Gear",
    growth="splicehack.growth.Growth",
    hits="splicehack.defence.Hits",
    intrinsics="shared.intrinsics.PartialIntrinsics",
    light="splicehack.wands.Light",
    memory="splicehack.learning.Memory",
    monster_hp="splicehack.strikes.MonsterHp",
    monster_multishot="splicehack.volleys.MonsterMultishot",
    multishot="splicehack.volleys.Multishot",
    rays="shared.rays.DexterityAimsWands",
    recovery="splicehack.recovery.Recovery",
    rounds="shared.many_heads.RepeatedAttacks",
    skills="splicehack.skills.Skills",
    sleep="splicehack.wands.Sleep",
    specials="splicehack.defence.Specials",
    targets="splicehack.rays.Targets",
)
