"""The controls that say what the best outfit is searched among, and what it must have."""

from collections.abc import Callable

from planner.advice.outfits.request import CatalogueTerms
from planner.advice.outfits.search import JEWELLERY, Demands
from planner.advice.unidentified import Assume
from planner.character.build import MAX_LEVEL
from planner.character.plan import Plan
from planner.gui.widgets.inputs import Enchantment, Number, tick
from planner.gui.widgets.layouts import Flow, field
from planner.gui.widgets.picker import Picker
from planner.gui.widgets.tick_list import TickList
from planner.reports.armour.outfits import properties_on_offer
from planner.reports.defence import VITAL, properties_in_order
from planner.reports.offer import Choice
from planner.rules.hero import Hero

# A usual ascension kit: armour enchanted as far as is safe, by about the level at which players reach the Castle.
_KIT_ENCHANTMENT, _KIT_LEVEL = 4, 18
_MOST_ASSUMED = 20


class OutfitTerms(Flow):
    def __init__(self, on_change: Callable[[object], None]) -> None:
        sources = [Choice("my wardrobe", False), Choice("the catalogue", True)]
        cases = [Choice("the worst case", Assume.WORST), Choice("the plainest kind", Assume.PLAINEST)]
        self.source = Picker("Search in", on_change, sources, width=10, tip="The catalogue has all the game's armour.")
        self.enchantment = Enchantment("Enchantment to assume", (0, _MOST_ASSUMED), on_change, sample="+9")
        self.level = Number(
            "Level to plan for", (1, MAX_LEVEL), on_change, lowest="now", tip="With your Path's skills."
        )
        # The page puts this one beside its switch.
        self.jewellery = tick("Amulet and rings too", on_change, tip="Let the search choose them as well.")
        self.harmful = tick("Harmful pieces too", on_change, tip="Such as the dunce cap and fumble boots.")
        self.require = TickList("Must have", "nothing", on_change)
        self.locked = TickList("Keep on", "nothing", on_change)
        self.min_mc = Number("Least MC", (0, 5), on_change, sample="5", lowest="any")
        self.max_weight = Number("Most weight", (0, 9_999), on_change, sample="999", lowest="any")
        self.max_weight.setSingleStep(10)
        self.assume = Picker("Unidentified pieces are", on_change, cases, width=10.5)
        self._of_catalogue = (field("Enchanted to", self.enchantment), field("At XL", self.level), self.harmful)
        self._assume_field = field("Unidentified: assume", self.assume)
        super().__init__(
            field("From", self.source),
            *self._of_catalogue[:2],
            self.require,
            self.locked,
            field("MC at least", self.min_mc),
            field("Weight at most", self.max_weight),
            self._assume_field,
            self.harmful,
        )

    def reset(self) -> None:
        for picker in (self.source, self.assume):
            picker.setCurrentIndex(0)
        for number in (self.enchantment, self.level, self.min_mc, self.max_weight):
            number.show_value(number.minimum())
        self.jewellery.setChecked(False)
        self.harmful.setChecked(False)
        self.require.ticked, self.locked.ticked = [], []

    def ask_for_a_kit(self, hero: Hero) -> None:
        self.reset()
        self.source.setCurrentIndex(1)
        self.enchantment.show_value(_KIT_ENCHANTMENT)
        self.level.show_value(max(_KIT_LEVEL, hero.level + 1))
        self.jewellery.setChecked(True)
        self.require.ticked = list(VITAL)

    def catalogue(self, hero: Hero) -> CatalogueTerms | None:
        for widget in self._of_catalogue:
            widget.setVisible(self.source.value)
        is_now = self.level.value() == self.level.minimum()
        self.level.show_limits(hero.level, MAX_LEVEL)
        if is_now:
            self.level.show_value(hero.level)
        later = self.level.value() if self.level.value() > hero.level else None
        return CatalogueTerms(self.enchantment.value(), self.harmful.isChecked(), later) if self.source.value else None

    def demands(self, plan: Plan, hero: Hero, *, is_for_later: bool) -> Demands:
        """A curse locks a slot only in an outfit for now."""
        gear, jewellery = hero.rules.gear, self.jewellery.isChecked()
        self._assume_field.setVisible(any(hero.piece(entry.item).guessed for entry in plan.wardrobe))
        require = self.require.offer(properties_in_order(properties_on_offer(hero, jewellery=jewellery)))
        cursed = {piece.slot for piece in hero.worn if piece.cursed and gear.curses_stick(hero)}
        stuck = frozenset() if is_for_later else gear.stuck_slots(hero) | cursed
        slots = (*hero.catalog.armour_slots, *(JEWELLERY if jewellery else ()))
        locked = frozenset(self.locked.offer(slots, stuck, "held by a curse"))
        most_weight, trades_dr = self.max_weight.value() or None, hero.rules.reduction.exists
        return Demands(
            tuple(require), self.min_mc.value(), most_weight, locked, self.assume.value, jewellery, trades_dr
        )
