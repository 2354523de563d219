"""The best-outfit search, and import."""

import math
import random
from pathlib import Path

from planner.advice.combat.best_spell import BestSpells, find
from planner.advice.jobs import finish
from planner.advice.outfits.search import Demands, best_outfits, candidates, catalogue
from planner.catalog.catalog import game_titles
from planner.catalog.item import Item
from planner.game_text import import_as_json
from planner.planning.present import known_spells
from planner.planning.starting import starting_build
from planner.rules.games import hero_of
from tests.benchmarks.figures import in_turns, report, section, timed

BASE_GAMES = ("slashem-0.0.7", "nethack-3.6", "nethack-5.0")
SAMPLE = 300
ANY, DEMANDING = Demands(), Demands(("magic resistance", "reflection"), min_mc=2, max_weight=500)


def _wizard(game):
    """With a free hand for a shield, and ten spells of all levels."""
    hero = hero_of(starting_build(game, "Wizard"))
    spells = sorted(hero.catalog.spells.values(), key=lambda spell: spell.level)[:30:3]
    return hero.changed(level=20, wielded=None, spells={spell.name: 5_000 for spell in spells})


def _search(hero, items, demands=ANY):
    return timed(lambda: finish(best_outfits(hero, items, known_spells(hero), demands)))


def _every_outfit(hero, items, chance):
    """Milliseconds, from a sample."""
    slots, spells = list(candidates(hero, items).values()), known_spells(hero)
    outfits = [tuple(piece.item for slot in slots if (piece := chance.choice(slot))) for _ in range(SAMPLE)]

    def judge():
        for worn in outfits:
            dressed = hero.changed(worn=worn)
            _ = dressed.ac, max(hero.rules.failure.fail_or_cost(dressed, spell) for spell in spells)

    return timed(judge) / SAMPLE * math.prod(map(len, slots))


def run_search():
    section("Searching the whole catalogue, against trying every outfit")
    chance, figures = random.Random(1), {}
    for game in game_titles():
        hero = _wizard(game)
        items = catalogue(hero)
        figures[game] = in_turns(
            lambda h=hero, i=items: _search(h, i), lambda h=hero, i=items: _every_outfit(h, i, chance), 3
        )
    slowest = max(figures, key=lambda game: figures[game][0])
    for game in dict.fromkeys((*BASE_GAMES, slowest)):
        report(game + " (the slowest)" * (game == slowest), *figures[game], 0.001)
    section("A wardrobe of 300, against one of 30")
    for game in (*BASE_GAMES, "dnethack"):
        hero = _wizard(game)
        pieces = [Item(chance.choice(hero.catalog.armour).name, enchantment=chance.randint(-3, 7)) for _ in range(300)]
        tens = iter(range(0, 300, 30))

        def usual(hero=hero, pieces=pieces, tens=tens):
            start = next(tens)
            return _search(hero, pieces[start : start + 30])

        report(game, *in_turns(lambda h=hero, p=pieces: _search(h, p), usual, 9), 10)
        runs = (lambda h=hero, p=pieces, d=demands: _search(h, p, d) for demands in (DEMANDING, ANY))
        report("  with two properties, MC and weight, against none", *in_turns(*runs, 5), 10)


def _best_spells(game):
    """Each game is timed once, since the rolls are remembered afterwards."""
    hero = _wizard(game)
    names = ("force bolt", "magic missile", "fireball", "cone of cold", "sleep")
    monsters = list(hero.catalog.monsters.values())
    finish(find(BestSpells(hero, names), monsters[:1]))  # It loads numpy.
    return timed(lambda: finish(find(BestSpells(hero, names), monsters)))


def run_others():
    section("The best of five spells for every monster, against half a second")
    for game in ("slashem-0.0.7", "hackem", "notdnethack"):
        report(game, _best_spells(game), 500, 1)
    section("Time grows in line with size: ten times as much, against the lesser")
    sample = next(Path(__file__).parents[1].rglob("slashem-0.0.7-wizard-elf.txt")).read_text("utf-8")
    large, small = (sample * (size // len(sample)) for size in (1_000_000, 100_000))
    report(
        "importing 1 MB of screens",
        *in_turns(*(lambda t=text: timed(lambda: import_as_json(t, None)) for text in (large, small)), 3),
        12,
    )
