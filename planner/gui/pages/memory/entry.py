"""Entering a spell's memory: as turns left, as the turn of reading, or as the menu's band."""

from planner.character.build import FOREVER, MAX_MEMORY, MAX_TURN
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.widgets.inputs import Number, button, tick
from planner.gui.widgets.layouts import Flow, column, field
from planner.gui.widgets.picker import Picker
from planner.planning import present
from planner.planning.actions.spells import JustCast, JustReread, SetCastEvery, SetMemory, SetReadOn
from planner.reports.offer import Choice
from planner.reports.wording import NONE
from planner.rules.memory import Band


class MemoryEntry(Panel):
    follows_spell = True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        wide = "100000"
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
            lowest=NONE,
            tip="Each successful cast adds memory.",
        )
        self.for_ever = tick(
            "Known for ever", self._set_for_ever, tip="Crowning can teach your role's special spell for ever."
        )
        self.cast = button("I just cast it", self._cast, tip="Adds the memory that a successful cast gives.")
        self.reread = button("I just reread it", self._reread, tip="Refreshes it, and counts a reading off your book.")
        for number in (self.left, self.read_on, self.every):
            number.setSingleStep(100)
        self.read_on.setKeyboardTracking(False)
        self._band_field = field("The menu shows", self.band)
        self._every_field = field("I cast it every", self.every, "turns")
        entries = Flow(
            field("Turns left", self.left),
            field("Read on turn", self.read_on),
            self._band_field,
            self._every_field,
            self.for_ever,
        )
        self._by_hand = Flow(self.cast, self.reread)
        self.setLayout(column(entries, self._by_hand))
        document.feed.changed.connect(self._show_feed)
        self._show_feed()

    def _show_feed(self) -> None:
        """A game that is followed reports its own casts and readings, which must not be counted twice."""
        report = self.document.feed.report
        self._by_hand.setHidden(report.is_on and bool(report.lines))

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

    def refresh(self) -> None:
        hero, spell = self.hero, self.document.known_spell
        if spell is None:
            return
        rules = hero.rules.memory
        self.for_ever.setVisible(rules.can_last_for_ever)
        recall = self.plan.spells[spell.name]
        low, high = present.memory_left(hero, spell, recall)
        bands, gains = rules.bands(hero, spell), bool(rules.gains(hero, spell))
        self.left.show_value(max(low, 0))
        self.read_on.show_value(recall.as_of if recall.low == recall.high == rules.learned else 0)
        shown = next((band for band in bands if band.low <= low and min(high, rules.start) <= band.high), None)
        self.band.show_choices([Choice("not seen", None), *(Choice(band.label, band) for band in bands)], shown)
        self.every.show_value(recall.cast_every or 0)
        self.for_ever.setChecked(low == FOREVER)
        self._band_field.setVisible(bool(bands))
        self._every_field.setVisible(gains)
        self.cast.setVisible(gains)
        self.cast.setEnabled(high > 0)
