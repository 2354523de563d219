"""Signs and traps that the recorded games do not show."""

import pytest

from planner.catalog.catalog import game_titles
from planner.catalog.errors import InputError
from planner.live.events import Event, Kind
from planner.live.follower import Follower
from planner.live.tracking.signs import games_welcoming, signs_of
from planner.live.view import question_text
from tests.live.recorded import followed, frames_of
from tests.live.staged import HERO, Stage

KEENER = "Your knowledge of that spell is keener."
CLOAK = "b - an uncursed +0 cloak of magic resistance (being worn)"


def cast(stage, spell, cost=5):
    stage.spell_menu(choice=spell)
    stage.status(pw=stage.figures["pw"] - cost)
    stage.wait(1)


@pytest.mark.parametrize("game", game_titles())
def test_each_game_has_a_welcome_that_names_it(game):
    assert game in games_welcoming(signs_of(game).welcome.replace("'?", ""))


@pytest.mark.parametrize("kind", Kind)
def test_each_event_has_a_sentence(kind):
    assert Event(1, kind, 1, ("light",)).sentence.endswith(".")


def test_a_game_with_no_signs_says_so():
    assert "status lines and menus" in signs_of("unheard-of").unseen[0]


def test_an_answer_narrows_the_ranges_through_all_that_came_after():
    stage = Stage()
    stage.inventory(CLOAK)
    stage.read("jk", KEENER)
    cast(stage, "light")
    assert stage.memory == {"force bolt": (9994, 19994), "light": (10494, 20494), "healing": (9994, 9994)}
    (question,) = stage.view.questions
    assert question_text(question) == "Which book did you reread on turn 6?"
    with pytest.raises(InputError):
        stage.follower.answer(question.id, "healing")
    stage.follower = Follower.restored(stage.follower.saved())
    stage.follower.answer(question.id, "light")
    assert stage.memory == {"force bolt": (9994, 9994), "light": (20494, 20494), "healing": (9994, 9994)}
    assert not stage.view.questions
    assert stage.sentences(2) == ["Reread the book of light.", "Cast light."]


def test_questions_can_be_answered_in_any_order_and_are_bounded():
    stage = Stage()
    stage.inventory(CLOAK)
    for _ in range(2):
        stage.read("jk", KEENER)
    first, second = stage.view.questions
    stage.follower.answer(second.id, "light")
    assert stage.memory["light"] == (19990, 29990)
    stage.follower.answer(first.id, "force bolt")
    assert stage.memory["light"] == stage.memory["force bolt"] == (19990, 19990)
    for _ in range(20):
        stage.read("jk", KEENER)
    assert len(stage.view.questions) == 12


def test_a_book_of_an_unseen_pack_can_be_any_spell():
    stage = Stage()
    stage.read("jk", KEENER)
    assert set(stage.memory.values()) == {(9995, 19995)}


def test_a_book_that_has_taught_a_spell_can_refresh_it():
    stage = Stage()
    stage.inventory(CLOAK, books=["light"])
    stage.say("q - a silver spellbook.")
    stage.read("jq", 'You add the "dig" spell to your repertoire.')
    stage.read("jq", KEENER)
    assert stage.memory["dig"] == (9995, 19995)
    assert stage.view.letters["dig"] == "d"


def test_a_hidden_reading_may_have_done_nothing():
    stage = Stage()
    stage.inventory(CLOAK, books=["light"])
    stage.say("What do you want to read? [j or ?*] ")
    stage.say_and_skip("The words on the page seem to glow faintly.")
    stage.wait(9)
    stage.say("Count: 20")
    assert stage.memory["light"] == (9991, 19991)
    stage.follower.answer(stage.view.questions[0].id, None)
    assert stage.memory["light"] == (9991, 9991)


def test_a_long_study_may_add_twenty_a_step():
    stage = Stage()
    stage.inventory(CLOAK, books=["light"])
    stage.say("What do you want to read? [j or ?*] ", "Study for at least 100 turns? [yn] (n) y")
    stage.say("You begin to memorize the runes.")
    stage.wait(100)
    stage.say(KEENER)
    assert stage.memory["light"] == (19900, 21900)


@pytest.mark.parametrize(("fall", "gained"), [(5, 500), (2, 0)])
def test_a_hidden_failure_shows_as_half_the_pw(fall, gained):
    stage = Stage()
    stage.wait(9500)
    stage.spell_menu(choice="light")
    stage.say_and_skip("Your knowledge of this spell is growing faint.")
    stage.status(pw=50 - fall)
    stage.wait(1)
    assert stage.memory["light"] == (499 + gained, 499 + gained)


