"""SporkHack 0.7.0, against NetHack 3.4.3."""

from planner.rules.games import nethack_3_4

RULES = nethack_3_4.RULES.but(
    relative="nethack-3.4",
    accuracy="sporkhack.accuracy.Accuracy",
    affects="sporkhack.strikes.Affects",
    attributes="shared.body.SlingOfGiants",
    blows="sporkhack.defence.Blows",
    books="sporkhack.learning.Books",
    casting="sporkhack.magic.Casting",
    damage="sporkhack.strikes.Damage",
    effects="sporkhack.effects.Effects",
    failure="sporkhack.magic.Failure",
    gear="sporkhack.body.Gear",
    growth="shared.growth.UnletteredCaveman",
    hits="sporkhack.defence.Hits",
    intrinsics="shared.intrinsics.PartialIntrinsics",
    light="sporkhack.wands.Light",
    memory="shared.learning.PercentMemory",
    monster_hp="sporkhack.strikes.MonsterHp",
    multishot="sporkhack.volleys.Multishot",
    rays="sporkhack.rays.Rays",
    recovery="sporkhack.recovery.Recovery",
    rounds="sporkhack.defence.Rounds",
    sleep="sporkhack.wands.Sleep",
    specials="sporkhack.defence.Specials",
    targets="sporkhack.rays.Targets",
)
