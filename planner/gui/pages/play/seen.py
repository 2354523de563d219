"""What a followed game has shown, the questions that it leaves open, and what it does not show."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from planner.gui.document.game_feed import FeedAnswer, FeedState, GameFeed
from planner.gui.widgets.inputs import button
from planner.gui.widgets.labels import Sentence, caption
from planner.gui.widgets.layouts import Flow, boxed, clear, column
from planner.gui.widgets.remark import Remark
from planner.gui.widgets.ruled_row import RuledRow
from planner.gui.widgets.theme import em
from planner.live.tracking.memory import OpenQuestion
from planner.live.view import question_text
from planner.live.watching.journal import MOST_LINES, JournalLine
from planner.reports.tones import Tone

_MOST_QUESTIONS = 3
_MOST_LINES_IN_COMPACT_VIEW = 5
_WAITS = {
    FeedState.WAITING: "No hero has appeared yet. Start your game, or press Ctrl+R in it to draw its screen again.",
    FeedState.CATCHING_UP: "Reading what has happened in the game so far…",
}


class _Entry(RuledRow):
    def __init__(self, *parts: QWidget, spacing: float) -> None:
        super().__init__()
        layout = column(*parts, spacing=spacing)
        layout.setContentsMargins(0, em(0.4), 0, em(0.4) + 1)
        self.setLayout(layout)


class _LineView(_Entry):
    def __init__(self) -> None:
        turn, sentence = caption("", dim=True), Sentence()
        super().__init__(turn, sentence, spacing=0.05)
        self._turn, self._sentence = turn, sentence

    def show_line(self, line: JournalLine) -> None:
        self._turn.setText(f"turn {line.turn or 0:,}")
        self._turn.setVisible(line.turn is not None)
        self._sentence.show_text(line.sentence)


class SeenInTheGame(QWidget):
    def __init__(self, feed: GameFeed, *, compact: bool = False) -> None:
        super().__init__()
        self._feed = feed
        self._most = _MOST_LINES_IN_COMPACT_VIEW if compact else MOST_LINES
        self._asked: tuple[OpenQuestion, ...] = ()
        self._views: dict[tuple[int, int], _LineView] = {}
        self._questions, self._lines = column(spacing=0), column(spacing=0)
        self._question_box, line_box = boxed(self._questions), boxed(self._lines)
        self._question_box.setAccessibleName("Open questions")
        line_box.setAccessibleName("Events")
        self._unseen = Remark("What the game has not shown")
        self.setLayout(column(self._question_box, self._unseen, line_box, None, spacing=0.3))
        feed.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        report = self._feed.report
        self._unseen.show_text(_WAITS.get(report.state) or "\n".join(f"• {text}" for text in report.unseen), Tone.DIM)
        self._show_questions(report.questions[: -_MOST_QUESTIONS - 1 : -1])
        self._show_lines(report.lines[: self._most])

    def _show_questions(self, questions: tuple[OpenQuestion, ...]) -> None:
        self._question_box.setVisible(bool(questions))
        if questions == self._asked:
            return
        self._asked = questions
        clear(self._questions, self._question_box)
        for question in questions:
            words = Sentence()
            words.show_text(question_text(question), Tone.WARN)
            answers = [*question.spells, *([None] if question.allows_none else [])]
            buttons = [
                button(spell or "No", partial(self._feed.asked.emit, FeedAnswer(question.id, spell)))
                for spell in answers
            ]
            for each in buttons:
                each.setAccessibleDescription(words.paragraph.text)
            self._questions.addWidget(_Entry(words, Flow(*buttons, spacing=0.35), spacing=0.35))

    def _show_lines(self, lines: tuple[JournalLine, ...]) -> None:
        """Each line keeps its widget, so a new one at the top does not lay all the others out again."""
        for key in self._views.keys() - {line.key for line in lines}:
            gone = self._views.pop(key)
            self._lines.removeWidget(gone)
            gone.hide()
            gone.deleteLater()
        below: _LineView | None = None
        for line in reversed(lines):
            if (view := self._views.get(line.key)) is None:
                view = self._views[line.key] = _LineView()
                self._lines.insertWidget(self._lines.indexOf(below) if below else -1, view)
                view.show()
                if below:
                    view.stackUnder(below)  # The order in which a screen reader finds them.
            view.show_line(line)
            below = view
