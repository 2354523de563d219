"""The best outfits, and what the chosen one would change."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from planner.advice.outfits.hopeless import HOPELESS_FAIL, HOPELESS_MULTIPLE
from planner.advice.outfits.request import Found
from planner.advice.outfits.search import JEWELLERY, Outfit
from planner.advice.unidentified import Assume, Ranges, fail_assuming
from planner.catalog.item import Item
from planner.reports.armour.changes import spell_cell, verdict
from planner.reports.armour.exposure import Exposure
from planner.reports.chart import DOTS, Chart, Mark, Series
from planner.reports.defence import DR_TIP, VITAL
from planner.reports.places import SpellsToCount
from planner.reports.prose import Paragraph, lead, phrase
from planner.reports.spans import Span
from planner.reports.table import BLANK, Cell, Column, Table, mixed_cell, words_column
from planner.reports.tones import Tone
from planner.reports.unidentified import outfit_doubt
from planner.reports.wording import capitalised, fail_sample, fail_text, item_name, listed, number, span
from planner.rules.failure import CANNOT_CAST
from planner.rules.hero import Hero
from planner.rules.targets import Target

# What players look for in an ascension kit. A game's checklist has those that its armour or jewellery can give.
_CHECKLIST = (
    *VITAL,
    "life saving",
    "speed",
    "free action",
    "drain resistance",
    "slow digestion",
    "telepathy",
    "displacement",
    "flying",
    "poison resistance",
    "fire resistance",
    "cold resistance",
    "shock resistance",
    "sleep resistance",
    "disintegration resistance",
)
_LETTERS_OF_CHANGES = 24


class Swap(NamedTuple):
    """What comes off in one slot, and what goes on."""

    slot: str
    off: str
    on: str


def _hopeless_from(hero: Hero) -> str:
    return f"{HOPELESS_FAIL}% Fail" if hero.rules.failure.can_fail else f"{HOPELESS_MULTIPLE} times the least cost"


def _some(item: Item, count: int) -> str:
    return f"{item_name(item)} ×{count}" if count > 1 else item_name(item)


def swaps(hero: Hero, outfit: Outfit) -> list[Swap]:
    before, after = Counter(hero.build.worn), Counter(outfit.worn)
    found = []
    for slot in (*hero.catalog.armour_slots, *JEWELLERY):
        off, on = (
            ", ".join(_some(item, count) for item, count in items.items() if hero.piece(item).slot == slot)
            for items in (before - after, after - before)
        )
        found += [Swap(slot, off, on)] if off or on else []
    return found


def _worst_title(hero: Hero) -> str:
    return "Worst Fail" if hero.rules.failure.can_fail else "Highest cost"


def front_table(found: Found) -> Table[Outfit]:
    hero = found.hero

    @cache
    def ranges(outfit: Outfit) -> Ranges:
        return Ranges(hero.changed(worn=outfit.worn))

    def worst(outfit: Outfit) -> Cell:
        spells = [hero.catalog.spells[name] for name in found.counted]
        hardest = max(spells, key=lambda spell: ranges(outfit).fail_or_cost(spell).most)
        return spell_cell(ranges(outfit), hardest)._replace(key=outfit.worst, tip=f"That of {hardest.name}")

    def dr(outfit: Outfit) -> Cell:
        return Cell(span(*ranges(outfit).dr), outfit.dr, bold=True)

    swaps_of = {outfit: swaps(hero, outfit) for outfit in found.front}
    uses = Counter(swap for each in swaps_of.values() for swap in each)

    def changes(outfit: Outfit) -> Cell:
        """What sets the outfit apart from the others comes first, since the column has room for only one or two."""
        names = [swap.on or f"no {swap.slot}" for swap in sorted(swaps_of[outfit], key=uses.__getitem__)]
        if not names:
            return Cell("nothing: you wear this now", tone=Tone.DIM)
        count = max(sum(length <= _LETTERS_OF_CHANGES for length in accumulate(map(len, names))), 1)
        more = Span(f" and {len(names) - count} more" if names[count:] else "", Tone.DIM)
        return mixed_cell(", ".join(names[:count]), more, tip=", ".join(names))

    columns: list[Column[Outfit]] = [
        Column("AC", lambda o: Cell(span(*ranges(o).ac), o.ac, bold=True), _ac_sample(found)),
        *([Column("DR", dr, "10–12", tip=DR_TIP)] if found.request.demands.trade_dr else []),
        *([Column(_worst_title(hero), worst, fail_sample(hero))] if found.counted else []),
        Column("MC", lambda o: Cell(span(*ranges(o).mc), o.mc), "1–3"),
        Column("Weight", lambda o: Cell(str(o.weight), o.weight), "999"),
        words_column("What changes", changes, "leather armor, robe", stretch=True),
    ]
    return Table("Best outfits", columns, found.safest_first, "No outfit has all that you ask for.")


def _ac_sample(found: Found) -> str:
    is_unsure = any(found.hero.piece(item).guessed for outfit in found.front for item in outfit.worn)
    return "−12 to −10" if is_unsure else "−30"


def front_chart(found: Found, chosen: Outfit | None) -> Chart:
    hero, rules, assume = found.hero, found.hero.rules.failure, found.request.demands.assume
    now = max((fail_assuming(hero, hero.catalog.spells[name], assume) for name in found.counted), default=0)
    points = [(outfit.ac, outfit.worst) for outfit in found.front if outfit.worst != CANNOT_CAST]
    series = Series("best outfits", points, DOTS, selected=True, labelled=False)
    marks = [Mark(hero.ac, now, "now"), *([Mark(chosen.ac, chosen.worst, "chosen")] if chosen else [])]
    marks = [mark for mark in marks if mark.y != CANNOT_CAST]
    title, y_label = "AC against the worst spell", _worst_title(hero)
    return Chart(title, "AC (lower is better)", y_label, [series] if points else [], rules.unit, marks=marks)


def defence_of(hero: Hero, outfit: Outfit) -> str:
    return f"AC {number(outfit.ac)}" + (f" and DR {number(outfit.dr)}" if hero.rules.reduction.exists else "")


def front_lead(found: Found) -> Paragraph:
    hero, front = found.hero, found.front
    if not front:
        together = " together" if len(found.obstacles) > 1 else ""
        return lead(f"Nothing fits: no outfit gives {listed(found.obstacles)}{together}.", Tone.BAD)
    safest, hardest = found.safest_first[0], front[0]
    if not found.counted:
        return lead(f"With no spell to count, the best AC is {defence_of(hero, hardest).removeprefix('AC ')}.")
    if safest.worst == CANNOT_CAST:
        return lead(f"No outfit lets you cast every ticked spell. The best AC is {number(hardest.ac)}.", Tone.WARN)
    worst = fail_text(hero, safest.worst)
    if not hero.rules.failure.can_fail:
        casting = f"no ticked spell costing more than {worst}"
    else:
        casting = f"no ticked spell above {worst} Fail" if safest.worst else "every ticked spell at 0% Fail"
    text = f"You can have {defence_of(hero, safest)} with {casting}."
    if hardest.worst == CANNOT_CAST:
        text += f" AC {number(hardest.ac)} makes one of them {fail_text(hero, hardest.worst)}."
    elif hardest != safest:
        text += f" At AC\N{NO-BREAK SPACE}{number(hardest.ac)}, the worst is {fail_text(hero, hardest.worst)}."
    return lead(text)


def left_out_note(found: Found) -> Paragraph:
    """Its link gives the names of the hopeless spells."""
    if not found.hopeless:
        return Paragraph("")
    it = "it" if len(found.hopeless) == 1 else "them"
    limit = _hopeless_from(found.hero)
    text = f"Left out: {listed(found.hopeless, 4)}. No outfit brings {it} below {limit}. "
    return phrase(text, Span(f"Count {it} anyway", action=SpellsToCount(tuple(found.hopeless))), tone=Tone.DIM)


class ChosenOutfit:
    """One outfit of the search, against what the loadout has on."""

    def __init__(self, found: Found, outfit: Outfit, target: Target | None = None) -> None:
        self._target = target
        self._found, self._outfit, hero = found, outfit, found.hero
        self._before, self._after = Ranges(hero), Ranges(hero.changed(worn=outfit.worn))
        self._spells = [hero.catalog.spells[name] for name in found.counted]

    def summary(self) -> Paragraph:
        if not swaps(self._found.hero, self._outfit):
            return lead("You wear this outfit now.")
        before, after, target = self._before, self._after, self._target
        exposures = (Exposure(before, target), Exposure(after, target)) if target else None
        return verdict("This outfit", before, after, self._spells, exposures)

    def swaps_table(self) -> Table[Swap]:
        def item(text: str, tone: Tone) -> Cell:
            return Cell(text or "nothing", tone=tone if text else Tone.DIM, tip=text)

        columns: list[Column[Swap]] = [
            words_column("Slot", lambda swap: Cell(capitalised(swap.slot), tone=Tone.DIM), "Amulet"),
            words_column("Put on", lambda swap: item(swap.on, Tone.PLAIN), "+4 gray dragon scale mail", stretch=True),
        ]
        changes = swaps(self._found.hero, self._outfit)
        if any(swap.off for swap in changes):
            columns.append(
                words_column("Take off", lambda swap: item(swap.off, Tone.DIM), "+1 robe of power", stretch=True)
            )
        return Table("What changes", columns, changes, "Nothing changes.")

    def warning(self) -> str:
        hero = self._found.hero
        if not (doubt := outfit_doubt(self._after, self._spells, hero)):
            return ""
        is_cautious = self._found.request.demands.assume is Assume.WORST
        assumed = "the worst case" if is_cautious else "that unidentified pieces are the plainest kind"
        return f"{doubt} The search assumes {assumed}."

    def checklist(self) -> list[Span]:
        """What the outfit and the hero's other gear have, and then what they lack."""
        hero, has = self._found.hero, self._after.hero.properties
        wanted = [name for name in _CHECKLIST if name in has | properties_on_offer(hero, jewellery=True)]
        had = [*(name for name in wanted if name in has), *sorted(has - set(wanted))]
        return [
            *(Span(f"✓ {name}", Tone.GOOD) for name in had),
            *(Span(f"✗ {name}", Tone.BAD if name in VITAL else Tone.DIM) for name in wanted if name not in has),
        ]


