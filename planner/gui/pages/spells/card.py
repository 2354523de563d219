"""The chosen spell's card: its figures, why they are so, what would help, and the details behind disclosures."""

from functools import partial

from PySide6.QtGui import QResizeEvent

from planner.advice.casting.readiness import possible_readiness
from planner.advice.unidentified import Ranges
from planner.gui.document.cache import Cache
from planner.gui.document.document import Document
from planner.gui.document.view import Panel, make_panel
from planner.gui.pages.spells.by_level import ByLevel
from planner.gui.widgets.containers import Lazy
from planner.gui.widgets.disclosure import Disclosure
from planner.gui.widgets.figures import Figure
from planner.gui.widgets.inputs import tick
from planner.gui.widgets.labels import Heading, Words
from planner.gui.widgets.layouts import boxed, column, row
from planner.gui.widgets.notice import Notice
from planner.gui.widgets.remark import Remark
from planner.gui.widgets.theme import em
from planner.planning.actions.spells import SetKnown
from planner.planning.trimmed import lasting_hero
from planner.reports.doubts import ON_PLAY, effect_figure, marked_title, not_exact_sentence
from planner.reports.spells.book import book_headline, safest_book
from planner.reports.spells.cause import cause
from planner.reports.spells.columns import doubt_about
from planner.reports.spells.figures import KeyFigure, can_be_bettered, description, key_figures
from planner.reports.spells.now import danger, hopeful_hero
from planner.reports.spells.outcomes import casting_now, other_ways_to_pw, price_of_success
from planner.reports.tones import Tone
from planner.rules.accuracy import FigureKind

_ROOM_FOR_DETAILS = 68  # The window's height, in lines of text.
_WANTED_TIP = "Advice, previews and the Path page count the spells that you want, as well as those that you know."


class SpellCard(Panel):
    follows_spell = True

    def __init__(self, document: Document, *, warns: bool = True) -> None:
        """`warns` is false on a page that has its own banner for a deadly cast."""
        super().__init__(document)
        self._warns, self._is_unfolded = warns, False
        self._cause = Cache()
        self.title = Words("Chosen spell", heavy=True, scale=1.25)
        self.known = tick("Known", lambda known: self.act(SetKnown(document.spell.name, known)))
        self.wanted = tick("Wanted", self._set_wanted, tip=_WANTED_TIP)
        self.line, self.doubt, self.why = map(Remark, ("What it does", "Unidentified gear", "Why"))
        self.now, self.price = map(Remark, ("Cast now", "One success"))
        self.not_exact = Remark("Not exact")
        self.figures = [Figure(), Figure(), Figure()]
        self.danger = Notice("Danger", closable=False, heavy=True)
        self.now_heading = Heading("")
        self._why = boxed(column(Heading("Why"), self.doubt, self.why, spacing=0.2))
        self.effect = self._disclosure("Its effect", "details.EffectDetail")
        self.techniques = self._disclosure("Techniques that give Pw", "details.TechniquesDetail")
        self.working = self._disclosure("The full working", "details.WorkingDetail")
        self.book = self._disclosure("Its book", "details.BookDetail")
        self._improve = Lazy(partial(make_panel, "spells.improve.Improve", document))
        self._improve.hide()
        self._pause = self.pause(self._why, self.now, self.price)
        self.setLayout(
            column(
                column(row((self.title, 1), self.wanted, self.known), self.line, spacing=0.2),
                row(*((figure, 1) for figure in self.figures)),
                self.not_exact,
                self.danger,
                self._why,
                self._improve,
                column(self.now_heading, self.now, self.price, self.techniques, spacing=0.2),
                ByLevel(document),
                column(
                    self._disclosure("Every outcome", "details.OutcomesDetail"),
                    self.effect,
                    self.working,
                    self.book,
                    spacing=0.1,
                ),
                spacing=0.75,
            )
        )

    def _set_wanted(self, wanted: bool) -> None:
        from planner.planning.actions.path import SetWanted  # It brings in all of the path's planning.

        self.act(SetWanted(self.document.spell.name, wanted))

    def _disclosure(self, title: str, panel: str) -> Disclosure:
        return Disclosure(title, partial(make_panel, f"spells.{panel}", self.document))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not self._is_unfolded and self.window().height() >= em(_ROOM_FOR_DETAILS):
            self._is_unfolded = True
            self.effect.set_open(True)
            self.working.set_open(True)

    def _show_figures(self, ranges: Ranges) -> None:
        figures = key_figures(ranges, self.document.spell)
        for view, figure in zip(self.figures, [*figures, KeyFigure("", "")], strict=False):
            view.show_figure(figure.value, figure.tone, figure.caption)

    def refresh(self) -> None:
        plan, hero, spell = self.plan, self.hero, self.document.spell
        is_known, ranges = spell.name in plan.spells, Ranges(hopeful_hero(plan, hero))
        self.title.say(spell.name)
        self.known.setChecked(is_known)
        self.wanted.setChecked(spell.name in plan.path.wanted)
        self.wanted.setVisible(not is_known)
        self.line.show_text(description(hero, spell), Tone.DIM)
        self._show_figures(ranges)
        self.not_exact.show_text(not_exact_sentence(hero, ON_PLAY), Tone.WARN)
        self.effect.set_title(marked_title("Its effect", hero, effect_figure(spell)))
        if self._improve.isHidden() and can_be_bettered(hero, spell):  # The first window seldom needs advice.
            self._improve.show()
        possible = possible_readiness(ranges, spell)
        self.danger.say(danger(possible) if self._warns else "", Tone.BAD)
        if self.must_wait(self._pause):
            return
        doubt, why = doubt_about(plan, ranges, spell), self._cause.get(cause, lasting_hero(hero), spell)
        self.doubt.show_text(doubt, Tone.WARN)
        self.why.show_text(why)
        self._why.setVisible(bool(doubt or why.text))
        self.now_heading.setText("If you cast it now" if is_known else "If you knew it, and cast it now")
        self.now.show_text(casting_now(plan, possible))
        self.techniques.setVisible(bool(other_ways_to_pw(possible[0])))
        self.price.show_text(price_of_success(possible), Tone.DIM)
        book = book_headline(hero, spell, safest_book(plan, hero, spell))
        self.book.set_title(marked_title(book, hero, FigureKind.READING))
