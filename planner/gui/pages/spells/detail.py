"""The chosen spell: why its Fail is what it is, casting it now, improving it, its effect, and a fight."""

from collections.abc import Callable
from functools import partial

from planner.catalog.records import Spell
from planner.gui.charts.chart_view import ChartView
from planner.gui.document.cache import Cache
from planner.gui.document.document import Document
from planner.gui.document.view import Panel, make_panel
from planner.gui.widgets.containers import Maker, Split, Tabs
from planner.gui.widgets.labels import Words
from planner.gui.widgets.layouts import column
from planner.gui.widgets.notice import Notice
from planner.gui.widgets.prose_view import ProseView
from planner.planning.trimmed import lasting_hero
from planner.reports.casting import cast_now, danger, death_chart
from planner.reports.chart import Chart
from planner.reports.effects import effect_chart, effect_prose
from planner.reports.failure import level_chart, skill_lines, why
from planner.reports.prose import Prose
from planner.reports.tones import Tone
from planner.rules.hero import Hero


class Why(Panel):
    follows_spell = True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.prose = ProseView("Working")
        self.chart = ChartView("The spell by level")
        self._lines = Cache()
        self.setLayout(column(Split(self.prose, self.chart, (13, 7), stacked=True)))

    def refresh(self) -> None:
        hero, spell = self.hero, self.document.spell
        self.prose.show_prose(why(hero, spell))
        lines = self._lines.get(skill_lines, lasting_hero(hero).changed(level=1), spell)
        self.chart.show_chart(level_chart(hero, spell, lines))


class SpellReport(Panel):
    """Sentences about the chosen spell, over a chart where there is one."""

    follows_spell = True

    def __init__(
        self,
        document: Document,
        name: str,
        words: Callable[[Hero, Spell], Prose],
        chart: Callable[[Hero, Spell], Chart | None],
    ) -> None:
        super().__init__(document)
        self._words, self._chart = words, chart
        self.prose, self.chart = ProseView(name), ChartView(f"{name}, as a chart")
        self.setLayout(column(Split(self.prose, self.chart, (2, 1), stacked=True)))

    def refresh(self) -> None:
        hero, spell = self.hero, self.document.spell
        self.prose.show_prose(self._words(hero, spell))
        if chart := self._chart(hero, spell):
            self.chart.show_chart(chart)
        self.chart.setVisible(chart is not None)


class SpellDetail(Panel):
    follows_spell = True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.title = Words("Chosen spell", heavy=True, scale=1.2)
        self.line = Words("What it does", least_lines=2, most_lines=3)
        self.danger = Notice("Danger", closable=False, heavy=True)
        pages: dict[str, Maker] = {
            "Why": partial(Why, document),
            "Cast now": partial(SpellReport, document, "Cast now", cast_now, death_chart),
            "Improve": partial(make_panel, "spells.improve.Improve", document),
            "Effect": partial(SpellReport, document, "Effect", effect_prose, effect_chart),
            "Light": partial(make_panel, "spells.light.Light", document),
        }
        self.tabs = Tabs("Spell detail", pages)
        self.setLayout(column(self.title, self.line, (self.tabs, 1), self.danger))

    def refresh(self) -> None:
        hero, spell = self.hero, self.document.spell
        self.title.say(f"{spell.name} · level {spell.level} {spell.school}")
        self.line.say(hero.rules.effects.line(spell), Tone.DIM)
        self.danger.say(danger(hero, spell), Tone.BAD)
