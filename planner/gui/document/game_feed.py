"""What the views may know of a followed game, and ask of it. The shell does the following."""

from enum import Enum, auto
from typing import TYPE_CHECKING

from msgspec import Struct
from PySide6.QtCore import QObject, Signal

from planner.reports.prose import Paragraph

if TYPE_CHECKING:
    from planner.live.tracking.memory import OpenQuestion
    from planner.live.watching.alerts import Alert
    from planner.live.watching.journal import JournalLine


class FeedState(Enum):
    STOPPED = auto()
    WAITING = auto()  # No game has shown itself yet.
    CATCHING_UP = auto()
    FOLLOWING = auto()
    PAUSED = auto()
    NOT_RUNNING = auto()
    GAME_OVER = auto()


class FeedCommand(Enum):
    PAUSE = auto()
    RESUME = auto()
    STOP = auto()
    CLOSE_ALERTS = auto()
    CLOSE_MESSAGE = auto()


class FeedAnswer(Struct, frozen=True):
    question: int
    spell: str | None


class FeedReport(Struct, frozen=True):
    state: FeedState = FeedState.STOPPED
    source: str = ""
    lines: "tuple[JournalLine, ...]" = ()
    questions: "tuple[OpenQuestion, ...]" = ()
    unseen: tuple[str, ...] = ()
    alerts: "tuple[Alert, ...]" = ()
    message: Paragraph = Paragraph("")  # About the following itself.
    button: str = ""  # Beside the message. It resumes.

    @property
    def is_on(self) -> bool:
        return self.state is not FeedState.STOPPED


class GameFeed(QObject):
    changed = Signal()
    asked = Signal(object)  # A `FeedCommand` or a `FeedAnswer`.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.report = FeedReport()

    def show(self, report: FeedReport) -> None:
        if report != self.report:
            self.report = report
            self.changed.emit()
