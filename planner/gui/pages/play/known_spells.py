"""The table of known spells, and what can be done with the chosen one."""

from PySide6.QtGui import QResizeEvent

from planner.advice.casting.readiness import Prospect, possible_readiness
from planner.advice.unidentified import Ranges
from planner.catalog.records import Spell
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.widgets.cards import scroll_into_view
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.inputs import button
from planner.gui.widgets.labels import Sentence, paste_key
from planner.gui.widgets.layouts import Flow, boxed, column, row
from planner.gui.widgets.notice import Notice
from planner.gui.widgets.remark import Remark
from planner.gui.widgets.theme import em
from planner.planning.actions.spells import JustCast
from planner.reports.doubts import ON_PLAY, not_exact_sentence
from planner.reports.places import Page
from planner.reports.play.known_spells import play_table
from planner.reports.prose import phrase
from planner.reports.spans import strong
from planner.reports.spells.columns import doubt_about
from planner.reports.spells.now import danger, hopeful_hero
from planner.reports.spells.outcomes import casting_now
from planner.reports.tones import Tone

_MOST_ROOMY_ROWS = 8
_NARROW_BELOW = 48  # In lines of text.
_HOW_TO_BEGIN = (
    "Press + in the game. Unless the game is being followed, copy the screen and paste it here with {}. "
    "Or tick the spells that you know on the Spells page."
)
_CAST_TIP = "In this game a successful cast adds to the spell's memory. This adds it here too."


class KnownSpells(Panel):
    follows_spell = True

    def __init__(self, document: Document, *, compact: bool = False) -> None:
        super().__init__(document)
        self._is_compact = compact
        self._offers_just_cast = True
        self.table = DataTable("Known spells", self._choose, whole=True, on_press=self._explain)
        self.danger = Notice("Danger", closable=False, heavy=True)
        self.summary = Sentence()
        self.summary.setObjectName("The chosen spell now")
        self.just_cast = button("I just cast it", self._cast, tip=_CAST_TIP)
        self.more = button("More about it", self._explain, tip="Opens this spell on the Spells page.")
        if compact:
            self.more.hide()
        self.not_exact = Remark("Not exact")
        foot = row((self.summary, 1), self.just_cast, self.more)
        self._known = boxed(column(self.table, self.not_exact, self.danger, foot, spacing=0.7))
        choose = button("Choose spells", lambda: self.act(Page.SPELLS), primary=True)
        how = Sentence(_HOW_TO_BEGIN.format(paste_key()))
        self._why_empty = Sentence(lead=True)
        self._empty = boxed(column(self._why_empty, how, Flow(choose)))
        self._empty.setObjectName("No spells")
        self.setLayout(column(self._known, self._empty))

    def offer_just_cast(self, offered: bool) -> None:
        """A followed game counts casts by itself, and a click would count one twice."""
        self._offers_just_cast = offered
        self.invalidate()

    def _choose(self, spell: Spell) -> None:
        self.document.choose_spell(spell)
        scroll_into_view(self.table.viewport(), self.table.visualRect(self.table.currentIndex()))

    def _explain(self, _spell: Spell | None = None) -> None:
        if spell := self.document.known_spell:
            self.document.choose_spell(spell)
            self.act(Page.SPELLS)

    def _cast(self) -> None:
        if spell := self.document.known_spell:
            self.act(JustCast(spell.name))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.invalidate()

    def refresh(self) -> None:
        plan, hero, spell = self.plan, self.hero, self.document.known_spell
        self._known.setVisible(spell is not None)
        self._empty.setVisible(spell is None)
        is_unseen = plan.awaits_spell_menu
        self._why_empty.show_text("The game has not shown your spells yet." if is_unseen else "You know no spells yet.")
        self.table.set_roomy(len(plan.spells) <= _MOST_ROOMY_ROWS and not self._is_compact)
        is_narrow = self.width() < em(_NARROW_BELOW)
        table = play_table(plan, hero, narrow=is_narrow, width_of=self.fontMetrics().horizontalAdvance)
        self.table.show_table(table, spell)
        self.not_exact.show_text(not_exact_sentence(hero, ON_PLAY), Tone.WARN)
        if spell is None:
            return
        ranges = Ranges(hopeful_hero(plan, hero))
        possible = possible_readiness(ranges, spell)
        self.danger.say(danger(possible), Tone.BAD)
        words = f"{casting_now(plan, possible).text} {doubt_about(plan, ranges, spell)}".strip()
        self.summary.show_text(phrase(strong(spell.name), f": {words}", tone=Tone.DIM))
        gains = bool(hero.rules.memory.gains(hero, spell)) and possible[0].prospect != Prospect.BACKFIRES
        self.just_cast.setVisible(gains and self._offers_just_cast)
        self.just_cast.setAccessibleDescription(spell.name)
