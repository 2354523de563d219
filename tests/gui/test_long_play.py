"""A seeded walk through every control, since some faults show only after many different actions."""

import gc
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QDialog, QSpinBox, QTabBar

from planner.formats.plan_file import write_plan
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.picker_popup import PickerPopup
from planner.gui.widgets.tab_order import stops
from planner.gui.widgets.tick_list import TickList
from planner.opening import plan_from
from tests.gui.touring import settle
from tests.heroes import example

pytestmark = pytest.mark.slow


def use(chance, widget):
    if isinstance(widget, QTabBar):
        widget.setCurrentIndex(chance.choice([index for index in range(widget.count()) if widget.isTabVisible(index)]))
    elif isinstance(widget, QSpinBox):
        widget.setValue(chance.choice((widget.minimum(), widget.maximum(), widget.value() + 1, chance.randint(1, 30))))
    elif isinstance(widget, QComboBox):
        widget.showPopup()
        popup = QApplication.activePopupWidget()
        view = popup.table if isinstance(popup, PickerPopup) else widget.view()
        view.setCurrentIndex(view.model().index(chance.randrange(view.model().rowCount()), 0))
        QTest.keyClick(popup.search if isinstance(popup, PickerPopup) else view, Qt.Key.Key_Return)
    elif isinstance(widget, DataTable):
        widget.sort_on(chance.randrange(widget.model().columnCount())) if widget.isSortingEnabled() else None
        widget.setCurrentIndex(widget.model().index(chance.randrange(widget.model().rowCount() or 1), 0))
        QTest.keyClick(widget, Qt.Key.Key_Space)
    elif isinstance(widget, TickList):
        widget.menu().aboutToShow.emit()
        chance.choice(widget.menu().actions()).trigger()
    elif isinstance(widget, QAbstractButton):
        widget.click()


def play(player, chance, steps):
    window = player.window
    for step in range(steps):
        dialog = next((dialog for dialog in window.findChildren(QDialog) if dialog.isVisible()), None)
        if step % 12 == 0:
            window.pages.row.setCurrentIndex(chance.randrange(window.pages.row.count()))
            settle(window)
        place = dialog or chance.choice((window, window.pages, window.pages))
        use(chance, chance.choice([widget for widget in stops(place) if widget.isEnabled()]))
        if dialog and chance.random() < 0.4:
            dialog.close()
        elif not dialog and chance.random() < 0.1:
            chance.choice((player.document.history.undo, player.document.history.redo, gc.collect))()
            window.focusNextPrevChild(True)
            window.resize(chance.choice((640, 1280)), 720)
        settle(window)  # Or else the machine's speed would decide which controls the next step finds.
        yield player.document.plan


@pytest.mark.parametrize("seed", range(3))
def test_no_run_of_actions_breaks_the_window_or_the_plan(start, seed):
    for plan in play(start(example()), Random(seed), 150):
        assert plan_from(write_plan(plan).decode())[0] == plan