def test_an_unmarked_cast_is_a_question():
    stage = Stage()
    stage.say("Cast which spell? [a-c ?] ")
    stage.status(pw=45)
    stage.say("In what direction? ")
    stage.wait(1)
    assert stage.memory == {"force bolt": (9999, 10499), "light": (9999, 9999), "healing": (9999, 10499)}
    assert stage.sentences(1) == ["Cast force bolt or healing."]
    assert stage.view.questions[0].spells == ("force bolt", "healing")


def test_history_changes_nothing():
    stage = Stage()
    stage.inventory(CLOAK, books=["light"])
    before = stage.view
    for old in (KEENER, "You begin to memorize the runes.", KEENER, "You were wearing a cloak of magic resistance."):
        stage.write(f"\x1b[H\x1b[K\x1b[H{old}\x1b[K{HERO}")
    assert stage.view == before


def test_a_players_text_is_no_sign():
    stage = Stage()
    stage.say('You read: "You add "dig" to your repertoire.".', "You learn how to perform sigil of control!")
    assert list(stage.memory) == stage.spells


def test_while_the_status_drops_the_turn_lows_are_zero_and_afterwards_exact():
    stage = Stage()
    stage.wait(99)
    stage.say("You feel hungry.")
    stage.status(turn=None)
    cast(stage, "light")
    assert stage.memory["light"] == (0, 10401)
    assert any("time option" in sentence for sentence in stage.view.unseen)
    stage.status(turn=300)
    assert stage.memory["light"] == (10201, 10201)


def test_a_turn_that_is_cut_short_is_not_a_new_hero():
    stage = Stage()
    stage.status(turn=1234)
    stage.say("Cast which spell? [a-c ?] ")
    stage.status(turn=12)
    stage.status(turn=1240)
    assert (stage.view.number, stage.memory["light"]) == (1, (8761, 8761))


def test_a_half_changed_turn_is_not_read():
    stage = Stage()
    stage.status(turn=1299)
    stage.write("\x1b[H\x1b[K\x1b[23;1H\x1b[24;1H\x1b[24;50H3")
    assert stage.view.turn == 1299


def test_lost_output_leaves_every_spell_in_doubt_until_a_menu():
    stage = Stage("nethack-3.4")
    stage.follower.feed(b"", after_gap=True)
    stage.status(turn=501)
    stage.say("Cast which spell? [a-c ?] ")
    assert stage.memory["light"] == (0, 20000)
    stage.spell_menu()
    assert stage.memory["light"] == (19500, 20000)


@pytest.mark.parametrize(("turn", "expected"), [(50, (9951, 9951)), (900, (0, 70000))])
def test_a_game_that_was_played_elsewhere_in_between_is_in_doubt(turn, expected):
    stage = Stage()
    stage.status(turn=50)
    stage.write("\x1b[H\x1b[2J\x1b[H\x1b[2;1HThis is SuperLotsoAddedStuffHack-Extended Magic\x1b[H\x1b[2J\x1b[H")
    stage.status(turn=turn)
    stage.say("Hello Ann, the human Wizard, welcome back to SlashEM!")
    assert (stage.view.number, stage.memory["light"]) == (1, expected)


def test_a_mind_flayer_may_wipe_spells_and_skills():
    stage = Stage("nethack-5.0")
    stage.menu(["Current skills:", " attack spells [Skilled]"])
    stage.say("Your brain is eaten!", "You forget some of your training in attack spells.")
    assert stage.memory["light"] == (0, 20000)
    assert stage.view.sheet.skills["attack"].rank == "basic"
    stage.spell_menu(forgotten=["healing"])
    assert (stage.memory["light"], stage.memory["healing"]) == ((20000, 20000), (0, 0))


def test_amnesia_in_dnethack_takes_turns_from_every_spell():
    stage = Stage("dnethack")
    stage.say("Who was that Maud person anyway?")
    stage.spell_menu(ending="   50%")
    assert stage.memory["light"] == (9801, 10000)


def test_a_spell_from_prayer_and_one_with_no_message():
    stage = Stage("nethack-5.0")
    stage.wait(300)
    stage.say("Divine knowledge of dig fills your mind!  Spell 'd'.")
    stage.spells += ["dig", "knock"]
    stage.spell_menu()
    assert (stage.memory["dig"], stage.memory["knock"]) == ((20000, 20001), (19700, 20001))


def test_an_amulet_of_data_storage_slows_forgetting():
    stage = Stage("slashthem")
    stage.inventory(CLOAK)
    stage.say("What do you want to put on? [q or ?*] ", "q - an amulet of data storage (being worn).")
    stage.wait(300)
    assert stage.memory["light"] == (9800, 9800)


