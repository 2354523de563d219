"""The icon in the forms that each system wants, all drawn from resources/icon.svg.

After changing that file, run this one with the environment's Python to draw resources/icon.png again.
"""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

DRAWING = Path(__file__).resolve().parent.parent / "resources" / "icon.svg"

_WINDOWS_SIZES = (16, 24, 32, 48, 64, 256)
_MACOS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(DRAWING)).render(painter)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def windows_icon() -> bytes:
    directory, pictures = struct.pack("<3H", 0, 1, len(_WINDOWS_SIZES)), b""
    start = len(directory) + 16 * len(_WINDOWS_SIZES)
    for size in _WINDOWS_SIZES:
        picture, side = png(size), size % 256  # The format writes 256 as 0.
        directory += struct.pack("<4B2H2I", side, side, 0, 0, 1, 32, len(picture), start + len(pictures))
        pictures += picture
    return directory + pictures


def macos_icon() -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    return chunk(b"icns", b"".join(chunk(kind, png(size)) for kind, size in _MACOS_SIZES.items()))


if __name__ == "__main__":
    DRAWING.with_suffix(".png").write_bytes(png(256))
