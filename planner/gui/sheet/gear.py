"""What is worn and wielded, a line for each slot."""

from collections.abc import Sequence
from functools import cached_property

from PySide6.QtWidgets import QGridLayout, QToolButton

from planner.catalog.item import Item
from planner.character.build import MAX_ENCHANTMENT
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.widgets.inline_picker import InlinePicker
from planner.gui.widgets.inputs import Enchantment, small_button
from planner.gui.widgets.labels import caption, tooltip
from planner.gui.widgets.layouts import clear, column, grid, keep_room_for
from planner.gui.widgets.theme import em
from planner.planning.actions.gear import ChangeItem, SetSlot
from planner.reports.hindrance import Hindrances
from planner.reports.offer import Choice, Offer
from planner.reports.spans import Span
from planner.reports.tones import Tone
from planner.reports.wording import item_name
from planner.rules.piece import NOTHING, Piece

Place = tuple[str, int]  # A slot, and which of it.


class SlotRow:
    def __init__(self, document: Document, layout: QGridLayout, line: int, slot: str, position: int) -> None:
        self._document, self._slot, self._position = document, slot, position
        self._id: int | None = None
        self._shown: object = ()
        name = f"Ring {position + 1}" if slot == "ring" else slot.capitalize()
        self.picker = InlinePicker(name, self._equip, offer=self._offer)
        self._name, self._layout, self._line = name, layout, line
        self._has_held_something = False
        layout.addWidget(caption(name, self.picker, dim=True), line, 0)
        layout.addWidget(self.picker, line, 1)

    @cached_property
    def enchantment(self) -> Enchantment:
        limits, name = (-MAX_ENCHANTMENT, MAX_ENCHANTMENT), f"{self._name} enchantment"
        box = Enchantment(name, limits, self._enchant, sample="+9", tip="Enchantment.", inline=True)
        keep_room_for(box)
        self._layout.addWidget(box, self._line, 2)
        return box

    @cached_property
    def details(self) -> QToolButton:
        details = small_button("⋮", f"{self._name}: B/U/C, erosion and more", self._show_details, inline=True)
        keep_room_for(details)
        self._layout.addWidget(details, self._line, 3)
        return details

    def _offer(self) -> Offer:
        from planner.reports.choices import slot_offer

        return slot_offer(self._document.plan, self._document.hero, self._slot, self._position)

    def _equip(self, item: Item | None) -> None:
        self._document.apply(SetSlot(self._slot, item, self._position))

    def _enchant(self, enchantment: int) -> None:
        if self._id is not None:
            self._document.apply(ChangeItem(self._id, "enchantment", enchantment))

    def _show_details(self) -> None:
        from planner.gui.dialogs.item_details import edit_belonging

        if self._id is not None:
            edit_belonging(self.details, self._document, self._id)

    def show(self, id_: int | None, item: Item | None, *, enchantable: bool) -> None:
        self._id = id_
        if (item, enchantable) != self._shown:
            self._shown = (item, enchantable)
            name = item_name(item, enchantment=False, unidentified=False) if item else "–"
            # What the thing is matters most, unless it is cursed. The tooltip has the rest.
            self.picker.short_text = f"{'cursed ' if item.buc == 'cursed' else ''}{item.name}" if item else ""
            self.picker.show_only(Choice(name, item))
            self._has_held_something |= item is not None
            if self._has_held_something:  # Until then, its controls are not even made.
                self.enchantment.show_value(item.enchantment if item else 0)
                self.enchantment.setVisible(enchantable)
                self.details.setVisible(item is not None)

    def show_hindrance(self, word: str, sentence: str) -> None:
        self.picker.show_mark(Span(word, Tone.WARN))
        self.picker.setAccessibleDescription(sentence)
        name = self.picker.currentText() if self.picker.value else "Nothing. Click to choose."
        self.picker.setToolTip(tooltip(f"{name}\n{sentence}".strip()))


class Slots(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.rows: dict[Place, SlotRow] = {}
        self._grid = grid()
        self._grid.setContentsMargins(em(0.25), 0, 0, 0)
        self._grid.setSpacing(0)
        self._grid.setColumnMinimumWidth(0, em(3.8))
        self._grid.setColumnStretch(1, 1)
        self._layout = column(self._grid)
        self.setLayout(self._layout)

    def places(self) -> Sequence[Place]:
        raise NotImplementedError

    def refresh(self) -> None:
        hero, loadout, places = self.hero, self.plan.loadout, self.places()
        if list(self.rows) != places:
            clear(self._grid, self)
            self.rows = {place: SlotRow(self.document, self._grid, line, *place) for line, place in enumerate(places)}
        worn: dict[Place, tuple[int | None, Piece]] = {
            ("wielded", 0): (loadout.wielded, hero.wielded),
            ("alternate", 0): (loadout.alternate, hero.held(hero.build.alternate)),
        }
        for id_, piece in zip(loadout.worn, hero.worn, strict=True):
            worn[piece.slot, sum(slot == piece.slot for slot, _ in worn)] = (id_, piece)
        hindrances = Hindrances(hero)
        for place, line in self.rows.items():
            held, piece = worn.get(place, (None, NOTHING))
            enchantable = bool(piece) and (piece.row.enchantable or bool(piece.item.properties))
            line.show(held, piece.item if piece else None, enchantable=enchantable)
            word = hindrances.word(piece)
            sentence = hindrances.sentence(piece) if word else ""
            if piece.guessed:
                from planner.reports.unidentified import can_be

                word, sentence = word or "?", f"{can_be(hero, piece)} {sentence}".strip()
            line.show_hindrance(word, sentence)


class Armour(Slots):
    def places(self) -> Sequence[Place]:
        hero = self.hero
        usable = [
            s
            for s in hero.catalog.armour_slots
            if s not in hero.profile.race.cannot_wear or hero.in_slot(s) or self._excepted(s)
        ]
        return [(slot, 0) for slot in (*usable, "wielded")]

    def _excepted(self, slot: str) -> bool:
        """Whether some piece fits a slot that the race cannot otherwise use."""
        hero = self.hero
        return any(
            not hero.rules.gear.misfit(hero, hero.piece(Item(row.name)))
            for row in hero.catalog.armour
            if row.slot == slot
        )
