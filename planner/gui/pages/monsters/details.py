"""Sentences and grids, over a chart where one is worth drawing."""

from PySide6.QtWidgets import QWidget

from planner.gui.charts.chart_view import ChartView
from planner.gui.widgets.layouts import column
from planner.gui.widgets.prose_view import ProseView
from planner.gui.widgets.theme import em
from planner.reports.chart import Chart
from planner.reports.prose import Prose


class Details(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.prose, self.chart = ProseView(name, whole=True), ChartView(f"{name}, as a chart")
        self.setLayout(column(self.prose, self.chart))
        self.chart.hide()

    def show_report(self, prose: Prose, chart: Chart | None = None) -> None:
        self.prose.show_prose(prose)
        is_drawn = chart is not None and any(len(series.points) > 1 for series in chart.series)
        if chart and is_drawn:
            self.chart.setMinimumHeight(em(10.5))
            self.chart.show_chart(chart)
        self.chart.setVisible(is_drawn)
