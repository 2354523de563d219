"""A picker's open list: a filter, a sortable table, and a preview of the entry under the pointer."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QPoint, QRect, Qt
from PySide6.QtGui import QCursor, QHideEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.inputs import Search
from planner.gui.widgets.labels import Sentence
from planner.gui.widgets.layouts import column
from planner.gui.widgets.theme import colours, em
from planner.reports.offer import Choice, Offer

_MOST_ROWS = 14


class PickerPopup(QFrame):
    def __init__(self, picker: QWidget, offer: Offer, current: object, on_pick: Callable[[Choice], None]) -> None:
        super().__init__(picker, Qt.WindowType.Popup)
        self._picker, self._offer, self._on_pick = picker, offer, on_pick
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        self.table = DataTable(f"{offer.table.title} choices", self._preview)
        self.table.horizontalHeader().setVisible(len(offer.table.columns) > 1)
        self.table.setMouseTracking(True)
        self.table.entered.connect(self._point_at)
        self.table.clicked.connect(self._pick_at)
        self.search = Search("Type to filter", self._filter, self.table)
        self.preview = Sentence()
        self.preview.setObjectName("Preview")
        self.preview.setFixedHeight(em(3.7))
        self.setLayout(column(self.search, (self.table, 1), self.preview, margin=0.5))
        self.preview.setVisible(offer.preview is not None)
        records = offer.table.records
        self.table.show_table(offer.table, next((choice for choice in records if choice.value == current), records[0]))
        self._preview(self.table.selected)

    def open(self, typed: str) -> None:
        size = self.table.natural_size(min(len(self.table.rows.lines), _MOST_ROWS))
        header = 0 if self._offer.preview else self.table.horizontalHeader().sizeHint().height()
        height = size.height() - header + em(8.1 if self._offer.preview else 3.7)
        screen = self._picker.screen().availableGeometry()
        width = min(max(size.width() + em(1.2), self._picker.width()), screen.width())
        place = QRect(self._picker.mapToGlobal(QPoint(0, self._picker.height())), size)
        place.setWidth(width)
        place.setHeight(min(height, screen.height()))
        place.moveRight(min(place.right(), screen.right()))
        place.moveBottom(min(place.bottom(), screen.bottom()))
        self.setGeometry(place)
        self.show()
        self.table.scrollTo(self.table.currentIndex())
        self.search.setFocus()
        self.search.setText(typed)

    def _filter(self) -> None:
        self.table.show_table(self._offer.table.matching(self.search.text()))
        self.table.select_best_match(self.search.text())
        self._preview(self.table.selected)

    def _preview(self, choice: Choice | None) -> None:
        self.preview.show_text(self._offer.preview(choice) if choice and self._offer.preview else "")

    def _point_at(self, index: QModelIndex) -> None:
        if self.table.rows.record_at(index.row()) is not None:
            self.table.setCurrentIndex(index)

    def _pick_at(self, index: QModelIndex) -> None:
        if (choice := self.table.rows.record_at(index.row())) is not None:
            self.close()
            self._on_pick(choice)

    def hideEvent(self, event: QHideEvent) -> None:
        """Qt does not tell the picker that the pointer left it while this was open, so it would stay lit."""
        is_under = self._picker.rect().contains(self._picker.mapFromGlobal(QCursor.pos()))
        self._picker.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, is_under)
        self._picker.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colours().base)
            painter.setPen(colours().edge)
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.table.selected:
            self._pick_at(self.table.currentIndex())
