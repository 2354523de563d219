"""What an unidentified piece may do to a figure, and how the player can find out."""

from collections.abc import Iterable, Sequence

from planner.advice.unidentified import Bounds, Case, Ranges, supposing
from planner.catalog.item import Item
from planner.catalog.names import with_article
from planner.catalog.records import Slot, Spell
from planner.character.items import candidates_of
from planner.planning.present import known_spells
from planner.reports.wording import bare_figure, fail_text, listed, number, span
from planner.rules.failure import CANNOT_CAST
from planner.rules.hero import Hero
from planner.rules.piece import Piece

_PAIRS = ("gloves", "boots")
_MOST_NAMES = 3


def fail_range_text(hero: Hero, figures: Bounds) -> str:
    """Such as "3%" or "3–57%"."""
    if not figures.varies:
        return fail_text(hero, figures.most)
    return _without_unit(figures) + hero.rules.failure.unit


def _without_unit(figures: Bounds) -> str:
    return f"{figures.least:,}–{bare_figure(CANNOT_CAST)}" if figures.most == CANNOT_CAST else span(*figures)


def fail_move(hero: Hero, before: Bounds, after: Bounds) -> str:
    """Such as "86 → 3%", or "8 Pw → uncastable"."""
    has_word = CANNOT_CAST in (before.least, after.least)
    return f"{fail_range_text(hero, before) if has_word else _without_unit(before)} → {fail_range_text(hero, after)}"


def fail_or_else(ranges: Ranges, spell: Spell) -> str:
    """Such as "3%, or 57% if the black gloves are gauntlets of power". Empty where the figure is certain."""
    hero, figures = ranges.hero, ranges.fail_or_cost(spell)
    if not figures.varies:
        return ""
    plainest, cases = hero.rules.failure.fail_or_cost(hero, spell), ranges.cases(spell)
    if not cases:
        return f"{fail_range_text(hero, figures)}, depending on {listed(f'the {p.label}' for p in ranges.pieces)}"
    text = ", or ".join(
        [fail_text(hero, plainest), *(f"{fail_text(hero, case.figure)} if {_if(case)}" for case in cases)]
    )
    singly = [plainest, *(case.figure for case in cases)]
    if figures != (min(singly), max(singly)):
        text += f" ({fail_range_text(hero, figures)} in all)"
    return text


def spell_doubt(ranges: Ranges, spell: Spell, now: Hero | None = None) -> str:
    """The other figures that a spell may have, and the way to find out. Empty where the figure is certain.

    `now` is the hero as dressed in the game, if `ranges` is of a what-if.
    """
    text = fail_or_else(ranges, spell)
    if not text:
        return ""
    pieces = list(dict.fromkeys(case.piece.label for case in ranges.cases(spell)))
    telling = [piece for piece in ranges.pieces if piece.label in pieces] or ranges.pieces
    return f"{text}. {way_to_find_out(telling, now or ranges.hero)}"


def outfit_doubt(
    ranges: Ranges, spells: Iterable[Spell], now: Hero | None = None, *, of: Item | None = None, knows_ac: bool = False
) -> str:
    """One passage for a whole outfit: the spell that is most in doubt, or else its AC. Empty where all is certain.

    With `of` it is about that piece alone, the others being at their plainest. `knows_ac` says the game has shown AC.
    """
    if of:
        hero = ranges.hero
        for piece in (piece for piece in ranges.pieces if piece.item != of):
            hero = supposing(hero, piece.item, piece.name)
        ranges = Ranges(hero)
    if not ranges.pieces:
        return ""
    widths = {spell.name: (most - least, spell) for spell in spells for least, most in [ranges.fail_or_cost(spell)]}
    width, spell = max(widths.values(), key=lambda entry: entry[0], default=(0, None))
    if spell and width:
        return f"{ranges.hero.rules.failure.column_title} of {spell.name}: {spell_doubt(ranges, spell, now)}"
    return "" if knows_ac else ac_doubt(ranges, now)


