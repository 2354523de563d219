"""A followed game's chip with its buttons, and its banners. None of them ever takes the focus."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from planner.gui.document.game_feed import FeedCommand, FeedReport, FeedState, GameFeed
from planner.gui.widgets.figures import Chip
from planner.gui.widgets.inputs import button, describe
from planner.gui.widgets.labels import tooltip
from planner.gui.widgets.layouts import column, row
from planner.gui.widgets.notice import Notice
from planner.gui.widgets.theme import em
from planner.reports.tones import Tone

_MOST_ALERTS = 3
# Each with a shorter form, for a narrow window.
_CHIPS = {
    FeedState.WAITING: ("○ Waiting for the game", "○ Waiting", Tone.DIM),
    FeedState.CATCHING_UP: ("○ Catching up…", "○ Reading", Tone.ACCENT),
    FeedState.FOLLOWING: ("● Following the game", "● Following", Tone.GOOD),
    FeedState.PAUSED: ("○ Following is paused", "○ Paused", Tone.WARN),
    FeedState.NOT_RUNNING: ("○ The game has closed", "○ Closed", Tone.DIM),
    FeedState.GAME_OVER: ("○ The game is over", "○ Over", Tone.DIM),
}


class FeedChip(QWidget):
    def __init__(self, feed: GameFeed) -> None:
        super().__init__()
        self._feed = feed
        self._form = 0  # Whole, short or the mark alone.
        self._chip = Chip()
        self._chip.setObjectName("Following")
        self._pause = button("Pause", self._pause_or_resume)
        stop = button("Stop", partial(feed.asked.emit, FeedCommand.STOP))
        describe(stop, "Stop following", "Stop following. The plan stays as it is.")
        self.setLayout(row(self._chip, self._pause, stop, spacing=0.35))
        feed.changed.connect(self.refresh)

    def fit_into(self, width: int) -> None:
        self._form = 0 if width >= em(22) else 1 if width >= em(17) else 2
        self.refresh()

    def _pause_or_resume(self) -> None:
        self._feed.asked.emit(FeedCommand.RESUME if self._feed.report.state is FeedState.PAUSED else FeedCommand.PAUSE)

    def refresh(self) -> None:
        report = self._feed.report
        self.setVisible(report.is_on)
        if report.is_on:
            words, short, tone = _CHIPS[report.state]
            self._chip.show_text((words, short, words[0])[self._form], tone)
            self._chip.setToolTip(tooltip(f"{words[2:]}: {report.source}. The planner only reads it."))
            verb = "Resume" if report.state is FeedState.PAUSED else "Pause"
            self._pause.setText(verb)
            describe(self._pause, f"{verb} following", f"{verb} following. Nothing is missed during a pause.")


class FeedBanners(QWidget):
    """They stand apart from the window's own notice, which a game must neither clear nor cover."""

    def __init__(self, feed: GameFeed) -> None:
        super().__init__()
        self._feed, self._shown = feed, FeedReport()
        self._alerts = Notice("Warning from the game", on_close=partial(feed.asked.emit, FeedCommand.CLOSE_ALERTS))
        self._message = Notice("Note on following", on_close=partial(feed.asked.emit, FeedCommand.CLOSE_MESSAGE))
        self.setLayout(column(self._alerts, self._message))
        feed.changed.connect(self.refresh)

    def refresh(self) -> None:
        report, shown, self._shown = self._feed.report, self._shown, self._feed.report
        self.setVisible(bool(report.alerts or report.message.text))
        if report.alerts != shown.alerts:
            latest, more = report.alerts[: -_MOST_ALERTS - 1 : -1], len(report.alerts) - _MOST_ALERTS
            text = "\n".join(alert.text for alert in latest) + (f" Play lists {more} more." if more > 0 else "")
            self._alerts.say(text, Tone.BAD if any(alert.tone is Tone.BAD for alert in latest) else Tone.WARN)
        if (report.message, report.button) != (shown.message, shown.button):
            resume: Callable[[], object] = partial(self._feed.asked.emit, FeedCommand.RESUME)
            self._message.say(
                report.message.text, report.message.tone, {report.button: resume} if report.button else {}
            )
