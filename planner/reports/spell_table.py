"""Every spell in the game, for one hero."""

import re
from enum import Enum, auto
from functools import cache

from msgspec.structs import replace

from planner.advice.casting.prices import Effort, casts_left, effort
from planner.catalog.catalog import Catalog
from planner.catalog.records import Spell
from planner.character.plan import Plan
from planner.planning.present import lasts_for_ever, memory_left
from planner.reports.table import BLANK, Cell, Column, Table, words_column
from planner.reports.tones import Tone
from planner.reports.wording import NONE, fail_sample, fail_text, mean, number, span
from planner.rules.casting import Price
from planner.rules.failure import CANNOT_CAST
from planner.rules.hero import Hero

_MOSTLY_FAILS = 50
SPELL_SAMPLE = "MM detect monsters"
_UNCASTABLE = "It cannot be cast at any Pw. The game's spell menu shows Inf."
TERMS = {
    "Fail": "The chance that a cast fails, as the game's spell menu prints it.",
    "Cost": "The Pw that a cast takes. Spells never fail in this game; skill and armour change the cost instead.",
}


class SpellColumn(Enum):
    NAME = auto()
    LEVEL = auto()
    SCHOOL = auto()
    FAIL_OR_COST = auto()
    PW = auto()
    PW_PER_SUCCESS = auto()
    FOOD = auto()
    CASTS_LEFT = auto()
    MEMORY = auto()
    FORGOTTEN_ON = auto()


def in_order(catalog: Catalog) -> list[Spell]:
    return sorted(catalog.spells.values(), key=lambda spell: (spell.level, spell.name))


def fail_cell(hero: Hero, spell: Spell, value: int | None = None) -> Cell:
    """A Fail, on a chip unless it is 0. A cost is plain, since hardly any is the least possible."""
    value = hero.rules.failure.fail_or_cost(hero, spell) if value is None else value
    if value == CANNOT_CAST:
        return Cell(fail_text(hero, value), value, Tone.BAD, chip=True, tip=_UNCASTABLE)
    if not hero.rules.failure.can_fail:
        return Cell(fail_text(hero, value), value)
    return Cell(
        fail_text(hero, value),
        value,
        Tone.BAD if value >= _MOSTLY_FAILS else Tone.WARN if value else Tone.DIM,
        chip=value > 0,
    )


def distance_from_best(hero: Hero, spell: Spell, value: int) -> float:
    """From 0, for the best Fail or cost that the spell can have, to 1."""
    best = hero.rules.failure.best_possible(hero, spell)
    return 1 - best / value if best else value / 100


def fail_column(hero: Hero) -> Column[Spell]:
    headline = hero.rules.failure.column_title
    sample = fail_text(hero, 10000) if hero.rules.failure.can_fail else fail_sample(hero)
    return Column(headline, lambda spell: fail_cell(hero, spell), sample, tip=TERMS[headline])


def memory_cell(plan: Plan, hero: Hero, spell: Spell) -> Cell:
    recall = plan.spells.get(spell.name)
    if recall is None:
        return BLANK
    if lasts_for_ever(hero, spell, recall):
        return Cell("for ever", 1e9)
    low, high = memory_left(hero, spell, recall)
    if high == 0 and (giver := hero.rules.casting.given_spells(hero).get(spell.name)):
        return Cell("forgotten", 0, Tone.DIM, tip=f"You can still cast it, thanks to {giver}.")
    if high == 0:
        return Cell("forgotten", 0, Tone.BAD)
    tone = Tone.WARN if low <= max(hero.rules.memory.warnings) else Tone.PLAIN
    return Cell(span(low, high), low, tone)


def _printed_memory(plan: Plan, hero: Hero, spell: Spell) -> Cell:
    """Programs read what `table` prints, where a range is its low end and a +."""
    cell, recall = memory_cell(plan, hero, spell), plan.spells.get(spell.name)
    if recall is None or lasts_for_ever(hero, spell, recall):
        return cell
    low, high = memory_left(hero, spell, recall)
    return cell._replace(text=f"{number(low)}+") if high > low else cell


