"""Text that shows as it was written, whatever marks it holds."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from planner.gui.widgets.theme import bold, colours, em
from planner.reports.prose import Paragraph
from planner.reports.tones import Tone

_MARKUP = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\n": "<br>"})


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup; this leaves it no doubt."""
    return f"<qt>{text.translate(_MARKUP)}</qt>" if text else ""


def menu_text(text: str) -> str:
    """For menus, tabs and buttons, where & marks a shortcut."""
    return " ".join(text.replace("&", "&&").split())


def caption(text: str, buddy: QWidget | None = None, *, dim: bool = False) -> QLabel:
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    if buddy:
        label.setBuddy(buddy)
        label.setToolTip(buddy.toolTip())
    if dim:
        label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    return label


class Words(QWidget):
    """Text that changes with every edit. Unlike a QLabel, it disturbs the layout only when it needs another line."""

    def __init__(
        self,
        name: str,
        *,
        heavy: bool = False,
        scale: float = 1,
        least_lines: int = 1,
        most_lines: int = 1,
        sample: str = "",
    ) -> None:
        super().__init__()
        self.text, self._tone = "", Tone.PLAIN
        self._heavy, self._scale, self._most_lines, self._sample = heavy, scale, most_lines, sample
        self._lines = self._least_lines = least_lines
        self.setAccessibleName(name)
        self.setSizePolicy(
            QSizePolicy.Policy.Fixed if sample else QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed
        )

    def say(self, text: str, tone: Tone = Tone.PLAIN, tip: str | None = None) -> None:
        if (text, tone) != (self.text, self._tone):
            self.text, self._tone = text, tone
            self.setAccessibleDescription(text)
            self._count_lines()
            self.update()
        self.setToolTip(tooltip(text if tip is None else tip))

    def show_say(self, say: Paragraph) -> None:
        self.say(say.text, say.tone)

    def _font(self) -> QFont:
        return bold(self.font(), self._scale) if self._heavy else self.font()

    def _flags(self) -> int:
        return Qt.AlignmentFlag.AlignVCenter.value | Qt.TextFlag.TextWordWrap.value

    def _lines_for(self, text: str) -> int:
        metrics = QFontMetrics(self._font())
        return round(metrics.boundingRect(0, 0, self.width(), 10_000, self._flags(), text).height() / metrics.height())

    def _count_lines(self) -> None:
        lines = (
            1 if self._most_lines == 1 else max(min(self._lines_for(self.text), self._most_lines), self._least_lines)
        )
        if lines != self._lines:
            self._lines = lines
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        metrics = QFontMetrics(self._font())
        width = metrics.horizontalAdvance(self._sample) + 2 if self._sample else em(self, 4)
        return QSize(width, self._lines * metrics.lineSpacing() + 2)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QEvent) -> None:
        self._count_lines()

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.text
        if self._most_lines == 1:
            text = QFontMetrics(self._font()).elidedText(text, Qt.TextElideMode.ElideRight, self.width())
        elif self._lines == self._most_lines:
            while " " in text and self._lines_for(text) > self._most_lines:
                text = text.rpartition(" ")[0] + "…"
        with QPainter(self) as painter:
            painter.setFont(self._font())
            painter.setPen(colours().of(self._tone))
            painter.drawText(self.rect(), self._flags(), text)


def lead_line(name: str) -> Words:
    """The sentence that a panel opens with."""
    return Words(name, heavy=True, scale=1.08, most_lines=3)
