"""What the character owns."""

from planner.catalog.item import Item
from planner.character.build import MAX_ENCHANTMENT
from planner.character.plan import Belonging
from planner.gui.dialogs.item_details import edit_belonging
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.widgets.cards import Card
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.inputs import Enchantment, button
from planner.gui.widgets.labels import lead_line
from planner.gui.widgets.layouts import Flow, column, field
from planner.gui.widgets.picker import Picker
from planner.planning.actions.gear import AddItem, ChangeItem, OwnItem, PutOn, RemoveItem
from planner.reports.choices import catalogue_for
from planner.reports.offer import Choice, Offer, plain_offer
from planner.reports.outfits import wardrobe_table
from planner.reports.wording import counted


class Wardrobe(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._id: int | None = None
        self.lead = lead_line("Wardrobe summary")
        self.add = Picker("Add an item", self._add, [Choice("Add an item…", None)], offer=self._offer, width=10)
        self.enchantment = Enchantment(
            "Enchantment of the item", (-MAX_ENCHANTMENT, MAX_ENCHANTMENT), self._enchant, sample="+10"
        )
        self.table = DataTable("Wardrobe", self._select, self._own)
        self._of_the_item = [
            field("Enchantment", self.enchantment),
            button("Details…", lambda: edit_belonging(self, document, self.table.selected.id)),
            button("Put it on", self._put_on),
            button("Remove", self._remove, tip="From the wardrobe and from every loadout."),
        ]
        self.setLayout(column(Card("", self.lead, Flow(self.add, *self._of_the_item), (self.table, 1))))

    def _offer(self) -> Offer:
        slots = (*self.hero.catalog.armour_slots, "amulet", "ring", "wielded")
        return plain_offer(
            "Item", [Choice(item.name, item) for slot in slots for item in catalogue_for(self.hero, slot)]
        )

    def _add(self, item: Item | None) -> None:
        if item and self.document.apply(AddItem(item)):
            self._select(self.plan.wardrobe[-1])

    def _select(self, entry: Belonging) -> None:
        self._id = entry.id
        self.refresh()

    def _own(self, entry: Belonging, owned: bool) -> None:
        self.document.apply(OwnItem(entry.id, owned))

    def _enchant(self, enchantment: int) -> None:
        self.document.apply(ChangeItem(self.table.selected.id, "enchantment", enchantment))

    def _put_on(self) -> None:
        self.document.apply(PutOn(self.table.selected.id))

    def _remove(self) -> None:
        self.document.apply(RemoveItem(self.table.selected.id))

    def refresh(self) -> None:
        wardrobe = self.plan.wardrobe
        entry = next((entry for entry in wardrobe if entry.id == self._id), wardrobe[0] if wardrobe else None)
        owned = sum(each.owned for each in wardrobe)
        self.lead.say(f"You own {counted(owned, 'item')}. Pickers and the search use them, and what you are trying on.")
        self.table.show_table(wardrobe_table(self.plan, self.hero), entry)
        self.enchantment.show_value(entry.item.enchantment if entry else 0)
        for widget in self._of_the_item:
            widget.setEnabled(entry is not None)
