"""What the disclosures on a spell's card hold."""

from planner.advice.casting.readiness import possible_readiness
from planner.advice.unidentified import Ranges
from planner.character.plan import Book
from planner.gui.charts.chart_view import ChartView
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.pages.spells.light import Light
from planner.gui.widgets.inputs import button
from planner.gui.widgets.layouts import column, row
from planner.gui.widgets.prose_view import ProseView
from planner.gui.widgets.theme import em
from planner.planning.present import most_memory
from planner.reports.books import reading_prose
from planner.reports.chart import Chart
from planner.reports.effects import effect_chart, effect_prose, works_on_monsters
from planner.reports.places import Side
from planner.reports.prose import Paragraph, Prose
from planner.reports.spells.book import safest_book
from planner.reports.spells.cause import working_prose
from planner.reports.spells.more_pw import techniques_for_pw
from planner.reports.spells.now import hopeful_hero
from planner.reports.spells.outcomes import death_chart, outcomes_prose


class _Detail(Panel):
    """Sentences about the chosen spell, over a chart where there is one."""

    follows_spell = True

    def __init__(self, document: Document, name: str) -> None:
        super().__init__(document)
        self.prose, self.chart = ProseView(name, whole=True), ChartView(f"{name}, as a chart")
        self.body = column(self.prose, self.chart)
        self.setLayout(self.body)

    def show_report(self, prose: Prose, chart: Chart | None = None) -> None:
        self.prose.show_prose(prose)
        if chart:
            self.chart.setMinimumHeight(em(10.5))
            self.chart.show_chart(chart)
        self.chart.setVisible(chart is not None)


class OutcomesDetail(_Detail):
    def __init__(self, document: Document) -> None:
        super().__init__(document, "Outcomes")

    def refresh(self) -> None:
        possible = possible_readiness(Ranges(hopeful_hero(self.plan, self.hero)), self.document.spell)
        self.show_report(outcomes_prose(possible), death_chart(possible[0].hero, self.document.spell))


class TechniquesDetail(_Detail):
    def __init__(self, document: Document) -> None:
        super().__init__(document, "Techniques")

    def refresh(self) -> None:
        self.show_report([Paragraph(techniques_for_pw(self.hero, self.document.spell))])


class EffectDetail(_Detail):
    def __init__(self, document: Document) -> None:
        super().__init__(document, "Effect")
        self.light = Light(document)
        self.monsters = button("Try it on a monster", lambda: self.act(Side.MONSTER_SPELLS))
        self.body.insertWidget(0, self.light)
        self.body.addLayout(row(self.monsters, None))

    def refresh(self) -> None:
        hero, spell = self.hero, self.document.spell
        self.light.setVisible(spell.name == "light")
        self.monsters.setVisible(works_on_monsters(hero, spell))
        self.show_report(effect_prose(hero, spell), effect_chart(hero, spell))


class WorkingDetail(_Detail):
    def __init__(self, document: Document) -> None:
        super().__init__(document, "Working")

    def refresh(self) -> None:
        self.show_report(working_prose(self.hero, self.document.spell))


class BookDetail(_Detail):
    def __init__(self, document: Document) -> None:
        super().__init__(document, "Reading its book")
        self.body.addLayout(row(button("Open Books", lambda: self.act(Side.BOOKS)), None))

    def refresh(self) -> None:
        hero, spell = self.hero, self.document.spell
        book = safest_book(self.plan, hero, spell) or Book(spell.name)
        self.show_report(reading_prose(hero, spell, book, most_memory(self.plan, hero, spell)))
