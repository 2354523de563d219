"""The search for the best order of skills."""

from functools import partial

from planner.advice.jobs import finish
from planner.advice.path.order import best_order
from planner.catalog.catalog import game_titles
from planner.planning.starting import starting_build
from planner.rules.games import hero_of
from tests.benchmarks.figures import cpu_time, in_turns, report, section


def _search(hero):
    def is_reliable(then, spell):
        failure = then.rules.failure
        return failure.fail_or_cost(then, spell) <= (10 if failure.can_fail else 50)

    finish(best_order([hero], list(hero.catalog.spells.values()), is_reliable, 0))


def _every_figure(hero):
    for level in range(1, 31):
        for rank in ("unskilled", "basic", "skilled", "expert"):
            then = hero.changed(level=level, skills=dict.fromkeys(hero.catalog.schools, rank))
            for spell in hero.catalog.spells.values():
                then.rules.failure.fail_or_cost(then, spell)


def run():
    section("Ordering a new Wizard's skills for every spell, against each Fail at every level and rank")
    figures = {}
    for game in game_titles():
        hero = hero_of(starting_build(game, "Wizard"))
        figures[game] = in_turns(*(partial(cpu_time, partial(work, hero)) for work in (_search, _every_figure)), 3)
    slowest = max(figures, key=lambda game: figures[game][0])
    report("slashem-0.0.7", *figures["slashem-0.0.7"], 2)
    report(f"{slowest} (the slowest)", *figures[slowest], 2)
    report(f"{slowest}, against the 200 ms allowed", figures[slowest][0], 200, 1)
