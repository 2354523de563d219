"""What every chart shares: it draws on any painter, so the screen, a PNG and an SVG show the same."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from planner.gui.theme import colours, em


class Picture(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def draw_framed(self, painter: QPainter) -> None:
        painter.setFont(self.font())
        painter.fillRect(self.rect(), colours().base)
        painter.setPen(colours().line)
        painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
        self.draw(painter)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.draw_framed(painter)
            if self.hasFocus():
                painter.setPen(colours().accent)
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(self.rect().adjusted(0, 0, -1, -1))

    def sizeHint(self) -> QSize:
        return QSize(em(self, 22), em(self, 12))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 10), em(self, 7))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        from planner.gui.exports import add_picture_actions

        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        add_picture_actions(menu, self)
        menu.popup(event.globalPos())
