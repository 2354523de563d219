"""Copying and saving tables and charts."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QGuiApplication, QImage, QImageWriter, QPainter
from PySide6.QtWidgets import QMenu, QWidget

from planner.formats.table_text import FORMATS
from planner.gui import prompts
from planner.gui.charts.picture import Picture
from planner.reports.table import Table

_PNG_SCALE = 2


def _save(parent: QWidget, name: str, suffix: str, kind: str, data: bytes) -> None:
    stem = "".join(letter if letter.isalnum() else " " for letter in name)
    if path := prompts.ask_where(parent, f"Save as {kind}", Path.home() / (stem + suffix), kind):
        prompts.save_or_complain(parent, path, data)


def copy_table(table: Table[Any], format_name: str) -> None:
    QGuiApplication.clipboard().setText(FORMATS[format_name].write(table))


def _save_table(parent: QWidget, table: Table[Any], format_name: str) -> None:
    kind = FORMATS[format_name]
    _save(parent, table.title, kind.suffix, kind.title, kind.write(table).encode(kind.encoding))


def add_table_actions(menu: QMenu, parent: QWidget, table: Table[Any]) -> None:
    copy, save = menu.addMenu("&Copy as"), menu.addMenu("Save &as")
    for name, kind in FORMATS.items():
        copy.addAction(kind.title, partial(copy_table, table, name))
        save.addAction(f"{kind.title}…", partial(_save_table, parent, table, name))


def _image(picture: Picture) -> QImage:
    image = QImage(picture.size() * _PNG_SCALE, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(_PNG_SCALE)
    with QPainter(image) as painter:
        picture.draw_framed(painter)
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
        picture.draw_framed(painter)
    return bytes(buffer.data().data())


def add_picture_actions(menu: QMenu, picture: Picture) -> None:
    name = picture.accessibleName()
    menu.addAction("&Copy image", lambda: QGuiApplication.clipboard().setImage(_image(picture)))
    menu.addAction("Copy as SVG &text", lambda: QGuiApplication.clipboard().setText(svg_of(picture).decode()))
    menu.addAction("Save as &PNG…", lambda: _save(picture, name, ".png", "PNG", png_of(picture)))
    menu.addAction("Save as &SVG…", lambda: _save(picture, name, ".svg", "SVG", svg_of(picture)))
