"""The chosen spell's Fail at each level and rank of skill."""

from functools import cached_property
from typing import TYPE_CHECKING

from planner.gui.document.document import Document
from planner.gui.document.runner import Runner
from planner.gui.document.view import Panel
from planner.gui.widgets.labels import Heading
from planner.gui.widgets.layouts import boxed, column
from planner.gui.widgets.theme import em
from planner.planning.trimmed import lasting_hero
from planner.reports.chart import Chart
from planner.reports.failure import skill_chart

if TYPE_CHECKING:
    from planner.gui.charts.chart_view import ChartView


class ByLevel(Panel):
    follows_spell = True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.heading = Heading("")
        self._layout = column(self.heading, spacing=0.2)
        self._body = boxed(self._layout)
        self._charts: Runner[Chart] = self.runner(self._body)
        self.setLayout(column(self._body))
        self._body.hide()

    @cached_property
    def chart(self) -> "ChartView":
        from planner.gui.charts.chart_view import ChartView  # The first frame has no chart.

        self._layout.addWidget(chart := ChartView("The spell by level"))
        return chart

    def refresh(self) -> None:
        chart = self._charts.answer(skill_chart, lasting_hero(self.hero), self.document.spell)
        if chart is None:
            return
        if chart.varies:
            self.heading.setText(f"{chart.y_label} by level")
            self.chart.setMinimumHeight(em(10.5))
            self.chart.show_chart(chart)
        self._body.setVisible(chart.varies)
