"""The player's guide and the pages that it links to, read from the Markdown that ships with the planner."""

import re
from itertools import product
from typing import Any

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QImage, QTextBlock, QTextCursor, QTextDocument, QTextFrameFormat, QTextTable
from PySide6.QtWidgets import QDialog, QFrame, QTextBrowser, QWidget

from planner.catalog.resources import DOCS
from planner.gui.widgets.cards import Card
from planner.gui.widgets.inputs import button
from planner.gui.widgets.layouts import column, row
from planner.gui.widgets.theme import colours, em

GUIDE = "guide.md"
_WIDTH = 58  # In lines of text.


def _anchor_of(heading: str) -> str:
    """As GitHub makes it, since the same links are read there."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


class _Manual(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.name = GUIDE
        self.setAccessibleName("Guide")
        self.setFrameShape(QFrame.Shape.NoFrame)
        # If it came and went, each page would be laid out too wide at first, and keep a sideways scroll bar.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setOpenLinks(False)
        self.anchorClicked.connect(self._follow)

    def _follow(self, link: QUrl) -> None:
        if link.isRelative():
            self.show_file(link.path() or self.name, link.fragment())
        else:
            QDesktopServices.openUrl(link)

    def show_file(self, name: str, anchor: str = "") -> None:
        self.name = name
        try:
            self.setMarkdown((DOCS / name).read_text("utf-8"))
        except OSError:
            self.setPlainText(f"{name} does not come with the planner. It is in the planner's source.")
        self._space_out()
        block = next((each for each in self._headings() if _anchor_of(each.text()) == anchor), None)
        top = self.document().documentLayout().blockBoundingRect(block).top() if block else 0
        self.verticalScrollBar().setValue(round(top))

    def _blocks(self) -> list[QTextBlock]:
        return [self.document().findBlockByNumber(number) for number in range(self.document().blockCount())]

    def _headings(self) -> list[QTextBlock]:
        return [block for block in self._blocks() if block.blockFormat().headingLevel()]

    def _space_out(self) -> None:
        """Qt sets Markdown with no room between its lines, headings or table cells."""
        editing = QTextCursor(self.document())
        editing.beginEditBlock()
        for block in self._blocks():
            look, cursor = block.blockFormat(), QTextCursor(block)
            look.setLineHeight(em(0.25), look.LineHeightTypes.LineDistanceHeight.value)
            look.setNonBreakableLines(False)
            if not cursor.currentTable():
                look.setTopMargin(em(1.5 if look.headingLevel() else 0.2 if block.textList() else 0.6))
            cursor.setBlockFormat(look)
        for frame in self.document().rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                table = frame.format()
                table.setCellPadding(em(0.35))
                table.setBorder(0)
                frame.setFormat(table)
                self._rule_rows(frame)
        editing.endEditBlock()

    def _rule_rows(self, table: QTextTable) -> None:
        for row_number, column_number in product(range(table.rows()), range(table.columns())):
            cell = table.cellAt(row_number, column_number)
            look = cell.format().toTableCellFormat()
            look.setBottomBorder(1)
            look.setBottomBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
            look.setBottomBorderBrush(colours().line)
            cell.setFormat(look)

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        """Pictures are shrunk to the width of the text."""
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return None
        image, ratio = QImage(str(DOCS / QUrl(name).path())), self.devicePixelRatioF()
        if image.isNull():
            return None
        width = round(min(self.window().width() - em(6), image.width()) * ratio)
        image = image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        image.setDevicePixelRatio(ratio)
        return image


class GuideWindow(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Spell Planner guide")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.manual = _Manual()
        foot = row(button("Back to the guide", lambda: self.manual.show_file(GUIDE)), None, button("Close", self.close))
        self.setLayout(column((Card("", self.manual), 1), foot, margin=0.7))
        self.resize(QSize(em(_WIDTH), em(48)).boundedTo(self.screen().availableSize()))
        self.manual.show_file(GUIDE)


def show_guide(parent: QWidget) -> None:
    guide = parent.findChild(GuideWindow) or GuideWindow(parent)
    guide.show()
    guide.raise_()
    guide.activateWindow()
