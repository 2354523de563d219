"""Which of the hero's spells kills each monster for the least Pw."""

from collections.abc import Iterable, Sequence
from math import inf
from typing import NamedTuple

from planner.advice.casting.prices import Effort, effort
from planner.advice.combat.killing import can_kill, mean_casts
from planner.advice.jobs import Job
from planner.advice.unidentified import Ranges
from planner.catalog.records import Monster, Spell
from planner.rules.hero import Hero
from planner.rules.rolls import Roll
from planner.rules.strike import Strike
from planner.rules.targets import PLAIN_TARGET, Target

# What to fall back on where nothing can kill a monster, the most useful first.
_FALLBACKS = ("sleep", "charm monster", "command undead", "pacify monster", "cause fear", "slow monster")


class Option(NamedTuple):
    """A spell, cast with any unidentified gear at its worst."""

    spell: Spell
    caster: Hero
    effort: Effort
    does_damage: bool

    @property
    def cost(self) -> float:
        """Of one success. HP counts as Pw, for a hero who pays in it."""
        return self.effort.pw + self.effort.hp


class Best(NamedTuple):
    spell: Spell
    kills: bool


def spells_at_hand(hero: Hero) -> list[str]:
    """Those that are remembered, or that something lets the hero cast with no memory of them."""
    remembered = [name for name, memory in hero.build.spells.items() if memory]
    return list(dict.fromkeys([*remembered, *hero.rules.casting.given_spells(hero)]))


def castable_names(hero: Hero) -> tuple[str, ...]:
    """The spells at hand that a full store of Pw pays for."""
    store, spells, price = max(hero.build.max_pw, hero.build.pw), hero.catalog.spells, hero.rules.casting.price
    return tuple(name for name in spells_at_hand(hero) if price(hero, spells[name]).needs[0] <= store)


def options_of(hero: Hero, names: Iterable[str]) -> list[Option]:
    ranges, options = Ranges(hero), []
    for spell in (hero.catalog.spells[name] for name in names):
        does_damage = hero.rules.damage.strike(hero, spell, PLAIN_TARGET) is not None
        if does_damage or spell.name in _FALLBACKS:
            caster = ranges.worst_caster(spell) if ranges.pieces else hero
            if needed := effort(caster, spell):
                options.append(Option(spell, caster, needed, does_damage))
    return sorted(options, key=lambda option: option.cost)


def _casts(strike: Strike, hp: Roll) -> float:
    from planner.advice.combat.quick_casts import quick_mean_casts  # It loads numpy, which is slow to import.

    return mean_casts(strike, hp.chances) if strike.reads_hp or strike.spares_last_hp else quick_mean_casts(strike, hp)


def _cheapest_kill(options: Sequence[Option], target: Target) -> Spell | None:
    if not options:
        return None
    hero, best, least = options[0].caster, None, inf
    hp = hero.rules.monster_hp.roll(hero, target)
    mean_hp = hp.chances.mean()
    for each in options:
        # They come cheapest first, and a kill takes at least one cast.
        if each.cost >= least:
            break
        if not each.does_damage or not (strike := hero.rules.damage.strike(each.caster, each.spell, target)):
            continue
        by_damage_alone = not (strike.kill_chance or strike.reads_hp)
        if (by_damage_alone and each.cost * mean_hp >= least * strike.mean) or not can_kill(strike):
            continue
        if (cost := each.cost * _casts(strike, hp)) < least:
            best, least = each.spell, cost
    return best


def best_spell(options: Sequence[Option], target: Target) -> Best | None:
    if spell := _cheapest_kill(options, target):
        return Best(spell, kills=True)
    fallbacks = [each for each in options if each.spell.name in _FALLBACKS]
    for each in sorted(fallbacks, key=lambda each: _FALLBACKS.index(each.spell.name)):
        affect = each.caster.rules.affects.affect(each.caster, each.spell, target)
        if affect and affect.chance:
            return Best(each.spell, kills=False)
    return None


class BestSpells:
    """The best spell for each monster at its usual level, as far as `find` has got."""

    def __init__(self, hero: Hero, names: tuple[str, ...]) -> None:
        self.hero, self.names = hero, names
        self.found: dict[str, Best | None] = {}


def new_best_spells(hero: Hero, names: tuple[str, ...]) -> BestSpells:
    return BestSpells(hero, names)


def find(best: BestSpells, monsters: Sequence[Monster]) -> Job[BestSpells]:
    options = options_of(best.hero, best.names)
    for monster in monsters:
        if monster.name not in best.found:
            yield
            best.found[monster.name] = best_spell(options, best.hero.rules.targets.usual(monster))
    return best
