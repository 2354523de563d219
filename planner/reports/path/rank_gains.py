"""All that a rank in a school buys: Fail or cost, dice, aim, the blessed effect, and casting from health."""

from collections.abc import Sequence

from planner.advice.casting.prices import hp_lost
from planner.advice.unidentified import Ranges
from planner.catalog.records import Spell
from planner.reports.effects import rank_changes
from planner.reports.prose import Paragraph, phrase
from planner.reports.spans import Span, strong, text_of
from planner.reports.table import Cell, mixed_cell
from planner.reports.tones import Tone
from planner.reports.unidentified import fail_range_text
from planner.reports.wording import counted, uncapitalised
from planner.rules.hero import Hero


def health_gain(before: Hero, after: Hero, spell: Spell) -> str:
    """The same for every spell of a school."""
    if not after.rules.casting.health_rule(after, spell):
        return ""
    old, new = (hp_lost(hero.changed(pw=0), spell).span()[1] for hero in (before, after))
    return "casting from health" if new and not old else "cheaper casting from health" if new < old else ""


def gains_of(before: Hero, after: Hero, spells: Sequence[Spell]) -> list[tuple[Span, ...]]:
    """A phrase for each gain, beginning with the largest fall in Fail or cost."""
    old_ranges, new_ranges = Ranges(before), Ranges(after)
    figures = [(spell, old_ranges.fail_or_cost(spell), new_ranges.fail_or_cost(spell)) for spell in spells]
    phrases: list[tuple[Span, ...]] = [
        (Span(f"{spell.name} {fail_range_text(before, old)} → "), strong(fail_range_text(after, new), Tone.GOOD))
        for spell, old, new in sorted(figures, key=lambda row: row[2].most - row[1].most)
        if old != new
    ]
    phrases += [
        (Span(f"{spell.name}: {uncapitalised(text).removesuffix('.')}"),)
        for spell in spells
        if (rank := after.rank(spell.school)) > before.rank(spell.school)
        for text in rank_changes(before, spell, rank)
    ]
    health = dict.fromkeys(health_gain(before, after, spell) for spell in spells)
    return phrases + [(Span(text),) for text in health if text]


def gains_cell(phrases: Sequence[tuple[Span, ...]], opening: str = "") -> Cell:
    """The first gain, with the rest counted, and all of them in its tip."""
    more = f" and {counted(len(phrases) - 1, 'more gain')}" if phrases[1:] else ""
    spans = [Span(opening, Tone.DIM), *phrases[0], Span(more, Tone.DIM)]
    return mixed_cell(*(span for span in spans if span.text), tip="\n".join(map(text_of, phrases)))


def gains_sentence(opening: str, phrases: Sequence[tuple[Span, ...]]) -> Paragraph:
    parts = [span for each in phrases for span in (Span("; "), *each)][1:]
    return phrase(opening, *parts, ".") if phrases else Paragraph("")
