"""NetHack Fourk 4.3.0.5, against NetHack 3.4.3 by way of NetHack 4."""

from planner.rules.games import nethack_3_4

RULES = nethack_3_4.RULES.but(
    relative="nethack-3.4",
    accuracy="fourk.accuracy.Accuracy",
    affects="fourk.strikes.Affects",
    armour="fourk.body.Armour",
    attributes="fourk.body.Attributes",
    blows="fourk.defence.Blows",
    books="fourk.learning.Books",
    casting="nethack_3_4.magic.OldCasting",
    damage="nethack_4.strikes.Damage",
    effects="fourk.effects.Effects",
    failure="fourk.magic.Failure",
    gear="fourk.body.Gear",
    growth="fourk.growth.Growth",
    hits="fourk.defence.Hits",
    intrinsics="shared.intrinsics.OwnIntrinsics",
    light="nethack_4.wands.Light",
    load="fourk.defence.Load",
    memory="nethack_4.learning.Memory",
    monster_hp="fourk.strikes.MonsterHp",
    multishot="fourk.volleys.Multishot",
    protection="nethack_4.defence.Protection",
    recovery="fourk.recovery.Recovery",
    rounds="nethack_4.defence.Rounds",
    skills="fourk.skills.Skills",
    sleep="fourk.wands.Sleep",
    specials="fourk.defence.Specials",
    targets="fourk.rays.Targets",
)
