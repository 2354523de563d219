"""A row of a list, with a thin line under it."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from planner.gui.widgets.theme import colours


class RuledRow(QWidget):
    """Its layout must leave the last row of pixels free."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(0, self.height() - 1, self.width(), 1, colours().line)
