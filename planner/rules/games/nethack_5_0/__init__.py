"""NetHack 5.0.0, against 3.6.7."""

from planner.rules.games import nethack_3_6

RULES = nethack_3_6.RULES.but(
    relative="nethack-3.6",
    accuracy="nethack_5_0.accuracy.Accuracy",
    affects="nethack_5_0.strikes.Affects",
    armour="nethack_5_0.body.Armour",
    blows="nethack_5_0.defence.Blows",
    books="nethack_5_0.learning.Books",
    casting="nethack_5_0.magic.Casting",
    damage="nethack_5_0.strikes.Damage",
    effects="nethack_5_0.effects.Effects",
    failure="nethack_5_0.magic.Failure",
    gear="shared.body.StaffLeavesHandFree",
    hits="nethack_5_0.defence.Hits",
    light="nethack_5_0.wands.Light",
    monster_hp="nethack_5_0.strikes.MonsterHp",
    monster_multishot="nethack_5_0.volleys.MonsterMultishot",
    multishot="nethack_5_0.volleys.Multishot",
    recovery="nethack_5_0.recovery.Recovery",
    rounds="nethack_5_0.defence.Rounds",
    sleep="nethack_5_0.wands.Sleep",
    specials="shared.defence.BlueDragonSpecials",
    targets="nethack_5_0.rays.Targets",
)