def _casts_sample(hero: Hero, cheapest: Price) -> str:
    """As wide as the most casts of any spell."""
    widest = re.sub(r"\d", "9", span(*casts_left(hero, cheapest)))
    return max(widest, "99–99" if hero.has("amulet") else "99", key=len)


def spell_table(plan: Plan, hero: Hero) -> Table[Spell]:
    casting, failure = hero.rules.casting, hero.rules.failure
    special = failure.special_spell(hero) if hero.casting.special_bonus else None

    @cache
    def price(name: str) -> Price:
        return casting.price(hero, hero.catalog.spells[name])

    def name(spell: Spell) -> Cell:
        known, is_special = spell.name in plan.spells, spell.name == special
        tip = "Your role's special spell" if is_special else ""
        return Cell(spell.name, bold=known, checked=known, badge="★" if is_special else "", tip=tip)

    def pw(spell: Spell) -> Cell:
        paid = price(spell.name)
        return Cell(f"{paid.hp} HP", paid.hp, Tone.WARN) if paid.hp else Cell(span(*paid.pw.span()), paid.cast.pw)

    def per_success(spell: Spell) -> Cell:
        needed: Effort | None = effort(hero, spell)
        if needed is None:
            return Cell(NONE, tone=Tone.DIM)
        return Cell(mean(needed.hp, 0) + " HP", needed.hp, Tone.WARN) if needed.hp else Cell(mean(needed.pw), needed.pw)

    def food(spell: Spell) -> Cell:
        if not price(spell.name).can_be_paid:
            return Cell(NONE, tone=Tone.DIM)
        nutrition = price(spell.name).cast.nutrition
        return Cell(mean(nutrition), nutrition, Tone.PLAIN if nutrition else Tone.DIM)

    def casts(spell: Spell) -> Cell:
        least, most = (0, 0) if casting.is_forgotten(hero, spell) else casts_left(hero, price(spell.name))
        return Cell(span(least, most), least + most / 1000, Tone.PLAIN if most else Tone.DIM)

    columns: list[Column[Spell]] = [
        words_column(
            "Spell",
            name,
            SPELL_SAMPLE,
            stretch=True,
            tip="Tick the spells that you know. ★ is your role's special spell.",
            key=SpellColumn.NAME,
        ),
        Column(
            "Lv",
            lambda spell: Cell(str(spell.level), spell.level),
            "7",
            tip="The spell's level.",
            key=SpellColumn.LEVEL,
        ),
        words_column("School", lambda spell: Cell(spell.school), "enchantment", key=SpellColumn.SCHOOL),
        replace(fail_column(hero), key=SpellColumn.FAIL_OR_COST),
    ]
    if failure.can_fail:
        pays_hp = price("light").hp
        columns += [
            Column(
                "Pw",
                pw,
                "35–105" if hero.has("amulet") or pays_hp else "105",
                tip="The energy that a successful cast takes, or the HP where you pay in those.",
                key=SpellColumn.PW,
            ),
            Column(
                "Pw per\nsuccess",
                per_success,
                "1,000",
                tip="The mean Pw, failures included, until the spell takes effect once.",
                key=SpellColumn.PW_PER_SUCCESS,
            ),
        ]
    columns += [
        Column("Food", food, "100", tip="The nutrition that each try takes.", key=SpellColumn.FOOD),
        Column(
            "Casts\nleft",
            casts,
            _casts_sample(hero, price("light")),
            tip="Successful casts in a row on your present Pw.",
            key=SpellColumn.CASTS_LEFT,
        ),
        Column(
            "Memory",
            lambda spell: _printed_memory(plan, hero, spell),
            "forgotten",
            tip="Turns until it is forgotten; + means at least.",
            key=SpellColumn.MEMORY,
        ),
    ]
    return Table("Spells", columns, in_order(hero.catalog), "No spell matches.")
