"""Text that shows as it was written, whatever marks it holds. Each kind is a QLabel, for its accessible role."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QKeySequence, QPainter, QPaintEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from planner.gui.widgets.painting import ELIDE, LEFT
from planner.gui.widgets.theme import bold, colours, em, heading_font
from planner.reports.places import Link
from planner.reports.prose import Paragraph
from planner.reports.spans import Span
from planner.reports.tones import Tone

_MARKUP = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\n": "<br>"})
_LEAD_SCALE = 1.17
_WIDTHS_KEPT = 8


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup; this leaves it no doubt."""
    return f"<qt>{text.translate(_MARKUP)}</qt>" if text else ""


def menu_text(text: str) -> str:
    """For menus, tabs and buttons, where & marks a shortcut."""
    return " ".join(text.replace("&", "&&").split())


def paste_key() -> str:
    """As this system's menus write it: Ctrl+V, or ⌘V on a Mac. The game's own keys are Ctrl everywhere."""
    return QKeySequence("Ctrl+V").toString(QKeySequence.SequenceFormat.NativeText)


def caption(text: str, buddy: QWidget | None = None, *, dim: bool = False) -> QLabel:
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    if buddy:
        label.setBuddy(buddy)
        label.setToolTip(buddy.toolTip())
    if dim:
        label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    return label


class PaintedLabel(QLabel):
    """A label that keeps its text for screen readers, and paints it in a way of its own."""

    def __init__(self, text: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class Heading(PaintedLabel):
    """The small capitals over a card or a part of one. Write its text as an ordinary phrase."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(QFontMetrics(heading_font(self.font())).horizontalAdvance(self.text()) + 2, em(1.15))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(3), em(1.15))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(heading_font(self.font()))
            painter.setPen(colours().dim)
            painter.drawText(self.rect(), LEFT, painter.fontMetrics().elidedText(self.text(), ELIDE, self.width()))


class Sentence(QLabel):
    """Text that wraps, with any bold, toned or linked spans. A link passes its span's action to `on_action`."""

    def __init__(
        self, text: str | Paragraph = "", *, lead: bool = False, on_action: Callable[[Link], None] | None = None
    ) -> None:
        """A `lead` is the larger, bold sentence that a card opens with."""
        super().__init__()
        self.paragraph = Paragraph("")
        self._heights: dict[int, int] = {}
        self._is_lead, self._on_action = lead, on_action
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        self.linkActivated.connect(self._follow)
        self.show_text(text)

    def minimumSizeHint(self) -> QSize:
        """One long word must not hold the window open."""
        return QSize(1, em())

    def heightForWidth(self, width: int) -> int:
        """QLabel would lay its text out afresh, and repaint it, whenever anything near it moved."""
        if width not in self._heights:
            if len(self._heights) >= _WIDTHS_KEPT:
                self._heights.clear()
            self._heights[width] = super().heightForWidth(width)
        return self._heights[width]

    def show_text(self, text: str | Paragraph, tone: Tone = Tone.PLAIN) -> None:
        paragraph = Paragraph(text, tone) if isinstance(text, str) else text
        if paragraph != self.paragraph:
            self.paragraph = paragraph
            self._write()

    def _write(self) -> None:
        paragraph, self._heights = self.paragraph, {}
        spans = paragraph.spans or (Span(paragraph.text),)
        links = any(span.action is not None for span in spans)
        flag = Qt.TextInteractionFlag
        self.setTextInteractionFlags(
            flag.LinksAccessibleByMouse | flag.LinksAccessibleByKeyboard if links else flag.NoTextInteraction
        )
        markup = "".join(self._markup(span, index) for index, span in enumerate(spans) if span.text)
        self.setText(markup and f'<p style="line-height:115%">{markup}</p>')

    def _markup(self, span: Span, index: int) -> str:
        tone = Tone.ACCENT if span.action is not None else span.tone or self.paragraph.tone
        style = f"color:{colours().of(tone).name()};white-space:pre-wrap"
        if span.bold or self._is_lead:
            style += ";font-weight:bold"
        if self._is_lead:
            style += f";font-size:{self.font().pointSizeF() * _LEAD_SCALE:.1f}pt"
        text = span.text.translate(_MARKUP)
        if span.action is None:
            return f'<span style="{style}">{text}</span>'
        return f'<a href="#{index}" style="{style}">{text}</a>'

    def _follow(self, link: str) -> None:
        action = self.paragraph.spans[int(link.removeprefix("#"))].action
        if self._on_action and action is not None:
            self._on_action(action)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.PaletteChange):
            self._write()


class Words(PaintedLabel):
    """Plain text that takes at most so many lines, and ends in … where it needs more. Its tooltip has it whole."""

    def __init__(
        self,
        name: str,
        *,
        heavy: bool = False,
        scale: float = 1,
        least_lines: int = 1,
        most_lines: int = 1,
        sample: str = "",
        centred: bool = False,
    ) -> None:
        super().__init__()
        self.tone, self._centred = Tone.PLAIN, centred
        self._heavy, self._scale, self._most_lines, self._sample = heavy, scale, most_lines, sample
        self._lines = self._least_lines = least_lines
        self.setObjectName(name)  # An accessible name would be read out in place of the text.
        self.setAccessibleDescription(name)
        self.setSizePolicy(
            QSizePolicy.Policy.Fixed if sample else QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed
        )

    def say(self, text: str, tone: Tone = Tone.PLAIN, tip: str | None = None) -> None:
        if (text, tone) != (self.text(), self.tone):
            self.tone = tone
            self.setText(text)
            self._count_lines()
            self.update()
        self.setToolTip(tooltip(text if tip is None else tip))

    def _font(self) -> QFont:
        return bold(self.font(), self._scale) if self._heavy else self.font()

    def _flags(self) -> int:
        alignment = Qt.AlignmentFlag.AlignCenter if self._centred else Qt.AlignmentFlag.AlignVCenter
        return alignment.value | Qt.TextFlag.TextWordWrap.value

    def _lines_for(self, text: str) -> int:
        metrics = QFontMetrics(self._font())
        return round(metrics.boundingRect(0, 0, self.width(), 10_000, self._flags(), text).height() / metrics.height())

    def _count_lines(self) -> None:
        if self._most_lines == 1:
            return
        lines = max(min(self._lines_for(self.text()), self._most_lines), self._least_lines)
        if lines != self._lines:
            self._lines = lines
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        metrics = QFontMetrics(self._font())
        sample = self.text() if self._centred else self._sample
        width = metrics.horizontalAdvance(sample) + em(0.25) if sample else em(4)
        return QSize(width, self._lines * metrics.lineSpacing() + 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._count_lines()

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.text()
        if self._most_lines == 1:
            text = QFontMetrics(self._font()).elidedText(text, ELIDE, self.width())
        elif self._lines == self._most_lines:
            while " " in text and self._lines_for(text) > self._most_lines:
                text = text.rpartition(" ")[0] + "…"
        with QPainter(self) as painter:
            painter.setFont(self._font())
            painter.setPen(colours().of(self.tone))
            painter.drawText(self.rect(), self._flags(), text)


def lead_line(name: str) -> Words:
    """The sentence that a panel opens with."""
    return Words(name, heavy=True, scale=_LEAD_SCALE, most_lines=3)
