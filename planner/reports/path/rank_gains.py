"""All that a rank in a school buys: Fail or cost, dice, aim, the blessed effect, and casting from health."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from planner.advice.casting.prices import hp_lost
from planner.advice.unidentified import Ranges
from planner.catalog.records import Spell
from planner.reports.prose import Paragraph, phrase
from planner.reports.spans import Span, strong, text_of
from planner.reports.table import Cell, mixed_cell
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


def health_gain(before: Hero, after: Hero, spell: Spell) -> str:
    """The same for every spell of a school."""
    if not after.rules.casting.health_rule(after, spell):
        return ""
    old, new = (hp_lost(hero.changed(pw=0), spell).span()[1] for hero in (before, after))
    return "casting from health" if new and not old else "cheaper casting from health" if new < old else ""


def further_gains(before: Hero, after: Hero, spell: Spell) -> list[str]:
    """What changes in the spell's effect."""
    return [*_effect_changes(before, after, spell), *_aim_change(before, after, spell)]


def gains_of(before: Hero, after: Hero, spells: Sequence[Spell]) -> list[tuple[Span, ...]]:
    """A phrase for each gain, beginning with the largest fall in Fail or cost."""
    old_ranges, new_ranges = Ranges(before), Ranges(after)
    figures = [(spell, old_ranges.figure(spell), new_ranges.figure(spell)) for spell in spells]
    phrases: list[tuple[Span, ...]] = [
        (Span(f"{spell.name} {figure_range(before, old)} → "), strong(figure_range(after, new), Tone.GOOD))
        for spell, old, new in sorted(figures, key=lambda row: row[2].most - row[1].most)
        if old != new
    ]
    phrases += [(Span(f"{spell.name}: {text}"),) for spell in spells for text in further_gains(before, after, spell)]
    health = dict.fromkeys(health_gain(before, after, spell) for spell in spells)
    return phrases + [(Span(text),) for text in health if text]


def gains_cell(phrases: Sequence[tuple[Span, ...]], opening: str = "") -> Cell:
    """The first gain, with the rest counted, and all of them in its tip."""
    more = f" and {len(phrases) - 1} more" if phrases[1:] else ""
    spans = [Span(opening, Tone.DIM), *phrases[0], Span(more, Tone.DIM)]
    return mixed_cell(*(span for span in spans if span.text), tip="\n".join(map(text_of, phrases)))


def gains_sentence(opening: str, phrases: Sequence[tuple[Span, ...]]) -> Paragraph:
    parts = [span for each in phrases for span in (Span("; "), *each)][1:]
    return phrase(opening, *parts, ".") if phrases else Paragraph("")
