from typing import TypeVar

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QLabel, QProgressBar, QPushButton, QRadioButton, QTextEdit, QWidget
from pytestqt.qtbot import QtBot

from planner.catalog.errors import InputError
from planner.character.plan import Plan
from planner.game_text import import_text
from planner.gui.dialogs.import_preview import ImportDialog
from planner.planning.edits import rename_loadout
from planner.planning.starting import starting_plan
from tests.game_text.samples import played

W = TypeVar("W", bound=QWidget)
WIZARD = played("slashem-0.0.7-wizard-elf")


def opened(qtbot: QtBot, text: str, plan: Plan | None = None) -> ImportDialog:
    dialog = ImportDialog(text, plan or starting_plan(), None)
    qtbot.addWidget(dialog)
    dialog.show()
    return settled(qtbot, dialog)


def settled(qtbot: QtBot, dialog: ImportDialog) -> ImportDialog:
    qtbot.waitUntil(lambda: not dialog.is_busy, timeout=60_000)
    return dialog


def named(dialog: QDialog, kind: type[W], name: str) -> W:
    (widget,) = (child for child in dialog.findChildren(kind) if name in (child.accessibleName(), child.objectName()))
    return widget


def answer(dialog: QDialog) -> str:
    return named(dialog, QLabel, "Result").text()


def details(dialog: QDialog) -> str:
    return named(dialog, QTextEdit, "Import details").toPlainText()


def test_it_leads_with_the_answer_and_enter_accepts(qtbot: QtBot) -> None:
    dialog = opened(qtbot, WIZARD)
    assert answer(dialog) == "A level 12 elven Wizard in SLASH'EM 0.0.7E7F3. It matches your game in AC and Fail."
    assert "+2 robe of power" in details(dialog)
    assert not named(dialog, QRadioButton, "Update the open plan").isEnabled()
    games = named(dialog, QComboBox, "Game")
    games.setFocus()
    qtbot.keyClick(games, Qt.Key.Key_Return)
    assert dialog.result() == QDialog.DialogCode.Accepted
    assert dialog.plan() == import_text(WIZARD).plan


def test_nothing_can_be_imported_while_the_search_runs(qtbot: QtBot) -> None:
    dialog = opened(qtbot, WIZARD)
    games = named(dialog, QComboBox, "Game")
    qtbot.keyClick(games, Qt.Key.Key_Down)
    qtbot.keyClick(games, Qt.Key.Key_Return)
    assert (dialog.is_busy, dialog.isVisible(), details(dialog)) == (True, True, "")
    assert named(dialog, QProgressBar, "Searching").isVisible()
    assert "SLASH'EM 0.0.8" in answer(settled(qtbot, dialog))
    assert not named(dialog, QProgressBar, "Searching").isVisible()


def test_the_preview_opens_before_its_search_and_escape_stops_it(qtbot: QtBot) -> None:
    dialog = ImportDialog(WIZARD, starting_plan(), None)
    qtbot.addWidget(dialog)
    dialog.show()
    assert dialog.is_busy
    qtbot.keyClick(dialog, Qt.Key.Key_Escape)
    assert (dialog.is_busy, dialog.isVisible()) == (False, False)


def test_enter_accepts_straight_after_the_search(qtbot: QtBot) -> None:
    dialog = opened(qtbot, WIZARD)
    qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
    assert dialog.result() == QDialog.DialogCode.Accepted


def test_figures_that_differ_are_shown(qtbot: QtBot) -> None:
    dialog = opened(qtbot, WIZARD.replace("body       36%", "body       37%"))
    assert "1 figure differs from your game" in answer(dialog)
    assert "the game shows 37%, and the planner works out 36%" in details(dialog)


def test_the_game_is_asked_only_where_the_text_does_not_name_it(qtbot: QtBot) -> None:
    assert not named(opened(qtbot, played("evilhack-infidel-dumplog")), QComboBox, "Game").isVisible()
    dialog = opened(qtbot, WIZARD)
    games = named(dialog, QComboBox, "Game")
    qtbot.keyClick(games, Qt.Key.Key_Down)
    assert games.isVisible()
    assert settled(qtbot, dialog).plan().character.game == "slashem-0.0.8"


def test_a_game_in_which_the_text_means_nothing_cannot_be_imported(qtbot: QtBot) -> None:
    dialog = opened(qtbot, "a - flame sphere  1  matter  0%")
    games = named(dialog, QComboBox, "Game")
    games.setCurrentIndex(games.findData("nethack-3.4"))
    assert "holds no character" in answer(settled(qtbot, dialog))
    assert not named(dialog, QPushButton, "Import").isEnabled()


def test_a_reading_can_be_chosen(qtbot: QtBot) -> None:
    dialog = opened(qtbot, played("slashem-0.0.7-cavewoman-dwarf-unidentified"))
    readings = named(dialog, QComboBox, "Reading")
    readings.setCurrentIndex(readings.findText("Dwarven Caveman"))
    assert dialog.plan().character.race == "dwarf"
    assert "dwarven Caveman" in answer(dialog)
    assert "The text does not show the race." in answer(dialog)


def test_the_same_character_can_update_the_plan_or_start_afresh(qtbot: QtBot) -> None:
    dialog = opened(qtbot, WIZARD, rename_loadout(import_text(WIZARD).plan, "Mine"))
    assert dialog.plan().loadout.name == "Mine"
    named(dialog, QRadioButton, "Make a new character").click()
    assert settled(qtbot, dialog).plan().loadout.name == "Now"
    assert not dialog.updates_open_plan
    named(dialog, QRadioButton, "Update the open plan").click()
    assert settled(qtbot, dialog).plan().loadout.name == "Mine"
    assert dialog.updates_open_plan


def test_pasted_markup_stays_text(qtbot: QtBot) -> None:
    dialog = opened(qtbot, WIZARD.replace("robe of power", "tutu<b>x</b>"))
    assert "tutu<b>x</b>" in details(dialog)


def test_text_with_no_character_is_refused_before_a_dialog_exists(qtbot: QtBot) -> None:
    parent = QWidget()
    qtbot.addWidget(parent)
    with pytest.raises(InputError, match="holds no character"):
        ImportDialog("hello", starting_plan(), parent)
    assert parent.children() == []
