"""A heading that opens to show more."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from planner.gui.widgets.containers import Lazy
from planner.gui.widgets.labels import menu_text
from planner.gui.widgets.layouts import column, is_roomy
from planner.gui.widgets.painting import ELIDE, LEFT, draw_arrow, draw_focus_ring
from planner.gui.widgets.theme import colours, em, heading_font


class _Toggle(QPushButton):
    def __init__(self) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(em(8), em(1.6))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = colours().accent if self.underMouse() else colours().dim
        room = self.rect().adjusted(em(0.95), 0, 0, 0)
        with QPainter(self) as painter:
            if self.hasFocus():
                draw_focus_ring(painter, QRectF(self.rect()))
            draw_arrow(painter, QPointF(em(0.4), self.height() / 2), em(0.5), colour, down=self.isChecked())
            painter.setFont(heading_font(self.font()))
            painter.setPen(colour)
            painter.drawText(room, LEFT, painter.fontMetrics().elidedText(self.accessibleName(), ELIDE, room.width()))


class Disclosure(QWidget):
    """`make` builds what is inside, when it is first opened. Put a `Panel` there, and it works only while open."""

    def __init__(self, title: str, make: Callable[[], QWidget], *, is_open: bool = False) -> None:
        super().__init__()
        self.toggle = _Toggle()
        self._make = make
        self._layout = column(self.toggle, spacing=0.2)
        self.setLayout(self._layout)
        self.toggle.toggled.connect(self._show_body)
        self.toggle.clicked.connect(self._note_choice)
        self.is_chosen = False  # Whether the player has opened or closed it, now or before the last start.
        self.set_title(title)
        self.set_open(is_open)

    @cached_property
    def _body(self) -> Lazy:
        body = Lazy(self._make)
        body.setContentsMargins(0, 0, 0, em(0.6))  # Sets it apart from the next heading.
        self._layout.addWidget(body)
        return body

    def _show_body(self, is_open: bool) -> None:
        self._body.setVisible(is_open)

    @property
    def is_open(self) -> bool:
        return self.toggle.isChecked()

    def set_open(self, is_open: bool) -> None:
        self.toggle.setChecked(is_open)

    def open_if_roomy(self, page: QWidget) -> None:
        """Open on a page with room to spare and closed on any other, until the player has clicked it."""
        if not self.is_chosen:
            self.set_open(is_roomy(page))

    def _note_choice(self) -> None:
        self.is_chosen = True

    def set_title(self, title: str) -> None:
        if title != self.toggle.accessibleName():
            self.toggle.setAccessibleName(title)
            self.toggle.setText(menu_text(title))
