import pytest
from hypothesis import given, settings

from planner.advice.casting.changes import Equip, gear_price
from planner.advice.combat.fight import fight
from planner.advice.jobs import finish
from planner.advice.memory.schedule import follow
from planner.catalog.item import BUC
from planner.character.plan import Book, plan_of
from planner.formats.table_text import aligned
from planner.planning.present import hero_in, known_spells
from planner.reports import books, effects, light, memory
from planner.reports.defence import defence_prose
from planner.reports.monsters import sleep
from planner.reports.monsters.fight import fight_summary
from planner.reports.other_games import two_games_table
from planner.reports.path import ranks
from planner.reports.prose import Grid
from planner.reports.spell_table import spell_table
from planner.reports.unidentified_books import odds_by_level_prose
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
        odds_by_level_prose(anyone),
        light.light_prose(anyone, buc, chance.randint(0, 20)),
        sleep.sleep_prose(anyone, sleep.rays(anyone, buc), Target(monster, 5), sleep.Wait(10, 1)),
    ]
    for spell in known_spells(anyone):
        proses += [
            fight_summary(finish(fight(anyone, spell, from_health=True, keep_hp=0))),
            effects.effect_prose(anyone, spell),
            books.reading_prose(anyone, spell, Book(spell.name, buc, chance.randint(0, 1), chance.randint(0, 4))),
            books.writing_prose(anyone, spell, 20),
            [each.sentence for each in ranks.next_rank_offer(anyone, spell.school)]
            or [ranks.slots_lead(anyone, plan.path)],
            [memory.outlook_if_left_alone(plan, anyone, courses.get(spell.name))],
        ]
    tables = [spell_table(plan, anyone), books.books_table(plan, anyone), memory.memory_table(plan, anyone, courses)]
    for text in (*map(text_of, proses), *map(aligned, tables)):
        assert text and "None" not in text and "{" not in text


def test_only_a_borrowed_figure_is_marked():
    def breaking(game):
        return text_of(light.light_prose(hero(game), "uncursed", 4))

    assert "Not exact" not in breaking("nethack-3.6")
    assert "Not exact" in breaking("dnethack")
    assert "NetHack 3.6.7" in breaking("dnethack")


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_damage_reduction_stands_beside_ac_where_the_game_has_it(game):
    wizard = hero(game, worn=["plate mail"])
    price = " ".join(gear_price(wizard, [Equip("suit", None, True)]))
    for text in (text_of(defence_prose(wizard)), price):
        assert "AC" in text
        assert ("DR" in text) == game.endswith("dnethack")


def test_writing_names_the_marker_only_when_it_lowers_the_chance():
    wizard = hero("nethack-3.6")
    spell = wizard.catalog.spells["magic missile"]
    assert "with this marker" in text_of(books.writing_prose(wizard, spell, 14))
    assert "with this marker" not in text_of(books.writing_prose(wizard, spell, 50))


def test_a_cost_and_a_fail_have_no_change_between_them():
    here = hero("nethack-3.4")
    assert "Change" in aligned(two_games_table(here, hero("nethack-3.6")))
    assert "Change" not in aligned(two_games_table(here, hero("fiqhack")))


@pytest.mark.parametrize("conditions", [[], ["amulet"]])
def test_casts_left_has_room_for_a_deep_well_of_pw(conditions):
    wizard = hero("nethack-3.6", pw=6_000, conditions=conditions)
    table = spell_table(plan_of(wizard.build), wizard)
    column = next(column for column in table.columns if column.title == "Casts\nleft")
    assert max(len(column.cell(spell).text) for spell in table.records) <= len(column.sample)
