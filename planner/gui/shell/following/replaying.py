"""Opening finished recordings, with progress and Cancel, while the window stays in use."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QTimer

from planner.advice.jobs import Job
from planner.catalog.errors import InputError
from planner.gui.document.document import Document
from planner.gui.document.runner import Runner
from planner.gui.document.view import Panel
from planner.gui.widgets.cards import Card
from planner.gui.widgets.figures import Bar
from planner.gui.widgets.inputs import button
from planner.gui.widgets.labels import Words
from planner.gui.widgets.layouts import column, row
from planner.live.replaying import Replayed, replayed
from planner.live.ttyrec import Recording
from planner.reports.places import Page
from planner.reports.tones import Tone

_PROGRESS_MS = 100


def _replayed(recording: Recording) -> Job[Replayed | InputError]:
    try:
        return (yield from replayed(recording))
    except InputError as error:
        return error


class Replaying(Panel):
    def __init__(
        self, document: Document, may_discard: Callable[[], bool], on_done: Callable[[Replayed], None]
    ) -> None:
        super().__init__(document)
        self._may_discard, self._on_done = may_discard, on_done
        self._recording: Recording | None = None
        # Not one of the panel's own runners, which stop while it is hidden.
        self._runner: Runner[Replayed | InputError] = Runner(self, self._go_on)
        self._words, self._bar = Words("Recording being read"), Bar("Progress through the recording")
        cancel = button("Cancel", self.cancel)
        cancel.setAccessibleName("Cancel reading the recording")
        self.setLayout(column(Card("", row((self._words, 1), (self._bar, 1), cancel, spacing=1))))
        self._timer = QTimer(self, interval=_PROGRESS_MS)
        self._timer.timeout.connect(self.refresh)

    @property
    def is_busy(self) -> bool:
        return self._runner.is_busy

    def read(self, paths: Sequence[Path]) -> None:
        self._recording = Recording(paths)
        self._timer.start()
        self.refresh()
        self.show()
        self._go_on()

    def cancel(self) -> None:
        self._runner.cancel()
        self._timer.stop()
        self._recording = None
        self.hide()

    def refresh(self) -> None:
        if recording := self._recording:
            done = round(100 * recording.progress)
            self._words.say(f"Reading {_name_of(recording)}: {done}%")
            self._bar.show_share(done, 100)

    def _go_on(self) -> None:
        recording = self._recording
        if recording is None or (result := self._runner.answer(_replayed, recording)) is None:
            return
        self.cancel()
        if isinstance(result, InputError):
            self.document.noticed.emit(f"Could not open {_name_of(recording)}. {result}", Tone.BAD)
        elif self._may_discard():
            self._on_done(result)
            self.document.go_to(Page.PLAY)
            notes = [note for note in result.notes if note not in result.view.unseen]  # Play lists those.
            text = " ".join([f"Read {_name_of(recording)}, up to turn {result.view.turn:,}.", *notes])
            self.document.noticed.emit(text, Tone.WARN if notes else Tone.GOOD)


def _name_of(recording: Recording) -> str:
    return recording.paths[0].name if len(recording.paths) == 1 else f"{len(recording.paths)} recordings"
