"""Each of the hero's spells against one monster."""

from math import inf
from typing import NamedTuple

from planner.advice.casting.prices import Effort, effort
from planner.advice.combat.best_spell import Best, best_spell, castable_names, options_of
from planner.advice.combat.fight import Ending, fight_to_kill
from planner.advice.combat.killing import alive_after, can_kill, mean_casts
from planner.advice.jobs import Job
from planner.advice.unidentified import Ranges
from planner.catalog.records import Spell
from planner.rules.hero import Hero
from planner.rules.strike import Affect, Strike
from planner.rules.targets import Immunity, Target


class Terms(NamedTuple):
    """How far the player will go on casting."""

    full_pw: bool = False
    from_health: bool = True
    keep_hp: int = 1

    def starting(self, hero: Hero) -> Hero:
        return hero.changed(pw=max(hero.build.max_pw, hero.build.pw)) if self.full_pw else hero


class SpellAgainst(NamedTuple):
    spell: Spell
    caster: Hero  # With any unidentified gear at its worst.
    effort: Effort | None  # For one success. None where the spell always fails.
    strike: Strike | None = None
    affect: Affect | None = None
    casts: float = inf  # The successful ones that a kill takes, on average.
    ending: Ending | None = None
    killed_on_pw: float = 0.0  # With no cast from health.

    @property
    def immunity(self) -> Immunity | None:
        return self.strike.immunity if self.strike else self.affect.immunity if self.affect else None

    @property
    def fault(self) -> str | None:
        return self.strike.fault if self.strike else self.affect.fault if self.affect else None

    @property
    def works(self) -> float:
        """For a spell that does no damage: the chance that one try does its job, Fail counted."""
        return self.affect.chance / self.effort.tries if self.affect and self.effort else 0.0

    @property
    def cost(self) -> float:
        """The Pw that a kill takes on average, with any HP that is paid in its place."""
        return self.casts * (self.effort.pw + self.effort.hp) if self.effort and self.casts < inf else inf


class Matchup(NamedTuple):
    hero: Hero
    target: Target
    terms: Terms
    spells: dict[str, SpellAgainst]
    best: Best | None


def _against(caster: Hero, spell: Spell, target: Target, terms: Terms) -> Job[SpellAgainst | None]:
    rules = caster.rules
    strike = rules.damage.strike(caster, spell, target)
    if strike is None:
        affect = rules.affects.affect(caster, spell, target)
        return affect and SpellAgainst(spell, caster, effort(caster, spell), affect=affect)
    if strike.immunity == Immunity.HARMLESS:
        return None
    entry = SpellAgainst(spell, caster, effort(caster, spell), strike)
    if not can_kill(strike):
        return entry
    hp, start = rules.monster_hp.roll(caster, target).chances, terms.starting(caster)
    yield
    entry = entry._replace(casts=mean_casts(strike, hp))
    ending = on_pw = yield from fight_to_kill(start, spell, alive_after(strike, hp), from_health=False, keep_hp=0)
    if terms.from_health and rules.casting.health_rule(caster, spell):
        alive = alive_after(strike, hp)
        ending = yield from fight_to_kill(start, spell, alive, from_health=True, keep_hp=terms.keep_hp)
    return entry._replace(ending=ending, killed_on_pw=on_pw.killed)


def matchup(hero: Hero, target: Target, names: tuple[str, ...], terms: Terms) -> Job[Matchup]:
    """Of the named spells, those that do something to monsters: the cheapest kill first, and then the likeliest."""
    ranges, entries = Ranges(hero), []
    for spell in (hero.catalog.spells[name] for name in names):
        yield
        if entry := (yield from _against(ranges.worst_caster(spell) if ranges.pieces else hero, spell, target, terms)):
            entries.append(entry)
    entries.sort(key=lambda entry: (entry.cost, -entry.works, entry.spell.name))
    best = best_spell(options_of(hero, castable_names(hero)), target)
    return Matchup(hero, target, terms, {entry.spell.name: entry for entry in entries}, best)
