"""NetHack 3.4.3, against 3.6.7. Most variants descend from it."""

from planner.rules.games import nethack_3_6

RULES = nethack_3_6.RULES.but(
    relative="nethack-3.6",
    accuracy="nethack_3_4.accuracy.Accuracy",
    affects="nethack_3_4.strikes.Affects",
    armour="nethack_3_4.body.Armour",
    blows="nethack_3_4.defence.Blows",
    books="nethack_3_4.learning.Books",
    casting="nethack_3_4.magic.Casting",
    damage="nethack_3_4.strikes.Damage",
    effects="nethack_3_4.effects.Effects",
    growth="nethack_3_4.growth.Growth",
    hits="nethack_3_4.defence.Hits",
    light="nethack_3_4.wands.Light",
    memory="nethack_3_4.learning.Memory",
    monster_multishot="nethack_3_4.volleys.MonsterMultishot",
    multishot="nethack_3_4.volleys.Multishot",
    protection="nethack_3_4.defence.Protection",
    skills="nethack_3_4.skills.Skills",
)
