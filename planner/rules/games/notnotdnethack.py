"""notnotdNetHack 2025.5.16: dNetHack, with what notdNetHack had added by then."""

from planner.catalog.records import Spell
from planner.rules.games import notdnethack
from planner.rules.games.dnethack import learning, wands
from planner.rules.hero import Hero


class Armour(notdnethack.Armour):
    def body_points(self, hero: Hero) -> int:
        return {"octopode": hero.level // 2, "parasitized android": 6}.get(hero.race) or super().body_points(hero)


class Failure(notdnethack.Failure):
    lucky_weapon = None


class Books(learning.Books):
    def studies_further(self, hero: Hero, related: Spell) -> bool:
        return hero.profile.wizardly


class Skills(learning.Skills):
    quick_learners = (*learning.Skills.quick_learners, "parasitized android")


RULES = notdnethack.RULES.but(
    Armour,
    Failure,
    Books,
    wands.Light,
    Skills,
    relative="notdnethack",
    source="notnotdNetHack 2025.5.16 (commit c587408d).",
)
