"""notnotdNetHack 2025.5.16: dNetHack, with what notdNetHack had added by then."""

from planner.rules.games import notdnethack

RULES = notdnethack.RULES.but(
    relative="notdnethack",
    accuracy="notnotdnethack.accuracy.Accuracy",
    armour="notnotdnethack.body.Armour",
    books="notnotdnethack.learning.Books",
    damage="notnotdnethack.strikes.Damage",
    failure="notnotdnethack.magic.Failure",
    light="dnethack.wands.Light",
    skills="notnotdnethack.skills.Skills",
)
