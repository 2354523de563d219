"""xNetHack 9.1, against NetHack 5.0. Spells never fail: a poor success rate raises their cost, or bars them."""

from planner.rules.games import nethack_5_0

RULES = nethack_5_0.RULES.but(
    relative="nethack-5.0",
    accuracy="xnethack.accuracy.Accuracy",
    armour="xnethack.body.Armour",
    blows="xnethack.defence.Blows",
    books="xnethack.learning.Books",
    casting="xnethack.magic.Casting",
    damage="xnethack.strikes.Damage",
    effects="xnethack.effects.Effects",
    failure="xnethack.magic.Failure",
    gear="xnethack.body.Gear",
    hits="xnethack.defence.Hits",
    intrinsics="shared.intrinsics.OwnIntrinsics",
    light="xnethack.wands.Light",
    load="xnethack.defence.Load",
    memory="xnethack.learning.Memory",
    monster_hp="xnethack.strikes.MonsterHp",
    recovery="xnethack.recovery.Recovery",
    rounds="xnethack.defence.Rounds",
    sleep="xnethack.wands.Sleep",
    specials="xnethack.defence.Specials",
)
