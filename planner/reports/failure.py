"""Why a spell's Fail is what it is."""

from collections.abc import Sequence

from planner.advice.outfits.parts import undressed
from planner.catalog.records import Spell
from planner.character.build import MAX_LEVEL
from planner.character.scales import EXPERT, SKILL_LEVELS
from planner.reports.chart import STEPS, Chart, Mark, Point, Series
from planner.reports.prose import Paragraph, Prose, lead, working_grid
from planner.reports.tones import Tone
from planner.reports.wording import fail_text, listed, sentence
from planner.rules.hero import Hero
from planner.rules.working import Working


def _other_causes(hero: Hero, spell: Spell, now: int) -> str:
    stat, top = hero.rules.failure.stat(hero, spell), SKILL_LEVELS[hero.caps.get(spell.school, 0)]
    improved = {
        "XL": hero.changed(level=MAX_LEVEL),
        stat.capitalize(): hero.changed(attributes=hero.build.attributes | {stat: 25}),
        "skill": hero.with_skill(spell.school, top),
    }
    helping = [name for name, other in improved.items() if hero.rules.failure.fail_or_cost(other, spell) < now]
    more = f"More {listed(helping, last='or')} would lower it." if helping else "See Improve."
    return f"Your armour is not the cause. {more}" if hero.armour else more


def why(hero: Hero, spell: Spell) -> Prose:
    rules, working = hero.rules.failure, Working()
    now = rules.fail_or_cost(hero, spell, working)
    if now <= rules.best_possible(hero, spell):
        return [
            lead(f"{rules.headline} {fail_text(hero, now)}: it cannot be better.", Tone.GOOD),
            working_grid(working),
        ]
    without = {piece.label: rules.fail_or_cost(hero.with_slot(piece.slot, None), spell) for piece in hero.armour}
    hindering = [f"{fail_text(hero, value)} without the {label}" for label, value in without.items() if value < now]
    bare = rules.fail_or_cost(undressed(hero), spell)
    if bare < min(without.values(), default=now):
        hindering.append(f"{fail_text(hero, bare)} with no armour")
    cause = sentence(f"it would be {listed(hindering)}") if hindering else _other_causes(hero, spell, now)
    return [lead(f"{rules.headline} {fail_text(hero, now)}."), Paragraph(cause), working_grid(working)]


def by_level(hero: Hero, spell: Spell) -> list[Point]:
    """A level never makes Fail or cost worse, so a stretch with equal ends is flat and need not be worked out."""
    at_level = {level: _at_level(hero, spell, level) for level in (1, MAX_LEVEL)}
    stretches = [(1, MAX_LEVEL)]
    while stretches:
        low, high = stretches.pop()
        if at_level[low] == at_level[high]:
            at_level |= dict.fromkeys(range(low, high), at_level[low])
        elif high - low > 1:
            middle = (low + high) // 2
            at_level[middle] = _at_level(hero, spell, middle)
            stretches += [(low, middle), (middle, high)]
    return sorted(at_level.items())


def _at_level(hero: Hero, spell: Spell, level: int) -> int:
    return hero.rules.failure.fail_or_cost(hero.changed(level=level), spell)


def skill_lines(hero: Hero, spell: Spell) -> list[Series]:
    """A line for each rank that this hero can reach."""
    rank = hero.rank(spell.school)
    ranks = range(min(max(hero.caps.get(spell.school, 0), rank), EXPERT) + 1)
    return [
        Series(
            SKILL_LEVELS[each].title(),
            by_level(hero.with_skill(spell.school, SKILL_LEVELS[each]), spell),
            STEPS,
            each == rank,
        )
        for each in ranks
    ]


def level_chart(hero: Hero, spell: Spell, lines: Sequence[Series]) -> Chart:
    rules = hero.rules.failure
    here = Mark(hero.level, rules.fail_or_cost(hero, spell), "you")
    # A cost runs to thousands at low levels, which would flatten the part that matters.
    top = 100 if rules.can_fail else max(6 * rules.best_possible(hero, spell), 1.2 * here.y)
    return Chart(
        f"{rules.headline} of {spell.name} by level", "XL", rules.headline, lines, rules.unit, top, marks=[here]
    )
