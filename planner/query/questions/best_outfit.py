"""The `best-outfit` question: the best trades between AC and Fail that a wardrobe allows."""

from planner.advice.jobs import finish
from planner.advice.outfits.search import Demands, best_outfits
from planner.advice.unidentified import Assume, Ranges
from planner.catalog.errors import InputError, check_range, quoted
from planner.catalog.item import Item
from planner.catalog.names import choose
from planner.character.items import MAX_COUNT, check_worn
from planner.character.plan import MAX_WARDROBE
from planner.planning.present import known_spells
from planner.query.questions.base import Answer, Question, fail_or_cost_answer
from planner.reports.unidentified import outfit_doubt
from planner.rules.hero import Hero


class BestOutfitQuestion(Question, frozen=True, kw_only=True):
    wardrobe: tuple[Item, ...]
    spells: tuple[str, ...] | None = None
    require: tuple[str, ...] = ()
    min_mc: int = 0
    max_weight: int | None = None
    unidentified: str = Assume.WORST
    trade_dr: bool = False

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
        assume = Assume(choose("unidentified", "assumption", self.unidentified, Assume))
        if self.trade_dr and not hero.rules.reduction.exists:
            raise InputError("trade_dr: this game has no damage reduction.")
        demands = Demands(require, self.min_mc, self.max_weight, assume=assume, trade_dr=self.trade_dr)
        worst = f"worst_{hero.rules.failure.menu_column}"
        front, doubts = [], []
        for outfit in finish(best_outfits(hero, items, spells, demands)):
            figure = fail_or_cost_answer(outfit.worst)
            row = {"worn": outfit.worn, "ac": outfit.ac, worst: figure, "mc": outfit.mc, "weight": outfit.weight}
            row |= {"dr": outfit.dr} if self.trade_dr else {}
            if (ranges := Ranges(hero.changed(worn=outfit.worn))).pieces:
                casters = ranges.casters
                worsts = [max((c.rules.failure.fail_or_cost(c, spell) for spell in spells), default=0) for c in casters]
                ends = [fail_or_cost_answer(min(worsts)), fail_or_cost_answer(max(worsts))]
                row |= {"ac_range": list(ranges.ac), f"{worst}_range": ends}
                doubts.append(outfit_doubt(ranges, spells, hero))
            front.append(row)
        if not any(hero.piece(item).guessed for item in items):
            return {"front": front}
        taken = f"Each unidentified piece is taken as the {assume} thing that it can be."
        return {"front": front, "warnings": [taken, *dict.fromkeys(filter(None, doubts))]}
