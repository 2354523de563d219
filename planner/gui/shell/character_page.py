"""The character on one printable page."""

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import (
    QFont,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextDocument,
)

from planner.character.plan import Plan
from planner.gui.widgets.prose_writer import ProseWriter
from planner.gui.widgets.theme import LIGHT_COLOURS
from planner.reports.character import character_prose
from planner.rules.hero import Hero

_LAYOUT_WIDTH = 720


def character_pdf(plan: Plan, hero: Hero) -> bytes:
    page = QTextDocument()
    font = QFont()
    font.setPixelSize(13)  # In the layout's own units, which are then scaled to the paper.
    page.setDefaultFont(font)
    ProseWriter(page, font, _LAYOUT_WIDTH, LIGHT_COLOURS).write(character_prose(plan, hero))
    page.setTextWidth(_LAYOUT_WIDTH)
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(f"{hero.race} {hero.role}")
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(16, 16, 16, 16), QPageLayout.Unit.Millimeter)
    with QPainter(writer) as painter:
        # A long list of spells shrinks the page's text; it never makes a second page.
        scale = min(writer.width() / _LAYOUT_WIDTH, writer.height() / page.size().height())
        painter.scale(scale, scale)
        page.drawContents(painter)
    return bytes(buffer.data().data())
