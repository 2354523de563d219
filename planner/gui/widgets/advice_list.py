"""Things worth doing, each with its button."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from planner.gui.widgets.inputs import button
from planner.gui.widgets.labels import Sentence, menu_text
from planner.gui.widgets.layouts import column, row
from planner.gui.widgets.ruled_row import RuledRow
from planner.gui.widgets.theme import em
from planner.reports.places import Link
from planner.reports.prose import Suggestion
from planner.reports.tones import Tone


class AdviceRow(RuledRow):
    def __init__(self, on_action: Callable[[Link], None], *, dense: bool) -> None:
        super().__init__()
        self.suggestion: Suggestion | None = None
        self.sentence, self.detail = Sentence(on_action=on_action), Sentence()
        self.button = button("", self._act)
        self._on_action = on_action
        layout = row((column(self.sentence, self.detail, spacing=0 if dense else 0.2), 1), self.button, spacing=0.8)
        side, upright = (0, em(0.25)) if dense else (em(0.5), em(0.55))
        layout.setContentsMargins(side, upright, side, upright + 1)
        self.setLayout(layout)

    def _act(self) -> None:
        if self.suggestion and self.suggestion.action is not None:
            self._on_action(self.suggestion.action)

    def show_suggestion(self, suggestion: Suggestion) -> None:
        if suggestion == self.suggestion:
            return
        self.suggestion = suggestion
        self.sentence.show_text(suggestion.sentence)
        self.detail.show_text(suggestion.detail, Tone.DIM)
        self.detail.setVisible(bool(suggestion.detail))
        self.button.setText(menu_text(suggestion.button))
        self.button.setAccessibleName(suggestion.button)
        self.button.setAccessibleDescription(suggestion.sentence.text)
        self.button.setVisible(bool(suggestion.button))


class AdviceList(QWidget):
    """A button, or a link in a sentence, passes its action to `on_action`."""

    def __init__(self, name: str, on_action: Callable[[Link], None], *, empty: str = "", dense: bool = False) -> None:
        super().__init__()
        self._on_action, self._dense = on_action, dense
        self._rows: list[AdviceRow] = []
        self._empty = Sentence()
        self._empty.show_text(empty, Tone.DIM)
        self._layout = column(self._empty, spacing=0)
        self.setAccessibleName(name)
        self.setLayout(self._layout)

    @property
    def rows(self) -> list[AdviceRow]:
        return [each for each in self._rows if not each.isHidden()]

    def show_suggestions(self, suggestions: Sequence[Suggestion]) -> None:
        while len(self._rows) < len(suggestions):
            self._rows.append(AdviceRow(self._on_action, dense=self._dense))
            self._layout.addWidget(self._rows[-1])
        for index, each in enumerate(self._rows):
            if index < len(suggestions):
                each.show_suggestion(suggestions[index])
            each.setVisible(index < len(suggestions))
        self._empty.setVisible(not suggestions and bool(self._empty.paragraph.text))
