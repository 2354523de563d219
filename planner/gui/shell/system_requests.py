"""What the system asks of a running planner: to open a file, and to get ready for a shutdown."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QSessionManager
from PySide6.QtWidgets import QApplication

from planner.gui.shell.window import MainWindow

_GATHERING_MS = 100


class Application(QApplication):
    """macOS does not put a file on the command line: Finder and the Dock send it as an event.

    A filter on the application would call Python for every event of every widget.
    """

    file_sent = Signal(str)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_sent.emit(event.file())
            return True
        return super().event(event)


class SystemRequests(QObject):
    def __init__(self, app: QApplication, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._sent: list[Path] = []
        # Files that are sent together, such as the recordings of one game, come one by one.
        self._gathering = QTimer(self, singleShot=True, interval=_GATHERING_MS)
        self._gathering.timeout.connect(self._open_sent_files)
        if isinstance(app, Application):
            app.file_sent.connect(self._gather)
        app.commitDataRequest.connect(self.prepare_for_shutdown)
        app.aboutToQuit.connect(self._drop_discarded_work)

    def _gather(self, file: str) -> None:
        self._sent.append(Path(file))
        self._gathering.start()

    def _open_sent_files(self) -> None:
        if QApplication.activeModalWidget():  # The dialog is about the plan that is open now.
            self._gathering.start()
            return
        paths, self._sent = self._sent, []
        self._window.files.open_several(paths)

    def prepare_for_shutdown(self, session: QSessionManager) -> None:
        """Windows ends a program without closing its windows. All is put on disk first, as the system may not wait."""
        self._window.keep_everything()
        if not session.allowsInteraction():
            return
        if self._window.files.may_shut_down():
            session.release()
        else:
            session.cancel()

    def _drop_discarded_work(self) -> None:
        """Not sooner, since another program may still stop the shutdown."""
        if self._window.files.is_discarded:
            self._window.recovery.close()
