"""One way of dressing against another: figures as ranges, and what changes between the two."""

from collections.abc import Sequence

from planner.advice.unidentified import Bounds, Ranges
from planner.catalog.records import Spell
from planner.reports.armour.exposure import Exposure, damage_clause
from planner.reports.defence import VITAL, properties_in_order
from planner.reports.prose import Paragraph, lead
from planner.reports.spans import Span
from planner.reports.spell_table import fail_cell
from planner.reports.table import Cell
from planner.reports.tones import Tone
from planner.reports.unidentified import fail_range_text
from planner.reports.wording import CANNOT_CAST_TEXT, change_tone, listed, signed
from planner.rules.failure import CANNOT_CAST
from planner.rules.hero import Hero

_UNUSABLE_FAIL = 90


def spell_cell(ranges: Ranges, spell: Spell, before: Ranges | None = None) -> Cell:
    """The spell's Fail or cost, which is a range if a piece is unidentified, and its change from `before`."""
    hero, bounds = ranges.hero, ranges.fail_or_cost(spell)
    cell = fail_cell(hero, spell, bounds.most)
    if bounds.varies:
        cell = cell._replace(text=fail_range_text(hero, bounds))
    change = exact_change(before.fail_or_cost(spell), bounds) if before else 0
    if not change:
        return cell
    # The change carries the colour, so that a Fail which has fallen is not shown in red alone.
    return Cell(cell.text, cell.key, chips=(Span(signed(change), change_tone(change)),))


def exact_change(before: Bounds, after: Bounds) -> int:
    """0 where either is a range or uncastable, which then speaks for itself."""
    return 0 if before.varies or after.varies or CANNOT_CAST in (before.most, after.most) else after.most - before.most


def property_chips(before: Hero, after: Hero) -> list[Span]:
    lost = properties_in_order(before.properties - after.properties)
    gained = properties_in_order(after.properties - before.properties)
    return [
        *(Span(f"− {name}", Tone.BAD if name in VITAL else Tone.WARN) for name in lost),
        *(Span(f"+ {name}", Tone.GOOD) for name in gained),
    ]


def verdict(
    subject: str,
    before: Ranges,
    after: Ranges,
    spells: Sequence[Spell],
    exposures: tuple[Exposure, Exposure] | None = None,
) -> Paragraph:
    """What is won and what is lost, as in "Mithril gives 4 better AC, but 5 spells become unusable." """
    gains: list[str] = []
    losses: list[str] = []
    if change := exact_change(before.ac, after.ac):
        (gains if change < 0 else losses).append(f"gives {abs(change)} {'better' if change < 0 else 'worse'} AC")
    elif before.ac != after.ac:
        best, worst = before.ac.most - after.ac.least, after.ac.most - before.ac.least
        if best > 0:
            gains.append(f"may give up to {best} better AC")
        if worst > 0:
            losses.append(f"may give up to {worst} worse AC")
    if change := exact_change(before.dr, after.dr):
        (gains if change > 0 else losses).append(f"gives {abs(change)} {'more' if change > 0 else 'less'} DR")
    if exposures:
        clause, is_gain = damage_clause(*exposures)
        (gains if is_gain else losses).extend([clause] if clause else [])
    had, has = before.hero.properties, after.hero.properties
    gains += [f"adds {listed(properties_in_order(has - had), 4)}"] if has - had else []
    losses += [f"loses {listed(properties_in_order(had - has), 4)}"] if had - has else []
    better, worse = _spell_changes(before, after, spells)
    parts = [listed(gains + better), listed(losses + worse)]
    if not any(parts):
        return lead(f"{subject} changes neither AC, properties nor spells.")
    text = f"{subject} {', but '.join(filter(None, parts))}."
    return lead(text, Tone.BAD if (had - has) & set(VITAL) else Tone.PLAIN)


def _spell_changes(before: Ranges, after: Ranges, spells: Sequence[Spell]) -> tuple[list[str], list[str]]:
    can_fail = after.hero.rules.failure.can_fail
    groups: dict[tuple[bool, str, str], list[str]] = {}
    for spell in spells:
        old, new = before.fail_or_cost(spell), after.fail_or_cost(spell)
        if old == new:
            continue
        is_worse = new.most > old.most or (new.most == old.most and new.least > old.least)
        if (old.most == CANNOT_CAST) != (new.most == CANNOT_CAST):
            effect = CANNOT_CAST_TEXT if is_worse else "castable"
        elif not is_worse:
            effect = "more reliable" if can_fail else "cost less"
        elif can_fail and old.most < _UNUSABLE_FAIL <= new.most:
            effect = "unusable"
        else:
            effect = "less reliable" if can_fail else "cost more"
        verb = "makes" if new.least > old.most or new.most < old.least else "may make"
        groups.setdefault((is_worse, verb, effect), []).append(spell.name)
    better: list[str] = []
    worse: list[str] = []
    verbs: dict[bool, str] = {}
    for (is_worse, verb, effect), names in groups.items():
        phrases = worse if is_worse else better
        is_repeated = phrases and verb == verbs[is_worse]
        verbs[is_worse] = verb
        which = names[0] if len(names) == 1 else f"{len(names)} spells"
        phrases.append(f"{which} {effect}" if is_repeated else f"{verb} {which} {effect}")
    return better, worse
