"""The chosen spell's Fail at each level and rank of skill."""

from planner.gui.charts.chart_view import ChartView
from planner.gui.document.document import Document
from planner.gui.document.runner import Runner
from planner.gui.document.view import Panel
from planner.gui.widgets.labels import Heading
from planner.gui.widgets.layouts import boxed, column
from planner.gui.widgets.theme import em
from planner.planning.trimmed import lasting_hero
from planner.reports.chart import Chart
from planner.reports.failure import skill_chart


class ByLevel(Panel):
    follows_spell = True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.heading, self.chart = Heading(""), ChartView("The spell by level")
        self._body = boxed(column(self.heading, self.chart, spacing=0.2))
        self._charts: Runner[Chart] = self.runner(self.chart)
        self.setLayout(column(self._body))
        self._body.hide()

    def refresh(self) -> None:
        chart = self._charts.answer(skill_chart, lasting_hero(self.hero), self.document.spell)
        if chart is None:
            return
        if chart.varies:
            self.heading.setText(f"{chart.y_label} by level")
            self.chart.setMinimumHeight(em(self, 10.5))
            self.chart.show_chart(chart)
        self._body.setVisible(chart.varies)
