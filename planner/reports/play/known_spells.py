"""Every known spell in the game's order, with what a cast would do now."""

from collections.abc import Callable

from msgspec.structs import replace

from planner.advice.casting.prices import casts_left
from planner.advice.casting.readiness import Prospect, Readiness, possible_readiness, wait_for
from planner.advice.unidentified import Ranges
from planner.catalog.records import Spell
from planner.character.plan import Plan
from planner.planning.present import known_spells, lasts_for_ever, memory_left
from planner.reports.spell_table import SpellColumn
from planner.reports.spells.columns import fail_range_column, memory_column, price_column, school_column
from planner.reports.spells.now import SKULL, cast_summary, hopeful_hero, may_be_forgotten, turns_text
from planner.reports.table import Cell, Column, Table, words_column
from planner.reports.tones import Tone
from planner.reports.wording import NONE, percent, span
from planner.rules.casting import CastResult
from planner.rules.hero import Hero

_SPARE_COLUMNS = (SpellColumn.SCHOOL, SpellColumn.FORGOTTEN_ON, SpellColumn.PW)
_TONES = {
    Prospect.READY: Tone.PLAIN,
    Prospect.SHORT_OF_PW: Tone.DIM,
    Prospect.REFUSED: Tone.DIM,
    Prospect.BACKFIRES: Tone.BAD,
    Prospect.MAY_KILL: Tone.BAD,
    Prospect.KILLS: Tone.BAD,
}


def in_game_order(plan: Plan, hero: Hero) -> list[Spell]:
    """By the menu's letters, a to z and then A to Z. Spells that no menu has shown follow, in the order of learning."""

    def place(spell: Spell) -> tuple[bool, str]:
        letter = plan.shown and plan.shown.letter_of(spell.name)
        return not letter, (letter or "").swapcase()

    return sorted(known_spells(hero), key=place)


def _casts(possible: list[Readiness]) -> tuple[int, int]:
    counts = [
        n for each in possible for n in casts_left(each.hero, each.hero.rules.casting.price(each.hero, each.spell))
    ]
    return min(counts), max(counts)


def _short_of_pw(now: Readiness, narrow: bool) -> str:
    wait = wait_for(now.hero, now.spell)
    if wait.is_beyond_maximum:
        return f"needs {wait.needed:,} max Pw" if narrow else f"refused until max Pw is {wait.needed:,}"
    if now.hero.rules.failure.fail(now.hero, now.spell) == 100:
        return "low Pw, and always fails"  # A wait would suggest that waiting helps.
    if wait.turns is None:
        return f"refused: {wait.missing:,} Pw short"
    if narrow:
        return f"Pw in about {turns_text(wait.turns)}"
    return f"refused; {'enough Pw' if wait.is_enough else 'a chance'} in about {turns_text(wait.turns)}"


def _in_brief(possible: list[Readiness], narrow: bool) -> str:
    now = possible[0]
    match now.prospect:
        case Prospect.KILLS:
            return f"{SKULL} kills you"
        case Prospect.MAY_KILL:
            return f"{SKULL} can kill you: {percent(now.chance_of(CastResult.DIED))}"
        case Prospect.BACKFIRES:
            return "backfires: it is forgotten"
        case Prospect.FROM_HEALTH:
            how = "from health" if now.always_needs_health else "may cost health"
            return f"{how}: HP {now.hero.build.hp:,} → {span(*now.hp_left)}"
        case Prospect.REFUSED:
            refusal = now.outcomes.outcomes[0]
            return f"refused until {refusal.until}" if refusal.until else f"refused: {refusal.reason}"
        case Prospect.SHORT_OF_PW:
            return _short_of_pw(now, narrow)
        case Prospect.ALWAYS_FAILS:
            return (
                "fails: you are confused"
                if now.hero.rules.casting.confusion_spoils(now.hero, now.spell)
                else "always fails"
            )
        case Prospect.MAY_BE_REFUSED:
            return f"the Amulet stops it {percent(now.chance_of(CastResult.REFUSED))} of the time"
        case Prospect.READY:
            least, most = _casts(possible)
            return f"{span(least, most)} {'cast' if most == 1 else 'casts'} left"