def properties_on_offer(hero: Hero, *, jewellery: bool) -> frozenset[str]:
    rows = hero.catalog.wearables.values() if jewellery else hero.catalog.armour
    return frozenset(name for row in rows for name in (row.grants, *row.also_grants) if name)


def spells_table(found: Found, outfit: Outfit | None, names: Sequence[str], known: Collection[str]) -> Table[str]:
    """Each spell now and in the outfit, with a tick if the search counts it."""
    hero, spells = found.hero, found.hero.catalog.spells
    before, after = Ranges(hero), outfit and Ranges(hero.changed(worn=outfit.worn))

    def title(name: str) -> Cell:
        is_counted = name in found.counted
        tip = (
            f"Left out, because no outfit brings it below {_hopeless_from(found.hero)}."
            if name in found.hopeless
            else ""
        )
        tone = Tone.PLAIN if is_counted or name in known else Tone.DIM
        return Cell(name, tone=tone, checked=is_counted, tip=tip)

    columns: list[Column[str]] = [
        words_column("Spell", title, "MM detect monsters", stretch=True, tip="The search counts the ticked spells."),
        Column("In your gear", lambda name: spell_cell(before, spells[name]), fail_sample(hero)),
        Column("In this outfit", lambda name: spell_cell(after, spells[name]) if after else BLANK, fail_sample(hero)),
    ]
    return Table("Spells to count", columns, names, "Search for a spell, and tick it to count it.")
