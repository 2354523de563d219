"""The `best-outfit` question: the best trades between AC and Fail that a wardrobe allows."""

from planner.advice.jobs import finish
from planner.advice.outfits.search import Demands, best_outfits
from planner.catalog.errors import InputError, check_range, quoted
from planner.catalog.item import Item
from planner.catalog.names import choose
from planner.character.items import MAX_COUNT, check_worn
from planner.character.plan import MAX_WARDROBE
from planner.planning.present import known_spells
from planner.query.questions.base import Answer, Question
from planner.rules.hero import Hero


class BestOutfitQuestion(Question, frozen=True, kw_only=True):
    wardrobe: tuple[Item, ...]
    spells: tuple[str, ...] | None = None
    require: tuple[str, ...] = ()
    min_mc: int = 0
    max_weight: int | None = None

    def answer(self, hero: Hero) -> Answer:
        catalog = hero.catalog
        if len(self.wardrobe) > MAX_WARDROBE:
            raise InputError(
                f"wardrobe: {quoted(len(self.wardrobe))} items are more than the limit of {MAX_WARDROBE:,}."
            )
        check_range("min_mc", self.min_mc, 0, 100)
        check_range("max_weight", self.max_weight or 0, 0, MAX_COUNT)
        items = [check_worn(catalog, item, f"wardrobe[{index}]") for index, item in enumerate(self.wardrobe)]
        named = [catalog.spells.require("spells", name) for name in dict.fromkeys(self.spells or ())]
        spells = known_spells(hero) if self.spells is None else named
        require = tuple(choose("require", "property", name, catalog.properties) for name in self.require)
        front = finish(best_outfits(hero, items, spells, Demands(require, self.min_mc, self.max_weight)))
        worst = f"worst_{hero.rules.failure.headline.lower()}"
        return {"front": [{"worn": o.worn, "ac": o.ac, worst: o.worst, "mc": o.mc, "weight": o.weight} for o in front]}
