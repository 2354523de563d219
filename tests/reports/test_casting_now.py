"""What the Play page and a spell's card say of casting now."""

import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from planner.advice.casting.readiness import possible_readiness
from planner.advice.jobs import finish
from planner.advice.unidentified import Ranges
from planner.character.plan import Recall, plan_of
from planner.character.shown import Shown, SpellLine
from planner.formats.table_text import aligned
from planner.planning.present import hero_in, known_spells
from planner.planning.trimmed import lasting_with_spells
from planner.reports.play.known_spells import play_table
from planner.reports.play.worth_doing import slow_tips, worth_doing
from planner.reports.spells.cause import cause, working_prose
from planner.reports.spells.figures import key_figures
from planner.reports.spells.listing import spell_list
from planner.reports.spells.now import danger
from planner.reports.spells.outcomes import casting_now, death_chart, one_success, outcomes_prose
from planner.reports.tones import Tone
from tests.heroes import GAMES, chances, draw_hero, hero, spell
from tests.reports.test_reports import text_of

GLOVES = {"appearance": "black gloves"}


def rows(plan):
    table = play_table(plan, hero_in(plan))
    return {each.name: {column.title: column.cell(each) for column in table.columns} for each in table.records}


def now(caster, name="force bolt"):
    return rows(plan_of(caster.changed(spells={name: 9_000} | caster.build.spells).build))[name]["If you cast now"].text


def possible(caster, name):
    return possible_readiness(Ranges(caster), spell(caster, name))


def mage(**keys):
    usual = {"level": 12, "attributes": {"int": 14, "con": 12}, "skills": {"matter": "skilled"}}
    return hero(**usual | {"pw": 8, "max_pw": 60, "hp": 31, "max_hp": 40} | keys)


@pytest.mark.parametrize(
    ("keys", "name", "words"),
    [
        ({"pw": 17}, "force bolt", "3 casts left"),
        ({}, "force bolt", "1 cast left"),
        ({}, "fireball", "from health: HP 31 → 19"),
        ({"hp": 13}, "fireball", "from health: HP 13 → 1"),
        ({"hp": 12}, "fireball", "☠ kills you"),
        ({"conditions": ["amulet"]}, "fireball", "☠ can kill you: 55%"),
        ({"nutrition": 5}, "force bolt", "refused until you eat"),
        ({"nutrition": 5, "pw": 0}, "force bolt", "refused until you eat"),
        ({"conditions": ["confused"]}, "force bolt", "fails: you are confused"),
        ({"pw": 60}, "finger of death", "always fails"),
        ({"max_pw": 34}, "finger of death", "refused until max Pw is 35"),
        ({"spells": {"force bolt": 0}}, "force bolt", "backfires: it is forgotten"),
    ],
)
def test_each_kind_of_cast_reads_differently(keys, name, words):
    assert now(mage(**keys), name) == words


def test_the_wait_is_for_the_missing_pw_and_ends_on_a_turn():
    wizard = hero("nethack-3.6", level=8, attributes={"int": 7, "wis": 7}, pw=1, max_pw=30, turn=1_000)
    turns = round(wizard.rules.recovery.pw(wizard).turns_for(4, wizard.build.turn))
    assert turns < wizard.rules.recovery.pw(wizard).turns_for(5, wizard.build.turn)
    assert now(wizard) == f"refused; enough Pw in about {turns} turns"
    text = casting_now(plan_of(wizard.build), possible(wizard, "force bolt")).text
    assert f"The missing 4 Pw take about {turns} turns, so you can cast it around turn {1_000 + turns:,}." in text


@pytest.mark.parametrize(("max_pw", "can_wait"), [(34, False), (35, True)])
def test_no_wait_is_given_for_pw_that_cannot_be_held(max_pw, can_wait):
    wizard = hero("nethack-3.6", level=25, attributes={"int": 20}, skills={"attack": "expert"}, pw=5, max_pw=max_pw)
    text = casting_now(plan_of(wizard.build), possible(wizard, "finger of death")).text
    assert ("so you can cast it" in text, "waiting will not help" in text) == (can_wait, not can_wait)
    assert ("comes back" in one_success(wizard, spell(wizard, "finger of death"))) == can_wait


