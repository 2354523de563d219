"""Working without a mouse, and sharing out the window's room."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from planner.gui.sheet.splitter import SheetSplitter
from planner.gui.widgets.data_table import DataTable
from tests.gui.touring import pump

pytestmark = pytest.mark.slow


def test_a_spell_is_found_and_ticked_by_keys_alone(player):
    player.press("Ctrl+F")
    QTest.keyClicks(player.window.focusWidget(), "fireb")
    player.press("Return")
    assert player.find("Spells", DataTable).hasFocus()
    assert "fireball" not in player.document.plan.spells
    player.press("Space")
    assert "fireball" in player.document.plan.spells


def test_arrow_keys_read_a_chart(player):
    player.select("Spells", "finger of death")
    chart = player.find("The spell by level")
    chart.setFocus()
    read = []
    for key in ("Right", "Right", "Right", "Left", "Left", "Left"):
        player.press(key)
        read.append(chart.read_out(chart.read_at)[0])
    assert read == ["XL 1", "XL 2", "XL 3", "XL 2", "XL 1", "XL 1"]
    player.press("Tab")
    assert chart.read_at is None


def sheet_width_at(window, width):
    window.resize(width, 900)
    pump()
    return window.sheet.width()


def test_the_sheet_grows_with_the_window_until_its_divider_is_dragged(start):
    window = start().window
    assert sheet_width_at(window, 1280) < sheet_width_at(window, 2400) == sheet_width_at(window, 3000)
    handle = window.findChild(SheetSplitter).handle(1)
    QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=QPoint(1, 50))
    QTest.mouseMove(handle, QPoint(41, 50))
    QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=QPoint(1, 50))
    dragged = window.sheet.width()
    assert sheet_width_at(window, 1600) == dragged
    window.close()
    assert sheet_width_at(start().window, 1500) == dragged
