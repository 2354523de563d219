"""What the character owns, and what putting one thing on would do."""

from PySide6.QtGui import QResizeEvent

from planner.catalog.item import Item
from planner.character.build import MAX_ENCHANTMENT
from planner.character.plan import Belonging
from planner.gui.dialogs.item_details import edit_belonging
from planner.gui.document.document import Document
from planner.gui.document.runner import Runner
from planner.gui.document.view import Panel
from planner.gui.pages.armour.wanted import spells_to_count, wanted_tick
from planner.gui.widgets.cards import WIDE_FROM, Card, CardLayout, across
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.inputs import Enchantment, button
from planner.gui.widgets.layouts import Flow, column, field
from planner.gui.widgets.picker import Picker
from planner.gui.widgets.remark import Remark
from planner.gui.widgets.theme import em
from planner.planning.actions.gear import AddItem, ChangeItem, OwnItem, PutOn, RemoveItem
from planner.planning.actions.unidentified import rule_in, rule_out
from planner.planning.trimmed import lasting_loadouts
from planner.reports.armour.wardrobe import Fitting, effects_of_wearing, wardrobe_lead, wardrobe_table
from planner.reports.choices import catalogue_for
from planner.reports.offer import Choice, Offer, plain_offer
from planner.reports.prose import Paragraph
from planner.reports.tones import Tone
from planner.reports.wording import capitalised, item_name


class Wardrobe(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._id: int | None = None
        self.add = Picker("Add an item", self._add, [Choice("Add an item…", None)], offer=self._offer, width=10)
        self.wanted = wanted_tick(self.control_changed)
        self.tools = Flow(self.wanted, self.add)
        self.lead = Remark("Wardrobe summary", lead=True)
        self.table = DataTable("Wardrobe", self._select, self._own, snug=True)

        self.name = Remark("The chosen item", lead=True)
        self.summary = Remark("What it would do")
        self.doubt = Remark("How to find out")
        self.candidates = DataTable("What it can be", on_tick=self._rule, sortable=False, whole=True)
        self.spells = DataTable("Spells with the item", sortable=False, whole=True)
        limits = (-MAX_ENCHANTMENT, MAX_ENCHANTMENT)
        self.enchantment = Enchantment("Enchantment of the item", limits, self._enchant, sample="+10")
        self._put_on_button = button("Put it on", self._put_on, primary=True)
        controls = Flow(
            self._put_on_button,
            button("Details…", lambda: edit_belonging(self, document, self.table.selected.id)),
            button("Remove", self._remove, tip="From the wardrobe and from every loadout."),
            field("Enchantment", self.enchantment),
        )
        parts = (self.name, self.summary, self.doubt, controls, self.candidates, self.spells)
        self._item_card = Card("", *parts, None, scrolls=True)
        items = Card("", self.lead, (self.table, 1))
        cards = CardLayout(across((items, 5), (self._item_card, 3)), wide=across((items, 3), self._item_card))
        self.setLayout(column(cards))
        self._effects: Runner[dict[int, Paragraph]] = self.runner(self.table)
        self._last_effects: dict[int, Paragraph] = {}
        self._is_wide = False

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (is_wide := self.width() >= em(WIDE_FROM)) != self._is_wide:
            self._is_wide = is_wide
            self.table.set_roomy(is_wide)
            self.invalidate()

    def _offer(self) -> Offer:
        """Every item by its name, and then every look that unidentified armour can have."""
        hero, catalog = self.hero, self.hero.catalog
        slots = (*catalog.armour_slots, "amulet", "ring", "wielded")
        choices = [Choice(item.name, item) for slot in slots for item in catalogue_for(hero, slot)]
        looks = [Item(appearance=look) for look in sorted(catalog.appearances)]
        unsure = [item for item in looks if hero.piece(item).guessed and hero.piece(item).slot in catalog.armour_slots]
        return plain_offer("Item", choices + [Choice(item_name(item), item) for item in unsure])

    def _add(self, item: Item | None) -> None:
        if item and self.document.apply(AddItem(item)):
            self._select(self.plan.wardrobe[-1])

    def _select(self, entry: Belonging) -> None:
        self._id = entry.id
        self.refresh()

    def _own(self, entry: Belonging, owned: bool) -> None:
        self.document.apply(OwnItem(entry.id, owned))

    def _rule(self, name: str, is_possible: bool) -> None:
        rule = rule_in if is_possible else rule_out
        self.document.apply(rule(self.hero.catalog, self.table.selected.item, [name]))

    def _enchant(self, enchantment: int) -> None:
        self.document.apply(ChangeItem(self.table.selected.id, "enchantment", enchantment))

    def _put_on(self) -> None:
        self.document.apply(PutOn(self.table.selected.id))

    def _remove(self) -> None:
        self.document.apply(RemoveItem(self.table.selected.id))

    def reset_controls(self) -> None:
        self._id, self._last_effects = None, {}
        self.wanted.setChecked(False)

    def refresh(self) -> None:
        plan, hero = self.plan, self.hero
        entry = next((entry for entry in plan.wardrobe if entry.id == self._id), next(iter(plan.wardrobe), None))
        spells = [hero.catalog.spells[name] for name in spells_to_count(plan, hero, self.wanted)]
        self.lead.show_text(wardrobe_lead(plan, hero))
        if not self._is_wide:
            self._effects.cancel()
        elif effects := self._effects.answer(effects_of_wearing, lasting_loadouts(plan), tuple(spells)):
            self._last_effects = effects
        self.table.show_table(wardrobe_table(plan, hero, self._last_effects if self._is_wide else None), entry)
        self._item_card.setVisible(entry is not None)
        if entry is None:
            return
        fitting = Fitting(plan, hero, entry, spells)
        self.name.show_text(capitalised(item_name(entry.item)))
        self.summary.show_text(fitting.summary())
        self.doubt.show_text(fitting.doubt(), Tone.WARN)
        self.enchantment.show_value(entry.item.enchantment)
        self._put_on_button.setVisible(not fitting.is_on)
        self.candidates.show_table(fitting.candidates_table())
        self.spells.show_table(fitting.spells_table())
        for view in (self.candidates, self.spells):
            view.setVisible(bool(view.rows.table.records))
