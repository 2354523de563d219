"""What a box shows is what the plan holds, for every box in the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QSpinBox

from planner.opening import open_file
from tests.gui.touring import pump
from tests.gui.views import all_views, visible
from tests.heroes import example

pytestmark = pytest.mark.slow


def every_box(window):
    seen = set()
    for _ in all_views(window):
        for box in visible(window, QSpinBox):
            if box not in seen and box.isEnabled():
                seen.add(box)
                yield box


def type_into(box, text):
    box.setFocus()
    box.selectAll()
    QTest.keyClick(box, Qt.Key.Key_Delete)
    QTest.keyClicks(box, text)


def test_save_holds_what_was_typed_in_any_box_and_no_box_keeps_a_refused_value(start, tmp_path):
    player, path, changed = start(example()), tmp_path / "plan.spellplan", set()
    document = player.document
    player.window.files.save_to(path)
    for box in every_box(player.window):
        name, plan, first_value = box.accessibleName(), document.plan, box.value()
        for text in (str(min(box.value() + 1, box.maximum())), str(box.maximum()), ""):
            before, shown = document.plan, box.text()
            type_into(box, text)
            QTest.keyClick(box, Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
            typed = box.text()
            assert box.hasAcceptableInput(), (name, text)
            QTest.keyClick(box, Qt.Key.Key_Enter)
            assert open_file(path).plan == document.plan, (name, text)
            document.changed.emit()
            pump()
            assert box.text() == typed, (name, text, shown)
            if document.plan != before:
                changed.add(name)
        document.history.setIndex(0)
        pump()
        assert document.plan == plan
        box.setValue(first_value)  # A page's own box is outside undo, and its maximum can mean long work.
    assert {"Level", "Read on turn"} <= changed
