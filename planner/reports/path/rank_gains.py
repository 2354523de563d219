"""All that a rank in a school buys: Fail or cost, dice, aim, the blessed effect, and casting from health."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from planner.advice.casting.prices import hp_lost
from planner.advice.unidentified import Ranges
from planner.catalog.records import Spell
from planner.reports.spans import Span
from planner.reports.tones import Tone
from planner.reports.unidentified import figure_range
from planner.reports.wording import signed
from planner.rules.effects import PLAIN_TARGET
from planner.rules.hero import Hero
from planner.rules.rays import Source

# One that a ray can miss at any skill, so that better aim shows.
_ELUSIVE = PLAIN_TARGET._replace(monster=replace(PLAIN_TARGET.monster, ac=-2))


def _dice(hero: Hero, spell: Spell) -> tuple[str, str] | None:
    """What they are of, and the formula."""
    if spell.name == "sleep":
        return "turns asleep", hero.rules.sleep.ray(hero, Source.SPELL).dice
    effect = hero.rules.effects.effect(hero, spell)
    return (effect.measure, effect.formula) if effect else None


def _effect_changes(before: Hero, after: Hero, spell: Spell) -> Iterator[str]:
    effects, old, new = before.rules.effects, _dice(before, spell), _dice(after, spell)
    if old and new and old != new:
        yield f"{new[0]} {old[1]} → {new[1]}"
    elif after.rank(spell.school) in effects.ranks_that_change(before, spell):
        yield effects.by_skill[spell.name].rstrip(".")


def _chance_to_land(hero: Hero, spell: Spell) -> float:
    if strike := hero.rules.damage.strike(hero, spell, _ELUSIVE):
        return strike.land_chance
    affect = hero.rules.affects.affect(hero, spell, _ELUSIVE)
    return affect.chance if affect else 0


def _aim_change(before: Hero, after: Hero, spell: Spell) -> Iterator[str]:
    old, new = (hero.rules.rays.spell_to_hit(hero, spell) for hero in (before, after))
    if old != new and _chance_to_land(before, spell) < _chance_to_land(after, spell) < 1:
        yield f"{signed(new - old)} to hit"


def _health_change(before: Hero, after: Hero, spell: Spell) -> Iterator[str]:
    if before.rules.casting.health_rule(before, spell) or after.rules.casting.health_rule(after, spell):
        old, new = (hp_lost(hero.changed(pw=0), spell).span()[1] for hero in (before, after))
        if not old and new:
            yield "can be cast from health"
        elif old != new:
            yield f"from health at 0 Pw, {old} → {new} HP"


def further_gains(before: Hero, after: Hero, spell: Spell) -> list[str]:
    """What changes beside its Fail or cost."""
    return [text for part in (_effect_changes, _aim_change, _health_change) for text in part(before, after, spell)]


def gains_of(before: Hero, after: Hero, spells: Iterable[Spell]) -> list[tuple[Span, ...]]:
    """A phrase for each spell that gains, the largest fall in Fail or cost first."""
    ranges = Ranges(before), Ranges(after)
    phrases: list[tuple[int, tuple[Span, ...]]] = []
    for spell in spells:
        old, new = (each.figure(spell) for each in ranges)
        further = ", ".join(further_gains(before, after, spell))
        if old != new:
            change = (
                Span(f"{spell.name} {figure_range(before, old)} → "),
                Span(figure_range(after, new), Tone.GOOD, True),
            )
            phrases.append((new.most - old.most, (*change, Span(f", {further}")) if further else change))
        elif further:
            phrases.append((0, (Span(f"{spell.name}: {further}"),)))
    return [phrase for _, phrase in sorted(phrases, key=lambda entry: entry[0])]


def joined(phrases: Iterable[tuple[Span, ...]]) -> list[Span]:
    return [span for phrase in phrases for span in (Span(" · ", Tone.DIM), *phrase)][1:]