def test_a_spell_that_may_be_forgotten_still_shows_that_it_kills():
    plan = replace(plan_of(mage(hp=12).build), spells={"fireball": Recall(0, 500, 1), "sleep": Recall(0, 500, 1)})
    table = rows(plan)
    assert table["fireball"]["If you cast now"].text == "☠ kills you; may be forgotten"
    assert table["sleep"]["If you cast now"].text == "may be forgotten; 1 cast left"
    assert table["sleep"]["Memory"].text == "0–500"


def test_spells_come_in_the_order_of_the_games_letters():
    letters = {"sleep": "A", "light": "b", "knock": "a"}
    plan = plan_of(mage(spells=dict.fromkeys(("dig", *letters), 9_000)).build)
    shown = Shown(spells=tuple(SpellLine(name, 1, "", letter=letter) for name, letter in letters.items()))
    table = rows(replace(plan, shown=shown))
    assert [(row["Spell"].letter.strip(), name) for name, row in table.items()] == [
        ("a", "knock"),
        ("b", "light"),
        ("A", "sleep"),
        ("", "dig"),
    ]


def test_casting_from_health_in_full():
    text = text_of(outcomes_prose(possible(mage(), "fireball")))
    for words in (
        "It succeeds 90% 0 19 836",
        "It fails 10% 4 19 836",
        "kill you at 12 HP or less",
        "10% of the time you pay",
        "Wisdom",
        "Healing 12 HP takes about 35 turns",
    ):
        assert words in text
    unskilled = mage(skills={})
    assert "needs Skilled in matter" in casting_now(plan_of(unskilled.build), possible(unskilled, "fireball")).text


def test_the_chance_of_death_at_each_hp():
    carrier = mage(conditions=["amulet"])
    chart = death_chart(carrier, spell(carrier, "fireball"))
    assert [dict(chart.series[0].points)[hp] for hp in (13, 14, 52, 53)] == [100, 97.5, 2.5, 0]
    assert (chart.marks[0].x, chart.marks[0].y) == (31, 55)


def test_an_infidel_pays_in_hp_under_a_heading_that_says_so():
    infidel = hero("evilhack", "Infidel", pw=20, hp=10, spells={"light": 9_000})
    assert danger(possible(infidel, "light")) == ""
    assert "kill" in danger(possible(infidel.changed(hp=5), "light"))
    plan = plan_of(infidel.build)
    assert rows(plan)["light"]["Cost"].text == "5 HP"
    assert not any("Pw" in column.title for column in spell_list(plan, Ranges(infidel), {}, further=True).columns)


def test_a_cost_is_not_marked_as_bad():
    wizard = hero("fiqhack", spells={"force bolt": 9_000, "finger of death": 9_000})
    assert {row["Cost"].tone for row in rows(plan_of(wizard.build)).values()} == {Tone.PLAIN}


def test_unidentified_gloves_make_fail_a_range():
    wizard = mage(worn=[GLOVES], pw=40, spells={"fireball": 9_000})
    least, most = Ranges(wizard).fail_or_cost(spell(wizard, "fireball"))
    assert least < most
    assert rows(plan_of(wizard.build))["fireball"]["Fail"].text == f"{least}–{most}%"
    assert key_figures(Ranges(wizard), spell(wizard, "fireball"))[0].value == f"{least}–{most}%"
    summary = casting_now(plan_of(wizard.build), possible(wizard, "fireball")).text
    assert f"succeeds {100 - most}% to {100 - least}% of the time" in summary


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=6)
@given(chance=chances)
def test_any_heros_casting_can_be_described(game, chance):
    plan = plan_of(draw_hero(chance, game).build)
    anyone = hero_in(plan)
    texts = [aligned(play_table(plan, anyone)), aligned(spell_list(plan, Ranges(anyone), {}, further=True))]
    for tip in worth_doing(plan, anyone, finish(slow_tips(*lasting_with_spells(plan, anyone)))):
        texts += [tip.sentence.text, tip.button]
    for each in known_spells(anyone):
        cases = possible(anyone, each.name)
        prose = [casting_now(plan, cases), cause(anyone, each), *outcomes_prose(cases), *working_prose(anyone, each)]
        texts.append(f"{text_of(prose)} {one_success(anyone, each)}")
    for text in texts:
        assert text and not any(slip in text for slip in ("None", "{", "the nothing", " 1 tries", " 1 turns"))


def test_no_wait_is_offered_for_a_spell_that_always_fails():
    caster = hero(level=1, pw=0, max_pw=60, attributes={"int": 10})
    assert now(caster, "finger of death") == "low Pw, and always fails"
