"""The Play page in a small window that stays on top, for play beside a terminal."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QCloseEvent, QGuiApplication, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from planner.gui.document.document import Document
from planner.gui.pages.play.page import PlayPage
from planner.gui.sheet.vitals import Vitals
from planner.gui.shell.feed_views import FeedBanners, FeedChip
from planner.gui.shell.looking_ahead import LookingAhead
from planner.gui.widgets.inputs import button, trigger_passed_on
from planner.gui.widgets.layouts import column, row
from planner.gui.widgets.notice import Notice
from planner.gui.widgets.theme import em
from planner.reports.tones import Tone

_NOT_ON_TOP = (
    "On Wayland a window cannot keep itself on top. Right-click its title bar and choose Always on Top or "
    "Keep Above Others, or start the planner with QT_QPA_PLATFORM=xcb."
)


class CompactView(QWidget):
    def __init__(self, document: Document, on_close: Callable[[], None], save: QAction, leave: QAction) -> None:
        super().__init__()
        self._on_close: Callable[[], None] | None = on_close
        self.setWindowFlags(Qt.WindowType.Window | Qt.WindowType.WindowStaysOnTopHint)
        self.setWindowTitle("Spell Planner[*]")
        self.addActions([save, leave])
        self.page = PlayPage(document, compact=True)
        self.notice = Notice("Message")
        document.noticed.connect(self.notice.say)
        if QGuiApplication.platformName().startswith("wayland"):
            self.notice.say(_NOT_ON_TOP, Tone.WARN)
        document.history.cleanChanged.connect(self._mark_saved)
        self._mark_saved(document.is_saved)
        chip, banners = FeedChip(document.feed), FeedBanners(document.feed)
        foot = row(button("Full window", self.close), None, chip, None)
        foot.addLayout(row(button("Save", save.trigger), button("Quit", leave.trigger)))
        notices = (self.notice, banners, LookingAhead(document))
        self.setLayout(column(*notices, Vitals(document, with_turn=True), (self.page, 1), foot, margin=0.6))
        chip.fit_into(em(17))
        banners.refresh()
        self.resize(self.sizeHint())

    def _mark_saved(self, is_saved: bool) -> None:
        self.setWindowModified(not is_saved)

    def close_for_good(self) -> None:
        """Without bringing the full window back."""
        self._on_close = None
        self.close()

    def sizeHint(self) -> QSize:
        return QSize(em(41), em(44))

    def showEvent(self, event: QShowEvent) -> None:
        self.setFocus()  # Qt would give it to HP, which a key that was meant for the game would then change.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        trigger_passed_on(event, self.actions())

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._on_close:
            self._on_close()
