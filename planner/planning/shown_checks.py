"""Refusing nonsense in what a plan keeps of the game's screens."""

from collections.abc import Callable, Iterable, Sized

from msgspec.structs import replace

from planner.catalog.errors import InputError, check_range, quoted
from planner.catalog.item import BUC
from planner.character.build import MAX_ENCHANTMENT, MAX_MEMORY, MAX_TURN, Build
from planner.character.checks import check_attributes
from planner.character.plan import Plan
from planner.character.scales import ATTRIBUTES, SKILL_LEVELS, STRENGTH_25
from planner.character.shown import MAX_LINE_LENGTH, MAX_LINES, Shown, WorkedOut

_MENUS = ("inventory", "spells", "skills")
_MOST_PAGES = 99
_MOST_NAMES = 1_000
_LARGEST_NUMBER = 10**10


def check_shown(plan: Plan, check_build: Callable[[Build], Build]) -> Plan:
    _check_looks(plan.looks, "looks")
    _check_count(plan.unidentified_books, "unidentified_books", MAX_LINES)
    for index, book in enumerate(plan.unidentified_books):
        _check_texts([book.look], f"unidentified_books[{index}].look")
        _check_among([book.buc], BUC, f"unidentified_books[{index}].buc")
    if plan.shown:
        _check_screens(plan.shown)
    return replace(plan, worked_out=plan.worked_out and _checked_notes(plan.worked_out, check_build))


def _check_screens(shown: Shown) -> None:
    for key in (
        "descriptions",
        "signs",
        "numbers",
        "states",
        "properties",
        "spirits",
        "classes",
        "pack",
        "spells",
        "skills",
    ):
        _check_count(getattr(shown, key) or (), f"shown.{key}", MAX_LINES)
    _check_texts(
        [*shown.descriptions, *shown.signs, *shown.properties, *(shown.states or ()), shown.title or ""], "shown"
    )
    _check_texts(shown.spirits or (), "shown.spirits")
    _check_texts((line.text for line in shown.pack), "shown.pack")
    _check_texts((line.words for line in shown.spells), "shown.spells")
    _check_texts((line.words for line in shown.skills), "shown.skills")
    _check_among(filter(None, [shown.gender]), ("male", "female", "neuter"), "shown.gender")
    _check_among(
        filter(None, [shown.alignment]), ("lawful", "neutral", "chaotic", "unaligned", "void"), "shown.alignment"
    )
    for key, value in shown.numbers.items():
        check_range(f"shown.numbers.{key[:60]}", value, -_LARGEST_NUMBER, _LARGEST_NUMBER)
    for field, attributes in (("attributes", shown.attributes), ("base_attributes", shown.base_attributes)):
        _check_among(attributes, ATTRIBUTES, f"shown.{field}")
        for name, value in attributes.items():
            check_range(f"shown.{field}.{name}", value, 3, STRENGTH_25 if name == "str" else 25)
    _check_among(shown.listings, _MENUS, "shown.listings")
    for name, listing in shown.listings.items():
        check_range(f"shown.listings.{name}.page_count", listing.page_count, 0, _MOST_PAGES)
        _check_count(listing.pages, f"shown.listings.{name}.pages", _MOST_PAGES)
    for index, spell in enumerate(shown.spells):
        for key in ("seen_on", "unknown_on"):
            check_range(f"shown.spells[{index}].{key}", getattr(spell, key) or 0, 0, MAX_TURN)
        check_range(f"shown.spells[{index}].turns", spell.turns or 0, 0, MAX_MEMORY)
        for percent in spell.retention or ():
            check_range(f"shown.spells[{index}].retention", percent, 0, 999)
    ranks = (rank for line in shown.skills for rank in (line.rank, line.cap) if rank is not None)
    _check_among(ranks, SKILL_LEVELS, "shown.skills")


def _checked_notes(notes: WorkedOut, check_build: Callable[[Build], Build]) -> WorkedOut:
    _check_count(notes.settled.intrinsics, "worked_out.settled.intrinsics", MAX_LINES)
    _check_texts(notes.settled.intrinsics, "worked_out.settled.intrinsics")
    for key in ("typed", "guessed", "identified"):
        _check_count(getattr(notes, key), f"worked_out.{key}", _MOST_NAMES)
    settled = notes.settled
    _check_looks(settled.looks, "worked_out.settled.looks")
    _check_count(settled.skills, "worked_out.settled.skills", MAX_LINES)
    _check_among(settled.skills.values(), SKILL_LEVELS, "worked_out.settled.skills")
    check_range("worked_out.settled.protection", settled.protection or 0, -MAX_ENCHANTMENT, MAX_ENCHANTMENT)
    try:
        hero = check_build(notes.hero)
    except InputError as error:
        raise InputError(f"worked_out.hero: {error}") from None
    attributes = check_attributes(settled.attributes, "worked_out.settled.attributes")
    return replace(notes, hero=hero, settled=replace(settled, attributes=attributes))


def _check_looks(looks: dict[str, tuple[str, ...]], field: str) -> None:
    _check_count(looks, field, _MOST_NAMES)
    for look, names in looks.items():
        _check_count(names, f"{field}.{look[:60]}", MAX_LINES)
        _check_texts([look, *names], field)


def _check_count(values: Sized, field: str, limit: int) -> None:
    if len(values) > limit:
        raise InputError(f"{field}: {len(values):,} entries are more than the limit of {limit:,}.")


def _check_texts(texts: Iterable[str], field: str) -> None:
    for text in texts:
        if len(text) > MAX_LINE_LENGTH:
            raise InputError(f"{field}: {quoted(text)} is longer than {MAX_LINE_LENGTH} characters.")


def _check_among(words: Iterable[str], known: tuple[str, ...], field: str) -> None:
    for word in words:
        if word not in known:
            raise InputError(f"{field}: {quoted(word)} is not one of {', '.join(known)}.")
