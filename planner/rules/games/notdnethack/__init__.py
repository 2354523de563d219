"""notdNetHack 2026.5.15, against dNetHack 3.25.0."""

from planner.rules.games import dnethack

RULES = dnethack.RULES.but(
    relative="dnethack",
    accuracy="notdnethack.accuracy.Accuracy",
    affects="notdnethack.strikes.Affects",
    armour="notdnethack.body.Armour",
    attributes="notdnethack.body.Attributes",
    blows="notdnethack.defence.Blows",
    damage="notdnethack.strikes.Damage",
    effects="notdnethack.strikes.Effects",
    failure="notdnethack.magic.Failure",
    gear="notdnethack.body.Gear",
    light="notdnethack.wands.Light",
    load="notdnethack.defence.Load",
    monster_multishot="notdnethack.volleys.MonsterMultishot",
    multishot="notdnethack.volleys.Multishot",
    recovery="notdnethack.recovery.Recovery",
    reduction="notdnethack.defence.Reduction",
    skills="notdnethack.skills.Skills",
)
