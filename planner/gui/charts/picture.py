"""What every chart shares: it draws on any painter, so the screen, a PNG and an SVG show the same."""

from PySide6.QtCore import QBuffer, QRectF, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QGuiApplication, QImage, QImageWriter, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from planner.gui.widgets.painting import draw_focus_ring
from planner.gui.widgets.theme import colours, em

_PNG_SCALE = 2


class Picture(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def draw_on_ground(self, painter: QPainter) -> None:
        painter.setFont(self.font())
        painter.fillRect(self.rect(), colours().base)
        self.draw(painter)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.draw_on_ground(painter)
            if self.hasFocus():
                draw_focus_ring(painter, QRectF(self.rect()))

    def sizeHint(self) -> QSize:
        return QSize(em(22), em(12))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(10), em(7))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        add_picture_actions(menu, self)
        menu.popup(event.globalPos())


def _image(picture: Picture) -> QImage:
    image = QImage(picture.size() * _PNG_SCALE, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(_PNG_SCALE)
    with QPainter(image) as painter:
        picture.draw_on_ground(painter)
    return image


def png_of(picture: Picture) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(_image(picture))
    return bytes(buffer.data().data())


def svg_of(picture: Picture) -> bytes:
    from PySide6.QtSvg import QSvgGenerator

    buffer, generator = QBuffer(), QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setSize(picture.size())
    generator.setViewBox(picture.rect())
    generator.setResolution(picture.logicalDpiX())
    generator.setTitle(picture.accessibleName())
    with QPainter(generator) as painter:
        picture.draw_on_ground(painter)
    return bytes(buffer.data().data())


def add_picture_actions(menu: QMenu, picture: Picture) -> None:
    from planner.gui.widgets.exports import save_export

    name = picture.accessibleName()
    menu.addAction("&Copy image", lambda: QGuiApplication.clipboard().setImage(_image(picture)))
    menu.addAction("Copy as SVG &text", lambda: QGuiApplication.clipboard().setText(svg_of(picture).decode()))
    menu.addAction("Save as &PNG…", lambda: save_export(picture, name, ".png", "PNG", png_of(picture)))
    menu.addAction("Save as &SVG…", lambda: save_export(picture, name, ".svg", "SVG", svg_of(picture)))
