"""The character card."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from planner.character.plan import plan_of
from planner.planning.present import hero_in
from planner.reports.choices import slot_offer
from planner.reports.tones import Tone
from tests.gui.touring import settle
from tests.heroes import example, hero

pytestmark = pytest.mark.slow


def test_a_hero_is_named_in_one_undo_step(player):
    assert player.find("Name").placeholderText() == "Human Wizard"
    player.type("Name", "Ann <b>of</b> Ys")
    assert (player.document.plan.name, player.find("Name").text()) == ("Ann <b>of</b> Ys",) * 2
    player.press("Ctrl+Z")
    assert (player.document.plan.name, player.find("Name").text()) == ("", "")


def test_a_pip_sets_a_skill_and_a_second_click_takes_it_back(player):
    pips, ranks = player.find("Matter rank"), []
    for pip in (2, 2, 1):
        QTest.mouseClick(pips, Qt.MouseButton.LeftButton, pos=pips.centre_of(pip).toPoint())
        ranks.append(player.document.hero.rank("matter"))
    pips.setFocus()
    player.press("Right")
    assert [*ranks, player.document.hero.rank("matter")] == [2, 1, 0, 1]
    assert player.find("Matter skill").currentText() == "Basic"


def test_only_a_piece_that_raises_a_known_spells_fail_is_marked(player):
    player.pick("Helm", "elven leather")
    player.pick("Suit", "plate mail")
    suit = player.find("Suit")
    assert (suit.mark.text, player.find("Helm").mark.text) == ("metal", "")
    assert suit.accessibleDescription().startswith("It raises the Fail of force bolt from 0 to")
    player.pick("Suit", "nothing")
    assert suit.mark.text == ""


def test_nothing_moves_when_a_loadout_is_added(player):
    def places():
        window = player.window
        shown = [widget for widget in window.findChildren(QWidget) if widget.isVisible() and widget.accessibleName()]
        return {widget: (widget.mapTo(window, QPoint()), widget.size()) for widget in shown}

    settle(player.window)
    before = places()
    player.click("Add a loadout like this one")
    after = places()
    assert [widget.accessibleName() for widget in before if before[widget] != after[widget]] == []


def test_the_bars_follow_hp_and_pw(start):
    player = start(example())
    player.type("HP", 14)
    assert (player.find("HP left").value(), player.find("HP left").maximum()) == (14, 70)
    player.type("Pw", 500)
    assert player.find("Pw left").value() == player.find("Pw left").maximum()


def test_a_condition_shows_while_its_tick_box_is_folded_away(start):
    player = start(plan_of(hero(conditions=["confused"]).build))
    assert "confused" in player.read("Properties")
    assert not player.all_named("confused")


def test_a_previews_colour_follows_its_words():
    plan = example("dNetHack")
    tones = set()
    for slot in ("suit", "cloak", "wielded"):
        offer = slot_offer(plan, hero_in(plan), slot, 0)
        for choice in offer.table.records[:60]:
            for span in (*offer.table.columns[-1].cell(choice).spans, *offer.preview(choice).spans):
                if span.text.endswith("%"):
                    before, _, after = span.text.removesuffix("%").split()[-3:]
                    assert span.tone == (Tone.GOOD if int(after) < int(before) else Tone.BAD), span.text
                    tones.add(span.tone)
    assert tones == {Tone.GOOD, Tone.BAD}


def test_the_wielded_picker_opens_on_what_helps(start):
    player = start(example("NetHack 5.0"))
    player.open_picker("Wielded")
    names = list(player.rows("Wielded choices"))
    assert names[3:5] == ["Helps you cast", "quarterstaff"]
    assert names.index("Everything else") + 1 == names.index("agate")
    player.press("Escape")
