"""A line that says which of some figures are not exact, and takes no room while all are."""

from collections.abc import Callable, Collection

from planner.gui.document.document import Document
from planner.gui.widgets.remark import Remark
from planner.reports.doubts import not_exact_sentence
from planner.reports.tones import Tone
from planner.rules.accuracy import FigureKind


class NotExactLine(Remark):
    def __init__(self, document: Document, figures: Callable[[], Collection[FigureKind]]) -> None:
        super().__init__("Not exact")
        self._document, self._figures = document, figures
        document.changed.connect(self.refresh)

    def refresh(self) -> None:
        self.show_text(not_exact_sentence(self._document.hero, self._figures()), Tone.WARN)
