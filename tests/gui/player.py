"""Drives the window as a player does: by what things are called, with real clicks and keys."""

from PySide6.QtCore import QPoint, Qt, QThread, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QTabBar, QTextEdit, QWidget

from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.labels import Sentence
from planner.gui.widgets.picker_popup import PickerPopup
from planner.reports.places import Side
from tests.gui.touring import pump, settle

LEFT = Qt.MouseButton.LeftButton


def text_of(widget):
    """What a label or a view of prose says; for a card or a list of advice, all that its labels say."""
    if isinstance(widget, Sentence):
        return widget.paragraph.text
    if isinstance(widget, QLabel):
        return widget.text()
    if isinstance(widget, QTextEdit):
        return widget.toPlainText()
    parts = [each for each in widget.findChildren(QWidget) if isinstance(each, QLabel | QTextEdit)]
    return " ".join(text_of(each) for each in parts if each.isVisible())


class Player:
    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.document = qtbot, window, window.document
        self.actions = 0
        self._unanswered, self._answers = None, []
        watchdog = QTimer(window, interval=3_000)
        watchdog.timeout.connect(self._dismiss_unanswered)
        watchdog.start()

    def _dismiss_unanswered(self):
        """So that a dialog which no test expects fails the test, and does not hang it."""
        seen, self._unanswered = self._unanswered, QApplication.activeModalWidget()
        is_stuck = QThread.currentThread().loopLevel() > 0 and not any(self._answers)
        if is_stuck and seen is not None and seen is self._unanswered and not getattr(seen, "is_busy", False):
            seen.reject()

    def find(self, name, kind=QWidget):
        found = self.all_named(name, kind)
        assert len(found) == 1, f"{len(found)} visible widgets are called {name!r}"
        return found[0]

    def all_named(self, name, kind=QWidget):
        settle(self.window)
        return [
            w for w in self.window.findChildren(kind) if name in (w.accessibleName(), w.objectName()) and w.isVisible()
        ]

    def _acted(self):
        self.actions += 1
        settle(self.window)

    def click(self, name):
        button = self.find(name, QAbstractButton)
        QTest.mouseClick(button, LEFT, pos=QPoint(8, button.height() // 2))
        self._acted()

    def open(self, place):
        """Clicks through to a `Page` or a `Side`, skipping what is open already."""
        page = place.page if isinstance(place, Side) else place
        if self.window.page != page:
            self._click_choice(self.window.pages.row, page)
        if isinstance(place, Side) and self.window.pages.view.side != place:
            self._click_choice(self.window.pages.view.switch, place)

    def _click_choice(self, switch, value):
        QTest.mouseClick(switch, LEFT, pos=switch.tabRect(switch.values.index(value)).center())
        self._acted()

    def tab(self, title):
        """Clicks a choice of any switch in view, by its label."""
        settle(self.window)
        bars = [bar for bar in self.window.findChildren(QTabBar) if bar.isVisible()]
        bar, index = next(
            (bar, i) for bar in bars for i in range(bar.count()) if bar.tabText(i) == title.replace("&", "&&")
        )
        QTest.mouseClick(bar, LEFT, pos=bar.tabRect(index).center())
        self._acted()

    def type(self, name, text):
        field = self.find(name)
        field.setFocus()
        field.selectAll()
        QTest.keyClicks(field, str(text))
        QTest.keyClick(field, Qt.Key.Key_Enter)
        self._acted()

    def open_picker(self, name):
        QTest.mouseClick(self.find(name), LEFT)
        pump()
        return QApplication.activePopupWidget()

    def pick(self, name, text):
        picker, popup = self.find(name), self.open_picker(name)
        if isinstance(popup, PickerPopup):
            QTest.keyClicks(popup.search, text)
            QTest.keyClick(popup.search, Qt.Key.Key_Return)
        else:
            assert picker.findText(text) >= 0
            picker.view().setCurrentIndex(picker.model().index(picker.findText(text), 0))
            QTest.keyClick(picker.view(), Qt.Key.Key_Return)
        self._acted()

    def choose_from_menu(self, name, text):
        menu = self.find(name).menu()
        menu.popup(QPoint())
        QTest.mouseClick(
            menu, LEFT, pos=menu.actionGeometry(next(a for a in menu.actions() if a.text() == text)).center()
        )
        self._acted()

    def press(self, keys):
        self.window.activateWindow()
        pump()
        QTest.keySequence(self.window.focusWidget() or self.window, QKeySequence(keys))
        self._acted()

    def rows(self, table):
        """What the model displays: each row as a dict by heading, under the text of its first cell."""
        model = self.find(table, DataTable).model()
        columns = range(model.columnCount())
        titles = [model.headerData(column, Qt.Orientation.Horizontal).replace("\n", " ") for column in columns]
        cells = [[model.index(row, column).data() for column in columns] for row in range(model.rowCount())]
        return {row[0]: dict(zip(titles, row, strict=True)) for row in cells}

    def select(self, table, first_cell, *, tick=False):
        view = self.find(table, DataTable)
        model = view.model()
        index = next(model.index(row, 0) for row in range(model.rowCount()) if model.index(row, 0).data() == first_cell)
        view.scrollTo(index)
        area = view.visualRect(index)
        QTest.mouseClick(
            view.viewport(), LEFT, pos=QPoint(area.left() + 10 if tick else area.right() - 4, area.center().y())
        )
        self._acted()

    def sort(self, table, heading):
        view = self.find(table, DataTable)
        header = view.horizontalHeader()
        column = [each.title.replace("\n", " ") for each in view.rows.table.columns].index(heading)
        middle = header.sectionViewportPosition(column) + header.sectionSize(column) // 2
        QTest.mouseClick(header.viewport(), LEFT, pos=QPoint(middle, 5))
        self._acted()

    def read(self, name):
        """Of sentences, with all spacing as one space; nothing if they are hidden."""
        shown = self.all_named(name)
        return " ".join(" ".join(filter(None, map(text_of, shown))).split())

    def click_first(self, text):
        """Of several buttons with this text, the one that is highest on the page."""
        settle(self.window)
        buttons = [b for b in self.window.findChildren(QAbstractButton) if b.isVisible() and b.text() == text]
        QTest.mouseClick(min(buttons, key=lambda button: button.mapTo(self.window, QPoint()).y()), LEFT)
        self._acted()

    def answer(self, *answers):
        """For the dialogs that open next: a button's text, or something to type. Gives a list of what they said."""
        said, waiting, dialogs = [], list(answers), []
        self._answers.append(waiting)

        def respond():
            dialog = QApplication.activeModalWidget()
            if dialog is None or getattr(dialog, "is_busy", False):
                return
            dialogs.append(dialog)  # Its children's wrappers live only as long as its own.
            answer = waiting.pop(0)
            if not waiting:
                timer.stop()
            said.append(dialog.text() if hasattr(dialog, "text") else dialog.windowTitle())
            buttons = [b for b in dialog.findChildren(QAbstractButton) if b.text().replace("&", "") == answer]
            if buttons:
                QTimer.singleShot(0, lambda: QTest.mouseClick(buttons[0], LEFT))
            else:
                field = next(line for line in dialog.findChildren(QLineEdit) if line.isVisible())
                field.setText(str(answer))
                QTimer.singleShot(0, lambda: QTest.keyClick(field, Qt.Key.Key_Return))

        timer = QTimer(self.window, interval=20)
        timer.timeout.connect(respond)
        timer.start()
        return said