def test_an_amulet_that_may_be_of_data_storage_makes_memory_a_range():
    stage = Stage("slashthem")
    stage.inventory(CLOAK)
    stage.say("What do you want to put on? [q or ?*] ", "q - an oval amulet (being worn).")
    stage.wait(300)
    assert stage.memory["light"] == (9700, 9800)


@pytest.mark.parametrize(
    "message",
    [
        "She stole an uncursed +0 cloak of magic resistance.",
        "Your cloak crumbles and turns to dust!",
        "You shrink out of your cloak!",
        "You finish taking off your cloak.",
    ],
)
def test_a_piece_can_leave_in_many_ways(message):
    stage = Stage()
    stage.inventory(CLOAK)
    stage.say(message)
    assert stage.worn == []


def test_the_change_in_ac_gives_a_new_pieces_enchantment():
    stage = Stage()
    stage.inventory(CLOAK, "q - a pair of riding gloves")
    stage.say("What do you want to wear? [q or ?*] ")
    stage.status(ac=6, turn=2)
    stage.say("You finish your dressing maneuver.")
    assert stage.worn[1] == "a +2 pair of riding gloves (being worn)"


def test_a_short_list_removes_nothing():
    stage = Stage()
    stage.inventory(CLOAK)
    stage.say("What do you want to read? [jk or ?*] ")
    stage.menu(["Scrolls", "x - a scroll of light", "Spellbooks", "j - a spellbook of force bolt"])
    assert set(stage.view.sheet.pack) == set("bjkx")


def test_a_death_keeps_the_old_hero_beside_the_new():
    follower = followed("slashem-0.0.8-two-lives")
    old, new = follower.previous_view(), follower.view()
    assert (old.name, old.has_ended, old.turn, old.events[-1].kind) == ("Ilse", True, 757, Kind.GAME_OVER)
    assert (new.name, new.number, new.has_ended, new.events[0].kind) == ("Jory", 2, False, Kind.NEW_HERO)
    assert new.events[0].number > old.events[-1].number


def test_a_game_that_is_never_named_is_guessed_and_says_so():
    follower = Follower()
    follower.feed(b"".join(frames_of("nethack-3.6-watched")))
    view = follower.view()
    assert (view.game, view.game_is_certain) == ("nethack-3.6", False)
    assert view.memory.keys() == followed("nethack-3.6-watched").view().memory.keys()
    assert "Press v" in view.unseen[0]


def test_a_warning_answers_which_book_it_was():
    stage = Stage()
    stage.inventory(CLOAK)
    stage.read("jk", KEENER)
    stage.wait(9500)
    stage.spell_menu(choice="light")
    stage.say("Your knowledge of this spell is growing faint.", "You fail to cast the spell correctly.")
    assert (stage.memory["light"], stage.memory["force bolt"]) == ((495, 495), (10495, 10495))
    assert not stage.view.questions


def test_a_menu_of_commands_is_not_the_inventory():
    stage = Stage()
    stage.inventory(CLOAK)
    stage.menu(["Inventory", "View Inventory", "i - Inventory List", "w - Wield Weapon", "d - Drop an object"])
    assert set(stage.view.sheet.pack) == set("bjk")


def test_a_banners_words_during_play_are_no_break_in_it():
    stage = Stage()
    stage.write("\x1b[5;1HThis is a fine Version of the text\x1b[H")
    stage.wait(500)
    cast(stage, "light")
    assert stage.memory["light"] == (9999, 9999)


def test_a_panel_that_looks_like_a_menu_does_not_hide_the_game():
    stage = Stage("nethack-3.6")
    panel = ["┌" + "─" * 30 + "┐", *(f"│{line:30}│" for line in ("Armor", " b) a +0 robe")), "└" + "─" * 30 + "┘"]
    stage.write(
        "\x1b[1;30r" + "".join(f"\x1b[{row};90H{line}" for row, line in enumerate(panel, 1)) + HERO + "\x1b[?25h"
    )
    for turn in (2, 3):
        stage.write(f"\x1b[24;49H{turn}{HERO}")
    stage.write('\x1b[2;1H\x1b[1mYou add "dig" to your repertoire.\x1b[m\x1b[?25h')
    assert (stage.view.turn, stage.memory["dig"]) == (3, (20000, 20002))


def test_fiqhack_names_each_cast_and_piece_in_messages_that_are_not_bold():
    sentences = [event.sentence for event in followed("fiqhack-screens", 620).view().events]
    assert [sentence for sentence in sentences if sentence.startswith(("Put on", "Cast"))][:4] == [
        "Put on an uncursed +1 orcish helm.",
        "Put on an uncursed +2 pair of iron shoes.",
        "Cast light.",
        "Cast force bolt.",
    ]
