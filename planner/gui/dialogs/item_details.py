"""One item's B/U/C, erosion, and whatever else its game reads. Each change is an edit of its own."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QWidget

from planner.catalog.item import BUC, Item
from planner.character.items import is_identified, slot_of
from planner.gui.dialogs.candidates import Candidates
from planner.gui.document.document import Document
from planner.gui.widgets.inputs import tick
from planner.gui.widgets.labels import lead_line
from planner.gui.widgets.layouts import column, field
from planner.gui.widgets.picker import Picker, choices_of
from planner.planning.actions.gear import ChangeItem, OwnItem
from planner.planning.actions.unidentified import SetCandidates
from planner.reports.offer import Choice
from planner.reports.wording import item_name

_EROSION = [Choice(words, level) for level, words in enumerate(("none", "eroded", "very eroded", "thoroughly eroded"))]
_UNSET = {
    "material": "the usual one",
    "size": "your size",
    "appearance": "one with no effect",
    "scales": "none",
    "quality": "ordinary",
}


class ItemDetails(QDialog):
    def __init__(self, parent: QWidget, document: Document, id_: int) -> None:
        super().__init__(parent)
        self._document, self._id = document, id_
        self.setWindowTitle("Item details")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._title = lead_line("Item")
        self._form = QFormLayout()
        self.pickers: dict[str, Picker] = {}
        item = self._item
        self._is_unidentified = (
            not is_identified(item) and len(document.hero.catalog.items_that_look(item.appearance or "")) > 1
        )
        for key in self._choices():
            name = {"buc": "B/U/C", "item": "Identified as", "appearance": "Appearance"}.get(key, key.capitalize())
            self.pickers[key] = Picker(name, partial(self._set, key), width=15)
            self._form.addRow(name, self.pickers[key])
        ticks = [
            tick(name, partial(self._set_property, name), checked=name in item.properties)
            for name in self._values("properties")
        ]
        if ticks:
            self._form.addRow("Properties", field(*ticks))
        entry = next(entry for entry in document.plan.wardrobe if entry.id == id_)
        owned = tick(
            "I own it", self._own, checked=entry.owned, tip="An owned item stays in the wardrobe when it is taken off."
        )
        owned.setEnabled(any(id_ in loadout.ids for loadout in document.plan.loadouts))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        candidates = [Candidates(document, id_)] if self._is_unidentified else []
        document.changed.connect(self._refresh)
        self.setLayout(column(self._title, *candidates, self._form, owned, buttons, margin=0.7))
        self._refresh()

    @property
    def _item(self) -> Item:
        return self._document.plan.items_by_id()[self._id]

    def _values(self, key: str) -> tuple[str, ...]:
        hero, item = self._document.hero, self._item
        piece = hero.piece(item) if slot_of(hero.catalog, item) else hero.held(item)
        return hero.rules.gear.choices(hero, piece, key) if key in hero.rules.gear.item_keys else ()

    def _choices(self) -> dict[str, list[Choice]]:
        catalog, item = self._document.hero.catalog, self._item
        choices = {"buc": choices_of(BUC), "erosion": _EROSION}
        if self._is_unidentified:
            choices = {
                "item": [Choice("not known", None), *choices_of(catalog.items_that_look(item.appearance or ""))]
            } | choices
        artifacts = [a.name for a in catalog.artifacts.values() if item.item in (a.item, *a.items)]
        if artifacts:
            choices["artifact"] = [Choice("none", None), *choices_of(artifacts)]
        for key, unset in _UNSET.items():
            # Quality comes and goes with the material, so its row is always there.
            if (values := self._values(key)) or (key == "quality" and key in self._document.hero.rules.gear.item_keys):
                choices[key] = [Choice(unset, None), *choices_of(values)]
        return {key: values for key, values in choices.items() if key != "appearance" or not self._is_unidentified}

    def _set(self, key: str, value: Any) -> None:
        if key == "item":  # It holds for everything of that look.
            look = self._item.appearance or ""
            self._document.apply(
                SetCandidates(look, (value,) if value else self._document.hero.catalog.items_that_look(look))
            )
        else:
            self._document.apply(ChangeItem(self._id, key, value))
        self._refresh()

    def _set_property(self, name: str, has: bool) -> None:
        others = tuple(other for other in self._item.properties if other != name)
        self._set("properties", (*others, name) if has else others)

    def _own(self, owned: bool) -> None:
        self._document.apply(OwnItem(self._id, owned))

    def _refresh(self) -> None:
        if self._id not in self._document.plan.items_by_id():
            self.reject()
            return
        item, choices = self._item, self._choices()
        self._title.say(item_name(item))
        for key, picker in self.pickers.items():
            picker.show_choices(choices.get(key, [Choice("none", None)]), getattr(item, key))
            picker.setEnabled(picker.count() > 1)


def edit_belonging(parent: QWidget, document: Document, id_: int) -> None:
    ItemDetails(parent.window(), document, id_).open()
