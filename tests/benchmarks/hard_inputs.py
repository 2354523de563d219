"""Inputs at the limits, each against the time that Python's own parser takes over a megabyte of JSON."""

import json
from contextlib import suppress
from statistics import median
from unittest.mock import patch

from planner.advice.combat.fight import fight
from planner.advice.jobs import finish
from planner.advice.memory.forecast import forecast
from planner.advice.memory.schedule import follow
from planner.catalog.errors import InputError
from planner.opening import plan_from
from planner.planning.present import hero_in
from planner.planning.starting import starting_build
from planner.rules.games import hero_of
from tests.benchmarks.figures import cpu_time, in_turns, report, section

MEGABYTE = json.dumps([{"spell": "sleep", "charges": n % 5} for n in range(31_000)])
PLAN = {"format": 2, "character": {"role": "Wizard", "level": 14}, "loadouts": [{"name": "Now"}]}
# The game, the chance of success, the memory at the start, and a pace that only just keeps the spell.
FORECASTS = [
    ("slashem-0.0.7", 0.01, 9_000, 5),
    ("slashem-0.0.7", 0.26, 9_000, 131),
    ("grunthack", 0.01, 5_000, 1),
    ("evilhack", 0.03, 1_000_000, 4),
    ("hackem", 0.02, 9_000, 12),
]


def _parse():
    return median(cpu_time(lambda: json.loads(MEGABYTE)) for _ in range(3))


def _report(name, work, limit):
    report(name, *in_turns(lambda: cpu_time(work), _parse, 5), limit)


def run_limits():
    section("Hard inputs, against parsing 1 MB of JSON")
    for game, success, memory, every in FORECASTS:
        hero = hero_of(starting_build(game, "Wizard"))
        asked = (hero, hero.catalog.spells["sleep"], memory, every, 1_000_000)
        with patch.object(type(hero.rules.casting), "success_chance", return_value=success):
            _report(f"1,000,000 turns at {1 - success:.0%} Fail, {game}", lambda a=asked: finish(forecast(*a)), 70)

    rich = {"role": "Wizard", "level": 20, "hp": 400, "pw": 900, "conditions": ["amulet"]}
    hero = hero_in(plan_from(json.dumps(rich))[0])
    fireball = hero.catalog.spells["fireball"]
    _report(
        "a fight on 900 Pw, with the Amulet", lambda: finish(fight(hero, fireball, from_health=True, keep_hp=1)), 65
    )

    character = {"role": "Wizard", "carried": ["Magicbane"] * 100_000}
    repeated = json.dumps(PLAN | {"character": character, "loadouts": [{"name": str(n)} for n in range(200)]})
    _report("opening a plan that repeats a name 100,000 times", lambda: plan_from(repeated), 15)

    spells = list(hero.catalog.spells)[:20]
    busy = PLAN | {
        "spells": {name: {"low": 9_000, "high": 9_000, "as_of": 1} for name in spells},
        "books": [{"spell": spells[n % 20], "charges": n % 5} for n in range(1_000)],
        "schedule": [{"turn": 8_500 + 950 * n, "spell": spells[n % 20]} for n in range(5_000)],
    }
    plan = plan_from(json.dumps(busy))[0]
    _report("following 5,000 steps with 1,000 books", lambda: follow(plan, hero_in(plan)), 15)

    too_many = json.dumps(PLAN | {"books": [{"Spell": "sleep", "charges": "1"}] * 150_000})

    def refuse():
        with suppress(InputError):
            plan_from(too_many)

    _report("refusing 150,000 books", refuse, 60)
