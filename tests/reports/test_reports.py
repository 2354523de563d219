import pytest
from hypothesis import given, settings

from planner.advice.casting.improve import advise
from planner.advice.combat.fight import fight
from planner.advice.jobs import finish
from planner.advice.memory.schedule import follow
from planner.advice.outfits.request import Request, find_outfits
from planner.advice.outfits.search import Demands
from planner.catalog.item import BUC
from planner.character.plan import Book, plan_of
from planner.formats.table_text import aligned
from planner.planning.present import hero_in, known_spells
from planner.reports import books, casting, effects, failure, improve, light, memory, sleep
from planner.reports.armour.outfits import ChosenOutfit
from planner.reports.defence import defence_prose
from planner.reports.other_games import two_games_table
from planner.reports.prose import Grid, Paragraph
from planner.reports.spell_table import spell_table
from planner.reports.wording import percent
from planner.rules.targets import Target
from tests.heroes import GAMES, chances, draw_hero, hero


def text_of(prose):
    return "\n".join(
        "\n".join(" ".join(row.cells) for row in block.rows) if isinstance(block, Grid) else block.text
        for block in prose
    )


@pytest.mark.parametrize(("p", "text"), [(0, "0%"), (1e-9, "<0.1%"), (0.125, "12.5%"), (0.9999, ">99.9%"), (1, "100%")])
def test_a_chance_is_never_rounded_to_a_certainty(p, text):
    assert percent(p) == text


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=8)
@given(chance=chances)
def test_any_hero_can_be_described(game, chance):
    plan = plan_of(draw_hero(chance, game).build)
    anyone, buc = hero_in(plan), chance.choice(BUC)
    courses, monster = follow(plan, anyone)[0], chance.choice(list(anyone.catalog.monsters.values()))
    proses = [
        defence_prose(anyone),
        books.unidentified_prose(anyone),
        light.light_prose(anyone, buc, chance.randint(0, 20)),
        sleep.sleep_prose(anyone, sleep.rays(anyone, buc), Target(monster, 5), sleep.Wait(10, 1)),
    ]
    for spell in known_spells(anyone):
        proses += [
            failure.why(anyone, spell),
            casting.cast_now(anyone, spell),
            casting.fight_summary(finish(fight(anyone, spell, from_health=True, keep_hp=0))),
            effects.effect_prose(anyone, spell),
            books.reading_prose(anyone, spell, Book(spell.name, buc, chance.randint(0, 1), chance.randint(0, 4))),
            books.writing_prose(anyone, spell, 20),
            improve.school_prose(anyone, spell.school),
            memory.spell_memory_prose(anyone, courses.get(spell.name)),
        ]
    tables = [spell_table(plan, anyone), books.books_table(plan, anyone), memory.memory_table(plan, anyone, courses)]
    for text in (*map(text_of, proses), *map(aligned, tables)):
        assert text and "None" not in text and "{" not in text


def test_the_working_shows_the_minimum_that_cancels_a_bonus():
    wizard = hero(worn=["robe of power"])
    assert "raised to the minimum, 5" in text_of(failure.why(wizard, wizard.catalog.spells["light"]))


def test_borrowed_figures_are_marked_and_unknown_ones_left_out():
    def effect(game):
        caster = hero(game)
        return text_of(effects.effect_prose(caster, caster.catalog.spells["magic missile"]))

    assert "Not exact" not in effect("nethack-5.0")
    assert "Not exact: this is NetHack 3.6.7's rule, with only the changes known" in effect("evilhack")
    assert "no dice" in effect("dnethack")


def test_casting_from_health_in_full():
    mage = hero(level=12, attributes={"int": 14, "con": 12}, skills={"matter": "skilled"}, pw=8, hp=31, max_hp=40)
    text = text_of(casting.cast_now(mage, mage.catalog.spells["fireball"]))
    for words in (
        "cast 90% 0 19 836",
        "failed 10% 4 19 836",
        "12 Pw short",
        "kill at 12 HP",
        "10% of the time you pay",
        "Wisdom",
        "12 HP take about 36 turns",
    ):
        assert words in text
    unskilled = mage.changed(skills={})
    assert "needs Skilled in matter" in text_of(casting.cast_now(unskilled, mage.catalog.spells["fireball"]))


def test_the_chance_of_death_at_each_hp():
    mage = hero(level=12, skills={"matter": "skilled"}, pw=8, hp=31, max_hp=40, conditions=["amulet"])
    chart = casting.death_chart(mage, mage.catalog.spells["fireball"])
    assert [dict(chart.series[0].points)[hp] for hp in (13, 14, 52, 53)] == [100, 97.5, 2.5, 0]
    assert chart.marks[0][:2] == (31, 55)


def test_an_infidel_pays_in_hp():
    infidel = hero("evilhack", "Infidel", pw=20, hp=10)
    assert "KILLS YOU" not in casting.danger(infidel, infidel.catalog.spells["light"])
    assert "KILL" in casting.danger(infidel.changed(hp=5), infidel.catalog.spells["light"])
    assert "5 HP" in aligned(spell_table(plan_of(infidel.build), infidel))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_advice_on_armour_warns_where_it_gives_more_than_ac(game):
    wizard = hero(game, worn=["plate mail"])
    spell = wizard.catalog.spells["finger of death"]
    advice = improve.advice_prose(wizard, spell, 0, finish(advise(wizard, spell, (), 0)))
    found = finish(find_outfits(plan_of(wizard.build), Request((), (), Demands())))
    outfit = [Paragraph(ChosenOutfit(found, found.front[0]).warning())]
    for prose in (defence_prose(wizard), advice, outfit):
        assert ("damage reduction" in text_of(prose)) == game.endswith("dnethack")


def test_writing_names_the_marker_only_when_it_lowers_the_chance():
    wizard = hero("nethack-3.6")
    spell = wizard.catalog.spells["magic missile"]
    assert "with this marker" in text_of(books.writing_prose(wizard, spell, 14))
    assert "with this marker" not in text_of(books.writing_prose(wizard, spell, 50))


def test_a_cost_and_a_fail_have_no_change_between_them():
    here = hero("nethack-3.4")
    assert "Change" in aligned(two_games_table(here, hero("nethack-3.6")))
    assert "Change" not in aligned(two_games_table(here, hero("fiqhack")))


@pytest.mark.parametrize(("max_pw", "can_wait"), [(34, False), (35, True)])
def test_no_wait_is_given_for_pw_that_cannot_be_held(max_pw, can_wait):
    wizard = hero("nethack-3.6", level=25, attributes={"int": 20}, skills={"attack": "expert"}, pw=5, max_pw=max_pw)
    text = text_of(casting.cast_now(wizard, wizard.catalog.spells["finger of death"]))
    assert ("to come back" in text, "counting the wait" in text) == (can_wait, can_wait)
    assert ("more than your maximum" in text) != can_wait


def test_armour_is_not_spoken_of_where_none_is_worn():
    bare = hero("nethack-3.6")
    assert "armour" not in failure.why(bare, bare.catalog.spells["finger of death"])[1].text


@pytest.mark.parametrize("conditions", [[], ["amulet"]])
def test_casts_left_has_room_for_a_deep_well_of_pw(conditions):
    wizard = hero("nethack-3.6", pw=6_000, conditions=conditions)
    table = spell_table(plan_of(wizard.build), wizard)
    column = next(column for column in table.columns if column.title == "Casts\nleft")
    assert max(len(column.cell(spell).text) for spell in table.records) <= len(column.sample)
