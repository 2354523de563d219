"""Shows a report's sentences and grids, which can be selected and copied."""

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QFrame, QSizePolicy, QTextBrowser

from planner.gui.widgets.painting import outline_rounded
from planner.gui.widgets.prose_writer import ProseWriter
from planner.gui.widgets.theme import colours, em
from planner.reports.prose import Paragraph, Prose
from planner.reports.tones import Tone

WORKING: Prose = [Paragraph("Working…", Tone.DIM)]


class ProseView(QTextBrowser):
    def __init__(self, name: str, *, whole: bool = False) -> None:
        """A `whole` view is as tall as its text, and leaves scrolling to its card or page."""
        super().__init__()
        self._whole = whole
        self._prose: Prose = []
        self._writer: ProseWriter | None = None
        self._written_at = 0
        self.setAccessibleName(name)
        self.setOpenLinks(False)
        self.setAcceptDrops(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFrameShape(QFrame.Shape.NoFrame)
        if whole:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)

    def show_prose(self, prose: Prose) -> None:
        if prose != self._prose:
            self._prose = prose
            self._write()

    def _write(self) -> None:
        if self._writer is None:
            # Room is always left for the scroll bar, so that its coming and going moves no figure.
            width = self.width() - (0 if self._whole else self.verticalScrollBar().sizeHint().width())
            self._writer = ProseWriter(self.document(), self.font(), width, colours())
        is_fresh = self.document().isEmpty()
        self._writer.write(self._prose)
        if is_fresh:  # Writing pushes the cursor to the end, and Qt would scroll there.
            self.moveCursor(QTextCursor.MoveOperation.Start)

    def _start_afresh(self) -> None:
        self._writer = None
        if self._prose:
            self._write()

    def sizeHint(self) -> QSize:
        return QSize(em(22), round(self.document().size().height()) + 1 if self._whole else em(16))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(6), self.sizeHint().height() if self._whole else em(4))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hasFocus():
            with QPainter(self.viewport()) as painter:
                outline_rounded(painter, QRectF(self.viewport().rect()), 2, colours().accent)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.viewport().update()  # Qt would repaint only the text cursor, and not the focus ring.

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.viewport().update()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.viewport().update()  # The focus ring must not scroll with the text.

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.width() != self._written_at:
            self._written_at = self.width()
            self._start_afresh()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.PaletteChange):
            self._start_afresh()
