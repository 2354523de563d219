"""The chosen spell's card: its figures, why they are so, what would help, and the details behind disclosures."""

from functools import partial

from planner.advice.casting.readiness import possible_readiness
from planner.advice.unidentified import Ranges
from planner.gui.charts.chart_view import ChartView
from planner.gui.document.cache import Cache
from planner.gui.document.document import Document
from planner.gui.document.view import Panel, make_panel
from planner.gui.pages.spells.improve import Improve
from planner.gui.widgets.disclosure import Disclosure
from planner.gui.widgets.figures import Figure
from planner.gui.widgets.inputs import tick
from planner.gui.widgets.labels import Heading, Sentence, Words
from planner.gui.widgets.layouts import boxed, column, row
from planner.gui.widgets.notice import Notice
from planner.gui.widgets.theme import em
from planner.planning.actions.path import SetWanted
from planner.planning.actions.spells import SetKnown
from planner.planning.trimmed import lasting_hero
from planner.reports.failure import level_chart, skill_lines
from planner.reports.spells.book import book_headline, safest_book
from planner.reports.spells.cause import cause
from planner.reports.spells.figures import description, key_figures
from planner.reports.spells.now import danger, hopeful_hero
from planner.reports.spells.outcomes import casting_now, price_of_success
from planner.reports.tones import Tone
from planner.reports.unidentified import spell_doubt

_WANTED_TIP = "Advice, previews and the Path page count the spells that you want, as well as those that you know."


def _sentence(name: str) -> Sentence:
    sentence = Sentence()
    sentence.setObjectName(name)
    return sentence


def _show(sentence: Sentence, text: str, tone: Tone) -> None:
    sentence.show_text(text, tone)
    sentence.setVisible(bool(text))


class SpellCard(Panel):
    follows_spell = True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._lines, self._cause = Cache(), Cache()
        self.title = Words("Chosen spell", heavy=True, scale=1.25)
        self.known = tick("Known", lambda known: self.act(SetKnown(document.spell.name, known)))
        self.wanted = tick("Wanted", lambda wanted: self.act(SetWanted(document.spell.name, wanted)), tip=_WANTED_TIP)
        self.line, self.doubt, self.why = map(_sentence, ("What it does", "Unidentified gear", "Why"))
        self.now, self.price = map(_sentence, ("Cast now", "One success"))
        self.figures = [Figure(), Figure(), Figure()]
        self.danger = Notice("Danger", closable=False, heavy=True)
        self.chart_heading, self.now_heading = Heading(""), Heading("")
        self.chart = ChartView("The spell by level")
        self._by_level = boxed(column(self.chart_heading, self.chart, spacing=0.2))
        self.book = self._disclosure("Its book", "details.BookDetail")
        self.setLayout(
            column(
                column(row((self.title, 1), self.wanted, self.known), self.line, spacing=0.2),
                row(*((figure, 1) for figure in self.figures)),
                self.danger,
                column(Heading("Why"), self.why, self.doubt, spacing=0.2),
                Improve(document),
                column(self.now_heading, self.now, self.price, spacing=0.2),
                self._by_level,
                column(
                    self._disclosure("Every outcome", "details.OutcomesDetail"),
                    self._disclosure("Its effect", "details.EffectDetail"),
                    self._disclosure("The full working", "details.WorkingDetail"),
                    self.book,
                    spacing=0.1,
                ),
                spacing=0.75,
            )
        )

    def _disclosure(self, title: str, panel: str) -> Disclosure:
        return Disclosure(title, partial(make_panel, f"spells.{panel}", self.document))

    def _show_figures(self, ranges: Ranges) -> None:
        figures = key_figures(ranges, self.document.spell)
        for index, view in enumerate(self.figures):
            value, caption, tone = figures[index] if index < len(figures) else ("", "", Tone.PLAIN)
            view.show_figure(value, tone, caption)

    def _show_chart(self) -> None:
        hero, spell = self.hero, self.document.spell
        chart = level_chart(hero, spell, self._lines.get(skill_lines, lasting_hero(hero).changed(level=1), spell))
        self._by_level.setVisible(chart.varies)
        if chart.varies:
            self.chart_heading.setText(f"{hero.rules.failure.headline} by level")
            self.chart.setMinimumHeight(em(self, 10.5))
            self.chart.show_chart(chart)

    def refresh(self) -> None:
        plan, hero, spell = self.plan, self.hero, self.document.spell
        is_known, ranges = spell.name in plan.spells, Ranges(hopeful_hero(plan, hero))
        self.title.say(spell.name)
        self.known.setChecked(is_known)
        self.wanted.setChecked(spell.name in plan.path.wanted)
        self.wanted.setVisible(not is_known)
        self.line.show_text(description(hero, spell), Tone.DIM)
        self._show_figures(ranges)
        possible = possible_readiness(ranges, spell)
        self.danger.say(danger(possible), Tone.BAD)
        doubt = spell_doubt(ranges, spell)
        _show(self.doubt, doubt and f"{hero.rules.failure.headline} is {doubt}", Tone.WARN)
        self.why.show_text(self._cause.get(cause, lasting_hero(hero), spell))
        self._show_chart()
        self.now_heading.setText("If you cast it now" if is_known else "If you knew it, and cast it now")
        self.now.show_text(casting_now(plan, possible))
        _show(self.price, price_of_success(possible), Tone.DIM)
        self.book.set_title(book_headline(hero, spell, safest_book(plan, hero, spell)))
