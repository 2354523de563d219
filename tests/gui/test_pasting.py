"""Pasting the game's screens into the window."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from planner.gui.dialogs.reference import show_prose
from planner.gui.shell import clipboard, files
from planner.gui.widgets.prose_view import ProseView
from planner.planning.starting import starting_plan
from planner.reports.places import Page
from planner.reports.prose import Paragraph
from tests.game_text.test_following_up import FIRST, GLOVED, PACK, SKILLS, WHO, can_be, menu, pack, status
from tests.gui.touring import pump, settle

pytestmark = pytest.mark.slow
MATCH, DIFFERENCE = "Match with the game", "Difference from the game"


def paste(player, text):
    QGuiApplication.clipboard().setText(text)
    player.press("Ctrl+V")
    assert QApplication.activeModalWidget() is None


def come_back(player):
    QApplication.sendEvent(player.window, QEvent(QEvent.Type.ActivationChange))
    settle(player.window)


def test_the_first_paste_opens_its_hero_and_says_what_is_not_seen(player):
    paste(player, status())
    assert player.read("Paste result").startswith("This is a level 8 human Wizard in ")
    assert player.read("Not seen yet") == "Not seen yet: inventory (i), spells (+), skills (#enhance), race (Ctrl+X)"
    paste(player, WHO + pack(*PACK) + SKILLS)
    assert player.read("Not seen yet") == "Not seen yet: spells (+)"


def test_a_paste_that_agrees_applies_at_once_and_can_be_undone(start):
    player = start(FIRST)
    paste(player, menu() + status(250))
    assert (player.read("Paste result"), player.read(MATCH)) == (
        "Updated from the game.",
        "✓ Matches the game on turn 250",
    )
    player.click("Undo")
    assert (player.document.plan, player.read("Paste result")) == (FIRST, "")


def test_a_difference_stays_in_view_until_its_cause_is_pressed(start):
    player = start(FIRST)
    paste(player, menu("gauntlets of power") + status(200, ac=8, strength="18/**"))
    player.type("Pw", "5")
    assert "AC is 8 there and 9 here" in player.read(DIFFERENCE)
    player.click("I put on the black gloves")
    assert (player.read(DIFFERENCE), player.read(MATCH)) == ("", "✓ Matches the game on turn 200")
    assert player.document.hero.in_slot("gloves").name == "gauntlets of power"
    assert QApplication.focusWidget() is player.window


def test_a_what_if_raises_no_banner(start):
    player = start(FIRST)
    player.type("Level", "20")
    assert (player.read(DIFFERENCE), player.read(MATCH)) == ("", "Changed since you saw the game. Go back")


def test_another_hero_is_asked_about_first(start):
    player = start(FIRST)
    said = player.answer("Open this character")
    paste(player, status(name="Bob"))
    assert (said, player.document.plan.name) == (["A new character from the game"], "Bob")


def test_an_unidentified_piece_shows_its_range_and_can_be_ruled_on(start):
    player = start(FIRST)
    paste(player, menu() + status())
    paste(player, GLOVED)
    assert "if the black gloves are gauntlets of power. Press +" in player.read("Warnings")
    player.click("Gloves: B/U/C, erosion and more")
    player.click("gauntlets of power")
    assert "gauntlets of power" not in can_be(player.document.plan, "black gloves")
    assert player.read("Warnings") == ""
    player.click("gauntlets of power")
    assert "gauntlets of power" in can_be(player.document.plan, "black gloves")
    QApplication.activeModalWidget().reject()


def test_the_selection_is_used_by_a_middle_click_and_when_the_clipboard_has_no_character(start, monkeypatch):
    monkeypatch.setattr(clipboard, "has_selection", lambda: True)
    player = start(FIRST)
    monkeypatch.setattr(files, "selected_text", lambda: status(300))
    paste(player, "What is for dinner?")
    assert player.document.plan.character.turn == 300
    monkeypatch.setattr(clipboard, "selected_text", lambda: status(400))
    QTest.mouseClick(player.window.windowHandle(), Qt.MouseButton.MiddleButton, pos=QPoint(600, 300))
    pump()
    settle(player.window)
    assert player.document.plan.character.turn == 400


def test_the_clipboard_is_read_on_coming_back_only_if_asked_and_only_for_game_text(start):
    player = start(FIRST)
    QGuiApplication.clipboard().setText(status(300))
    come_back(player)
    assert player.document.plan == FIRST
    player.window.clipboard.set_reads_on_activation(True)
    come_back(player)
    assert player.document.plan.character.turn == 300
    player.click("Undo")
    come_back(player)
    for text in ("my password", '{"role": "Priest"}', status(name="Bob")):
        QGuiApplication.clipboard().setText(text)
        come_back(player)
        assert (player.document.plan, player.read("Message")) == (FIRST, "")
    assert "another hero" in player.read("Paste result")
    assert start(starting_plan()).window.clipboard.reads_on_activation


def test_gear_that_only_stands_in_is_not_called_a_match(player):
    paste(player, status())
    assert "gear are guesses" in player.read("Paste result")
    assert player.read(MATCH) == "⚠ The gear below is only a guess"
    paste(player, WHO + pack(*PACK))
    assert player.read(MATCH).startswith("✓ Matches the game")


def test_a_book_is_not_called_missing_before_the_inventory_is_seen(player):
    paste(player, menu() + status())
    player.open(Page.PLAY)
    assert "No book for it has been seen yet." in player.read("Suggestions")
    paste(player, pack(*PACK))
    assert "has been seen yet" not in player.read("Suggestions")


def test_a_long_report_opens_at_its_top(player):
    show_prose(player.window, "Long", [Paragraph("A line.")] * 200)
    bar = player.find("Long", ProseView).verticalScrollBar()
    assert (bar.value(), bar.maximum() > 0) == (0, True)


def test_spells_are_not_called_unknown_before_their_menu_is_seen(player):
    paste(player, WHO + pack(*PACK) + "Spellbooks\nz - a blessed spellbook of light\n" + status())
    player.open(Page.PLAY)
    assert player.read("No spells").startswith("The game has not shown your spells yet.")
    assert player.read("Suggestions").startswith("Nothing needs doing.")
    paste(player, menu() + status())
    assert "You have the book of light" in player.read("Suggestions")
