"""One volley: its figures, what holds it back, and what would help."""

from PySide6.QtWidgets import QWidget

from planner.gui.charts.chart_view import ChartView
from planner.gui.widgets.disclosure import Disclosure
from planner.gui.widgets.figures import Figure
from planner.gui.widgets.labels import Sentence, Words
from planner.gui.widgets.layouts import column, row
from planner.gui.widgets.prose_view import ProseView
from planner.gui.widgets.theme import em
from planner.reports.monsters.volleys import Volley, volley_chart
from planner.reports.prose import Prose


class VolleyCard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("The volley")
        self.title = Words("Chosen missile", heavy=True, scale=1.25)
        self.figures = [Figure(), Figure(), Figure()]
        self.why = Sentence()
        self.helps = ProseView("What would help the volley", whole=True)
        self.chart = ChartView("Missiles in a volley")
        self._steps: Prose = []
        self._working: ProseView | None = None
        steps = Disclosure("How it adds up", self._make_working, is_open=True)
        figures = row(*((figure, 1) for figure in self.figures))
        self.setLayout(column(self.title, figures, self.why, self.helps, self.chart, steps, spacing=0.6))

    def _make_working(self) -> ProseView:
        self._working = ProseView("The volley's working", whole=True)
        self._working.show_prose(self._steps)
        return self._working

    def show_volley(self, volley: Volley) -> None:
        self.title.say(volley.title)
        for view, (value, caption) in zip(self.figures, [*volley.figures, ("", ""), ("", "")], strict=False):
            view.show_figure(value, caption=caption)
        self.why.show_text(volley.why)
        self.helps.show_prose(volley.helps)
        self.helps.setVisible(bool(volley.helps))
        self._steps = volley.working
        if self._working:
            self._working.show_prose(self._steps)
        self.chart.setVisible(len(volley.shots) > 1)
        if len(volley.shots) > 1:
            self.chart.setMinimumHeight(em(10.5))
            self.chart.show_chart(volley_chart(volley.shots))