def ac_doubt(ranges: Ranges, now: Hero | None = None) -> str:
    """Such as "AC 3, or 1 if the opera cloak is a cloak of protection. …" Empty where AC is certain."""
    if not ranges.ac.varies:
        return ""
    hero, cases = ranges.hero, []
    for piece in ranges.pieces:
        names: dict[int, list[str]] = {}
        for name in candidates_of(hero.catalog, piece.item):
            names.setdefault(supposing(hero, piece.item, name).ac, []).append(name)
        cases += [Case(piece, tuple(names[ac]), ac) for ac in sorted(names) if ac != hero.ac]
    if not cases:
        return f"AC {span(*ranges.ac)}, depending on {listed(f'the {piece.label}' for piece in ranges.pieces)}."
    text = ", or ".join([f"AC {number(hero.ac)}", *(f"{number(case.figure)} if {_if(case)}" for case in cases)])
    new = _not_on([piece for piece in ranges.pieces if any(case.piece == piece for case in cases)], now or hero)
    return f"{text}. {_trying_on(new, 'look at your AC')}" if new else f"{text}."


def way_to_find_out(pieces: Sequence[Piece], now: Hero) -> str:
    new = _not_on(pieces, now)
    if not new:
        return "Press + in the game and paste the menu to find out."
    return _trying_on(new, "press +")


def _trying_on(pieces: Sequence[Piece], then: str) -> str:
    """The warning comes first, as the advice cannot be taken back."""
    return f"{_curse_warning(pieces)} To learn which, {_put_on(pieces)} and {then}.".strip()


def can_be(hero: Hero, piece: Piece) -> str:
    """Such as "It can be a robe or a robe of power." """
    names = candidates_of(hero.catalog, piece.item)
    return f"{'They' if piece.slot in _PAIRS else 'It'} can be {_one_of(piece, names, most=8)}."


def effects_of_candidates(hero: Hero, slot: str | None, forms: Sequence[Item]) -> list[str]:
    """For each thing that an item can be: AC, the known spell that it matters most to, and what it grants."""
    heroes = [hero.with_slot(slot, form) if slot else hero.changed(wielded=form) for form in forms]
    pieces = [hero.piece(form) if slot else hero.held(form) for form in forms]
    columns = [[hero.rules.failure.fail_or_cost(each, spell) for each in heroes] for spell in known_spells(hero)]
    figures, spell = max(
        zip(columns, known_spells(hero), strict=True), key=lambda pair: max(pair[0]) - min(pair[0]), default=([], None)
    )
    ac_varies = len({each.ac for each in heroes}) > 1
    effects = []
    for index, (each, piece) in enumerate(zip(heroes, pieces, strict=True)):
        parts = [f"AC {number(each.ac)}"] if ac_varies else []
        if spell and len(set(figures)) > 1:
            parts.append(f"{spell.name} {fail_text(hero, figures[index])}")
        effects.append(", ".join([*parts, *sorted(piece.grants)]))
    return effects


def _not_on(pieces: Sequence[Piece], now: Hero) -> list[Piece]:
    return [piece for piece in pieces if piece.item not in (*now.build.worn, now.build.wielded)]


def _are_several(pieces: Sequence[Piece]) -> bool:
    return len(pieces) > 1 or pieces[0].slot in _PAIRS


def _put_on(pieces: Sequence[Piece]) -> str:
    if all(piece.slot == Slot.HELD for piece in pieces):
        return "wield it"
    return "put them on" if _are_several(pieces) else "put it on"


def _curse_warning(pieces: Sequence[Piece]) -> str:
    # An item whose B/U/C the game has not shown is kept as uncursed, so only "blessed" is known to be safe.
    risky = [piece for piece in pieces if piece.item.buc != "blessed"]
    if not risky:
        return ""
    subject, verb = ("they", "are") if _are_several(risky) else ("it", "is")
    return f"Take care: {subject} {verb if all(piece.cursed for piece in risky) else 'may be'} cursed."


def _if(case: Case) -> str:
    piece = case.piece
    return f"the {piece.label} {'are' if piece.slot in _PAIRS else 'is'} {_one_of(piece, case.names, _MOST_NAMES)}"


def _one_of(piece: Piece, names: Sequence[str], most: int) -> str:
    words = [name if piece.slot in _PAIRS else with_article(name) for name in names]
    if len(words) > most:
        words = [*words[: most - 1], f"one of {len(words) - most + 1} others"]
    return listed(words, last="or")
