"""Every spell, with a search and filters."""

from PySide6.QtGui import QResizeEvent

from planner.advice.unidentified import Ranges
from planner.catalog.records import Spell
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.widgets.inputs import tick
from planner.gui.widgets.labels import Words
from planner.gui.widgets.layouts import column, row
from planner.gui.widgets.listing import Listing
from planner.gui.widgets.picker import Picker, choices_of
from planner.gui.widgets.theme import em
from planner.planning.actions.spells import SetKnown
from planner.reports.offer import Choice
from planner.reports.spells.listing import (
    FILTER_CHOICES,
    SpellFilter,
    Standing,
    impossible_means,
    passes,
    spell_list,
    standings,
)
from planner.reports.tones import Tone

_ROOM_FOR_ALL_COLUMNS = 52  # In lines of text.
_MORE_TIP = "Adds nutrition, the casts that you have left and, where spells can fail, the cost of one success."


class SpellList(Panel):
    follows_spell = True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._groups: dict[str, Standing] = {}
        self._after_ticks: set[str] | None = None  # The known spells, as the last tick in this list left them.
        self._wanted: tuple[str, ...] = ()
        self._is_wide = False
        self.school = Picker("School", self.control_changed, width=7.5)
        self.shown = Picker("Spells to show", self.control_changed, width=8.5)
        self.listing = Listing("Spells", document.choose_spell, self._set_known, self.school, self.shown)
        self.note = Words("About the list")
        self.more_columns = tick("More columns", self.control_changed, tip=_MORE_TIP)
        self.setLayout(column((self.listing, 1), row((self.note, 1), self.more_columns)))

    def reset_controls(self) -> None:
        self._after_ticks = None
        self.school.setCurrentIndex(0)
        self.shown.setCurrentIndex(0)
        self.listing.table.scrollToTop()

    def _set_known(self, spell: Spell, known: bool) -> None:
        self.document.choose_spell(spell)
        self._after_ticks = set(self.plan.spells) ^ {spell.name}
        self.document.apply(SetKnown(spell.name, known))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (is_wide := self.width() >= em(_ROOM_FOR_ALL_COLUMNS)) != self._is_wide:
            self._is_wide = is_wide
            self.more_columns.setVisible(not is_wide)
            self.invalidate()

    def leaveEvent(self, event: object) -> None:
        if self._after_ticks is not None:
            self._after_ticks = None
            self.invalidate()

    def refresh(self) -> None:
        plan, hero = self.plan, self.hero
        # A row must not jump from under the pointer when it is ticked, so it changes group a little later.
        if set(plan.spells) != self._after_ticks or plan.path.wanted != self._wanted:
            self._groups, self._wanted = standings(plan), plan.path.wanted
        school = self.school.offer_choices([Choice("All schools", None), *choices_of(hero.catalog.schools)])
        shown, ranges, now = self.shown.offer_choices(FILTER_CHOICES), Ranges(hero), standings(plan)
        table = spell_list(plan, ranges, self._groups, further=self._is_wide or self.more_columns.isChecked())
        in_school = [spell for spell in table.records if school in (None, spell.school)]
        spells = [each for each in in_school if passes(shown, now.get(each.name, Standing.NEITHER), ranges, each)]
        self.listing.show_table(table.with_records(spells), self.document.spell)
        if shown is SpellFilter.POSSIBLE:
            self.note.say(f"Hidden: {len(in_school) - len(spells)} that {impossible_means(hero)}.", Tone.DIM)
        else:
            self.note.say("Tick the spells that you know.", Tone.DIM)