def _now_cell(plan: Plan, ranges: Ranges, spell: Spell, narrow: bool) -> Cell:
    possible = possible_readiness(ranges, spell)
    gravest, text = possible[0], _in_brief(possible, narrow)
    tone = _TONES.get(gravest.prospect, Tone.WARN)
    if gravest.prospect != Prospect.READY and text != _in_brief(possible[-1:], narrow):
        text = f"at worst, {text}"
    if may_be_forgotten(plan, ranges.hero, spell):
        text = f"{text}; may be forgotten" if tone == Tone.BAD else f"may be forgotten; {text}"
        tone = Tone.BAD if tone == Tone.BAD else Tone.WARN
    is_deadly = gravest.prospect >= Prospect.MAY_KILL
    order = -_casts(possible)[0] if gravest.prospect == Prospect.READY else gravest.prospect.value
    return Cell(text, order, tone, bold=is_deadly, tip=cast_summary(possible).text)


def _with_bars(column: Column[Spell], plan: Plan, hero: Hero) -> Column[Spell]:
    full = max([hero.rules.memory.start, *hero.build.spells.values()])

    def cell(spell: Spell) -> Cell:
        recall = plan.spells[spell.name]
        left = full if lasts_for_ever(hero, spell, recall) else memory_left(hero, spell, recall)[0]
        return column.cell(spell)._replace(bar=min(left / full, 1))

    return replace(column, cell=cell, bars=True)


def _forgotten_on(plan: Plan, hero: Hero) -> Column[Spell]:
    def cell(spell: Spell) -> Cell:
        recall = plan.spells[spell.name]
        low, high = memory_left(hero, spell, recall)
        if not high or lasts_for_ever(hero, spell, recall):
            return Cell(NONE, tone=Tone.DIM)
        turn = hero.rules.memory.turn_when_lost(hero, hero.build.turn, low)
        return Cell(f"{turn:,}" if low == high else f"{turn:,} or later", turn, Tone.DIM)

    is_unsure = any(recall.low != recall.high for recall in plan.spells.values())
    return Column(
        "Forgotten on",
        cell,
        "99,999 or later" if is_unsure else "99,999",
        tip="The turn, if you leave it alone.",
        key=SpellColumn.FORGOTTEN_ON,
    )


def play_table(plan: Plan, hero: Hero, *, narrow: bool = False, width_of: Callable[[str], int] = len) -> Table[Spell]:
    """A `narrow` one words its waits more briefly. `width_of` measures a name."""
    ranges, spells = Ranges(hopeful_hero(plan, hero)), in_game_order(plan, hero)
    letters = {spell.name: plan.shown and plan.shown.letter_of(spell.name) for spell in spells}
    no_letter = " " if any(letters.values()) else ""

    def name(spell: Spell) -> Cell:
        return Cell(spell.name, bold=True, letter=letters[spell.name] or no_letter)

    longest = max((spell.name for spell in spells), key=width_of, default="")
    columns = [
        words_column("Spell", name, f"{'MM' if no_letter else ''}{longest} ", key=SpellColumn.NAME),
        school_column(),
        fail_range_column(ranges),
        *([price_column(hero)] if hero.rules.failure.can_fail else []),
        words_column(
            "If you cast now",
            lambda spell: _now_cell(plan, ranges, spell, narrow),
            "Pw in about 999 turns" if narrow else "refused; enough Pw in about 999 turns",
            stretch=True,
            tip="Casts left counts successful casts in a row. A wait is an average.",
        ),
        _with_bars(memory_column(plan, hero), plan, hero),
        _forgotten_on(plan, hero),
    ]
    return Table("Your spells", columns, spells, "You know no spells yet.", spare=_SPARE_COLUMNS)
