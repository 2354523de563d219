"""The dialog for a new character from game text."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QWidget

from planner.game_text import import_text, screens_in
from planner.gui.dialogs.import_preview import ImportDialog
from tests.game_text.samples import played
from tests.gui.player import text_of

pytestmark = pytest.mark.slow

WIZARD = played("slashem-0.0.7-wizard-elf")


def opened(qtbot, text):
    dialog = ImportDialog(screens_in(text))
    qtbot.addWidget(dialog)
    dialog.show()
    return settled(qtbot, dialog)


def settled(qtbot, dialog):
    qtbot.waitUntil(lambda: not dialog.is_busy, timeout=60_000)
    return dialog


def named(dialog, name):
    (widget,) = (
        child for child in dialog.findChildren(QWidget) if name in (child.accessibleName(), child.objectName())
    )
    return widget


def read(dialog, name):
    return text_of(named(dialog, name))


def pick(picker, label):
    QTest.keyClick(picker, Qt.Key.Key_Shift)  # Qt is given the list when the player first comes to it.
    picker.setCurrentIndex(index := picker.findText(label, Qt.MatchFlag.MatchStartsWith))
    picker.activated.emit(index)


def test_it_leads_with_the_character_and_enter_accepts(qtbot):
    dialog = opened(qtbot, WIZARD)
    assert read(dialog, "Character") == "A level 12 elven Wizard in SLASH'EM 0.0.7E7F3"
    assert read(dialog, "Result") == "It matches your game in AC and Fail. The game is a guess."
    assert "+2 robe of power" in read(dialog, "Import details")
    qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
    assert dialog.result() == QDialog.DialogCode.Accepted
    assert dialog.plan() == import_text(WIZARD).plan


def test_nothing_can_be_opened_while_the_search_runs_and_escape_stops_it(qtbot):
    dialog = ImportDialog(screens_in(WIZARD))
    qtbot.addWidget(dialog)
    dialog.show()
    assert (dialog.is_busy, named(dialog, "Open this character").isEnabled()) == (True, False)
    qtbot.keyClick(dialog, Qt.Key.Key_Escape)
    assert (dialog.is_busy, dialog.isVisible()) == (False, False)


def test_figures_that_differ_are_shown_and_markup_stays_text(qtbot):
    dialog = opened(qtbot, WIZARD.replace("body       36%", "body       37%").replace("ring of", "tutu<b>x</b> of", 1))
    assert "differ" in read(dialog, "Result")
    assert "the game shows 37%" in read(dialog, "Import details")
    assert "tutu<b>x</b>" in read(opened(qtbot, WIZARD.replace("robe of power", "tutu<b>x</b>")), "Import details")


def test_the_game_is_asked_only_where_the_text_does_not_name_it(qtbot):
    assert not named(opened(qtbot, played("evilhack-infidel-dumplog")), "Game").isVisible()
    dialog = opened(qtbot, WIZARD)
    pick(named(dialog, "Game"), "SLASH'EM 0.0.8")
    assert settled(qtbot, dialog).plan().character.game == "slashem-0.0.8"


def test_a_game_in_which_the_text_means_nothing_cannot_be_opened(qtbot):
    dialog = opened(qtbot, "a - flame sphere  1  matter  0%")
    pick(named(dialog, "Game"), "NetHack 3.4")
    assert "holds no character" in read(settled(qtbot, dialog), "Result")
    assert not named(dialog, "Open this character").isEnabled()


def test_another_hero_that_fits_can_be_chosen_and_stays_chosen(qtbot):
    text = played("slashem-0.0.7-cavewoman-dwarf-unidentified")
    dialog = opened(qtbot, text)
    pick(named(dialog, "Which fits your hero"), "Dwarven Caveman")
    assert "dwarven Cave" in read(dialog, "Character")
    assert import_text(text, into=dialog.plan()).plan.character.race == "dwarf"
