"""Entering a spell's memory: as turns left, as the turn of reading, or as the menu's band."""

from PySide6.QtWidgets import QFormLayout, QLayout, QWidget

from planner.character.build import FOREVER, MAX_MEMORY, MAX_TURN
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.widgets.inputs import Number, button, tick
from planner.gui.widgets.labels import Words
from planner.gui.widgets.layouts import Flow, column, gap, row
from planner.gui.widgets.picker import Picker
from planner.planning import present
from planner.planning.actions.spells import JustCast, JustReread, SetCastEvery, SetMemory, SetReadOn
from planner.reports.offer import Choice
from planner.rules.memory import Band


class MemoryEntry(Panel):
    follows_spell = True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.title = Words("Spell whose memory is shown", heavy=True, scale=1.2)
        wide = "1000000"
        self.left = Number("Turns left", (0, MAX_MEMORY), self._set_left, sample=wide)
        self.read_on = Number(
            "Read on turn",
            (0, MAX_TURN),
            self._set_read_on,
            sample=wide,
            lowest="unknown",
            tip="The turn on which you learned it, or last read it afresh.",
        )
        self.band = Picker("The menu shows", self._set_band, tip="The spell menu's memory column, as it reads now.")
        self.every = Number(
            "I cast it every",
            (0, MAX_MEMORY),
            self._set_every,
            sample=wide,
            lowest="never",
            tip="Turns between tries. A success adds memory.",
        )
        self.for_ever = tick("Known for ever", self._set_for_ever, tip="As crowning teaches the role's special spell.")
        self.cast = button("I just cast it", self._cast, tip="Adds the memory that a successful cast gives.")
        self.reread = button("I just reread it", self._reread, tip="Refreshes it, and counts a reading off your book.")
        for number in (self.left, self.read_on, self.every):
            number.setSingleStep(100)
        self.read_on.setKeyboardTracking(False)
        self._every_row = row(self.every, "turns", None)
        self._form = QFormLayout()
        self._form.setVerticalSpacing(gap(0.2))
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.FieldsStayAtSizeHint)
        for field in (self.left, self.read_on, self.band):
            self._form.addRow(field.accessibleName(), field)
        self._form.addRow("I cast it every", self._every_row)
        self.setLayout(column(self.title, self._form, self.for_ever, Flow(self.cast, self.reread)))

    @property
    def _name(self) -> str:
        spell = self.document.known_spell
        return spell.name if spell else ""

    def _set_left(self, turns: int) -> None:
        self.document.apply(SetMemory(self._name, turns))

    def _set_read_on(self, turn: int) -> None:
        if turn:
            self.document.apply(SetReadOn(self._name, turn))
        else:
            self.refresh()

    def _set_band(self, band: Band | None) -> None:
        if band:
            self.document.apply(SetMemory(self._name, band.low, band.high))
        else:
            self.refresh()

    def _set_for_ever(self, for_ever: bool) -> None:
        self.document.apply(SetMemory(self._name, FOREVER if for_ever else self.hero.rules.memory.learned))

    def _set_every(self, turns: int) -> None:
        self.document.apply(SetCastEvery(self._name, turns or None))

    def _cast(self) -> None:
        self.document.apply(JustCast(self._name))

    def _reread(self) -> None:
        self.document.apply(JustReread(self._name))

    def _show_row(self, field: QWidget | QLayout, shown: bool) -> None:
        if self._form.isRowVisible(field) != shown:
            self._form.setRowVisible(field, shown)

    def refresh(self) -> None:
        hero, spell = self.hero, self.document.known_spell
        self.setEnabled(spell is not None)
        self.title.say(spell.name if spell else "No spell is known")
        rules = hero.rules.memory
        self.for_ever.setVisible(rules.can_last_for_ever)
        if spell is None:
            for number in (self.left, self.read_on, self.every):
                number.show_value(0)
            self.for_ever.setChecked(False)
            self._show_row(self.band, False)
            return
        recall = self.plan.spells[spell.name]
        low, high = present.memory_left(hero, spell, recall)
        bands, gains = rules.bands(hero, spell), bool(rules.gains(hero, spell))
        self.left.show_value(max(low, 0))
        self.read_on.show_value(recall.as_of if recall.low == recall.high == rules.learned else 0)
        shown = next((band for band in bands if band.low <= low and min(high, rules.start) <= band.high), None)
        self.band.show_choices([Choice("…", None), *(Choice(band.label, band) for band in bands)], shown)
        self.every.show_value(recall.cast_every or 0)
        self.for_ever.setChecked(low == FOREVER)
        self._show_row(self.band, bool(bands))
        self._show_row(self._every_row, gains)
        self.cast.setVisible(gains)
        self.cast.setEnabled(high > 0)
