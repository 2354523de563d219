"""One volley: its figures, what holds it back, and what would help."""

from PySide6.QtWidgets import QWidget

from planner.gui.pages.monsters.details import Details
from planner.gui.widgets.figures import Figure
from planner.gui.widgets.labels import Sentence, Words
from planner.gui.widgets.layouts import column, row
from planner.gui.widgets.prose_view import ProseView
from planner.reports.monsters.volleys import Volley, volley_chart


class VolleyCard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("The volley")
        self.title = Words("Chosen missile", heavy=True, scale=1.25)
        self.figures = [Figure(), Figure(), Figure()]
        self.why = Sentence()
        self.helps = ProseView("What would help the volley", whole=True)
        self.working = Details("The volley's working")  # It has a card of its own.
        figures = row(*((figure, 1) for figure in self.figures))
        self.setLayout(column(self.title, figures, self.why, self.helps, spacing=0.6))

    def show_volley(self, volley: Volley) -> None:
        self.title.say(volley.title)
        for view, (value, caption) in zip(self.figures, [*volley.figures, ("", ""), ("", "")], strict=False):
            view.show_figure(value, caption=caption)
        self.why.show_text(volley.why)
        self.helps.show_prose(volley.helps)
        self.helps.setVisible(bool(volley.helps))
        self.working.show_report(volley.working, volley_chart(volley.shots))
