"""notnotdNetHack 2025.5.16: dNetHack, with what notdNetHack had added by then."""

from planner.rules.games import notdnethack

RULES = notdnethack.RULES.but(
    relative="notdnethack",
    accuracy="notnotdnethack.accuracy.Accuracy",
    armour="notnotdnethack.body.Armour",
    books="notnotdnethack.learning.Books",
    damage="notnotdnethack.strikes.Damage",
    failure="notnotdnethack.magic.Failure",
    gear="notnotdnethack.body.Gear",
    hits="notnotdnethack.defence.Hits",
    light="dnethack.wands.Light",
    load="notnotdnethack.defence.Load",
    reduction="notnotdnethack.defence.Reduction",
    skills="notnotdnethack.skills.Skills",
)
