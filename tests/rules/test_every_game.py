"""What must hold for any legal hero of any game."""

import math

import pytest
from hypothesis import given, settings

from planner.advice.combat.volleys import missiles
from planner.catalog.catalog import load_catalog
from planner.catalog.item import BUC, Item
from planner.character.plan import Book, plan_of
from planner.formats.plan_file import write_plan
from planner.opening import plan_from
from planner.planning.starting import starting_build, starting_plan
from planner.reports.failure import by_level
from planner.rules.books import Study
from planner.rules.failure import CANNOT_CAST
from planner.rules.games import hero_of
from planner.rules.legality import warnings
from planner.rules.monster_multishot import MonsterShot
from planner.rules.multishot import shot_of
from planner.rules.rays import Source
from planner.rules.targets import Target
from planner.rules.working import Operation, Working
from tests.heroes import GAMES, chances, draw_hero

pytestmark = pytest.mark.parametrize("game", GAMES)


def replayed(terms):
    """The figure that a reader gets by following the steps."""
    assert terms[0].operation == Operation.START
    low, high = terms[0].low, terms[0].high
    for term in terms[1:]:
        if term.operation in (Operation.ADD, Operation.REMARK):
            assert (term.low, term.high) == (low + term.amount, high + term.amount), term
        low, high = term.low, term.high
    return low, high


def assert_adds_up(work_out):
    working = Working()
    figure = work_out(working)
    results = [replayed(terms) for terms in working.sections.values()]
    assert results[-1] == ((figure, figure) if isinstance(figure, int) else figure.span())


@pytest.mark.slow
@settings(max_examples=25)
@given(chance=chances)
def test_the_working_adds_up_to_the_figure(game, chance):
    hero = draw_hero(chance, game)
    rules = hero.rules
    assert_adds_up(lambda working: rules.armour.armour_class(hero, working))
    assert_adds_up(lambda working: rules.armour.cancellation(hero, working))
    assert_adds_up(lambda working: rules.attributes.value(hero, "int", working))
    shot = shot_of(hero, hero.held(Item(chance.choice(missiles(hero)), count=chance.choice((None, 2)))))
    assert_adds_up(lambda working: rules.multishot.volley(shot, working))
    for spell in hero.catalog.spells.values():
        # The working of a spell that cannot be cast ends at its Success of 0.
        figure = rules.failure.fail_or_cost if rules.failure.can_be_cast(hero, spell) else rules.failure.success
        assert_adds_up(lambda working, spell=spell, figure=figure: figure(hero, spell, working))
        assert rules.failure.fail_or_cost(hero, spell, Working()) == rules.failure.fail_or_cost(hero, spell)


@pytest.mark.slow
@settings(max_examples=25)
@given(chance=chances)
def test_every_distribution_sums_to_one(game, chance):
    hero = draw_hero(chance, game)
    rules, catalog = hero.rules, hero.catalog
    monster, missile = chance.choice(list(catalog.monsters.values())), hero.held(Item(chance.choice(missiles(hero))))
    distributions = [
        rules.multishot.volley(shot_of(hero, missile, chance.choice((None, 2)))),
        rules.monster_multishot.volley(MonsterShot(missile, hero.wielded, monster, monster.race, hero)),
    ]
    for name, memory in hero.build.spells.items():
        spell, book = (
            catalog.spells[name],
            Book(name, chance.choice(BUC), chance.randint(0, 2), chance.randint(0, 4), 3),
        )
        distributions += [
            rules.casting.outcomes(hero, spell, from_health=True),
            rules.memory.after_cast(hero, spell, memory),
            rules.books.read(Study(hero, spell, book, chance.choice((None, memory)), chance.random() < 0.5)),
            *([rules.books.recharge(spell, book, "uncursed")] if rules.books.has_charges else []),
            *([effect.amount] if (effect := rules.effects.effect(hero, spell)) else []),
        ]
    rays = [rules.sleep.ray(hero, source, chance.choice(BUC)) for source in tuple(Source)]
    distributions += [rules.sleep.turns(ray, Target(monster, chance.randint(0, 60))) for ray in rays if not ray.fault]
    for distribution in distributions:
        assert math.isclose(sum(p for _, p in distribution), 1)


@pytest.mark.slow
@settings(max_examples=15)
@given(chance=chances)
def test_a_plan_survives_saving_and_loading(game, chance):
    plan = plan_of(draw_hero(chance, game).build)
    assert plan_from(write_plan(plan).decode()) == (plan, [])


@pytest.mark.slow
@settings(max_examples=10)
@given(chance=chances)
def test_the_chart_by_level_equals_working_out_every_level(game, chance):
    hero = draw_hero(chance, game)
    for spell in map(hero.catalog.spells.get, hero.build.spells):
        every_level = [(n, hero.rules.failure.fail_or_cost(hero.changed(level=n), spell)) for n in range(1, 31)]
        assert by_level(hero, spell) == [point for point in every_level if point[1] != CANNOT_CAST]


@pytest.mark.slow
def test_every_role_and_race_has_a_start_that_can_be_saved(game):
    for role, race in load_catalog(game).starts:
        plan = starting_plan(starting_build(game, role, race))
        assert plan_from(write_plan(plan).decode())[0] == plan
        assert not [text for text in warnings(hero_of(plan.dressed(plan.loadout))) if "slots" in text or "wear" in text]


def test_every_spell_has_a_line_and_the_game_a_relative(game):
    hero = hero_of(starting_build(game))
    assert all(hero.rules.effects.line(spell).endswith(".") for spell in hero.catalog.spells.values())
    assert hero.rules.relative in set(GAMES) - {game}
