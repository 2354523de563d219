"""The large figures at the top of a spell's card."""

from msgspec import Struct
from msgspec.structs import replace

from planner.advice.casting.prices import casts_left, effort
from planner.advice.unidentified import Assume, Ranges, fail_assuming
from planner.catalog.records import Spell
from planner.reports.doubts import NOT_EXACT, is_in_doubt
from planner.reports.spells.columns import fail_range_cell
from planner.reports.tones import Tone
from planner.reports.wording import mean, span
from planner.rules.accuracy import FigureKind
from planner.rules.hero import Hero


class KeyFigure(Struct, frozen=True):
    value: str
    caption: str
    tone: Tone = Tone.PLAIN


def _mean_range(values: list[float], *, is_open: bool) -> str:
    least, most = min(values), max(values)
    if is_open:
        return f"≥ {mean(least)}"
    places = 0 if least >= 10 and most - least >= 1 else 1
    return "–".join(dict.fromkeys(mean(value, places) for value in (least, most)))


def _price(hero: Hero, spell: Spell) -> KeyFigure:
    price = hero.rules.casting.price(hero, spell)
    return KeyFigure(str(price.hp), "HP a cast") if price.hp else KeyFigure(span(*price.pw.span()), "Pw a cast")


def _casts(ranges: Ranges, spell: Spell) -> KeyFigure:
    counts = [n for hero in ranges.casters for n in casts_left(hero, hero.rules.casting.price(hero, spell))]
    if ranges.hero.rules.casting.is_forgotten(ranges.hero, spell):
        counts = [0]
    return KeyFigure(span(min(counts), max(counts)), "cast left" if max(counts) == 1 else "casts left")


def key_figures(ranges: Ranges, spell: Spell) -> list[KeyFigure]:
    """The menu's figure, and the two that say most about this spell's price."""
    hero, cell = ranges.hero, fail_range_cell(ranges, spell)
    failure = hero.rules.failure
    caption = f"{failure.column_title}, {NOT_EXACT}" if is_in_doubt(hero, FigureKind.FAIL) else failure.column_title
    first = KeyFigure(cell.text, caption, Tone.GOOD if cell.tone is Tone.DIM else cell.tone)
    if not failure.can_fail:
        if first.value.endswith(failure.unit):  # Large figures with their units would run into each other.
            first = replace(first, value=first.value.removesuffix(failure.unit), caption=f"{first.caption} in Pw")
        return [first, KeyFigure(f"{failure.best_possible(hero, spell):,}", "Pw at best"), _casts(ranges, spell)]
    efforts = [effort(caster, spell) for caster in ranges.casters]
    possible = [each for each in efforts if each]
    if not possible:
        return [first, _price(hero, spell)]
    if all(each and each.tries == 1 for each in efforts):
        return [first, _price(hero, spell), _casts(ranges, spell)]
    is_open, unit = len(possible) < len(efforts), "HP" if possible[0].hp else "Pw"
    return [
        first,
        KeyFigure(_mean_range([each.hp or each.pw for each in possible], is_open=is_open), f"{unit} a success"),
        KeyFigure(_mean_range([each.tries for each in possible], is_open=is_open), "tries a success"),
    ]


def description(hero: Hero, spell: Spell) -> str:
    is_special = hero.casting.special_bonus and spell.name == hero.rules.failure.special_spell(hero)
    special = ", your role's special spell" if is_special else ""
    giver = hero.rules.casting.given_spells(hero).get(spell.name)
    given = f" You need no memory of it, thanks to {giver}." if giver else ""
    return f"Level {spell.level} {spell.school}{special}. {hero.rules.effects.line(spell)}{given}"


def can_be_bettered(hero: Hero, spell: Spell) -> bool:
    """Whether its Fail may be above the least that there is, or its cost above the hero's max Pw."""
    is_affordable = hero.rules.casting.price(hero, spell).needs[0] <= hero.build.max_pw
    return not is_affordable or fail_assuming(hero, spell, Assume.WORST) > hero.rules.failure.best_possible(hero, spell)
