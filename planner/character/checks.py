"""Refusing a build that is nonsense. One that is merely odd passes; the rules warn about it."""

from collections import defaultdict

from msgspec.structs import replace

from planner.catalog.catalog import UNTABLED_SKILLS, Catalog, game_titles, load_catalog
from planner.catalog.errors import InputError, check_range, quoted
from planner.catalog.item import BUC, Item
from planner.catalog.names import choose, fold
from planner.catalog.profile import ALIGNMENTS, GENDERS
from planner.catalog.records import Attributes, Skills
from planner.character.build import (
    BURDENS,
    FOREVER,
    MAX_HEALTHSTONES,
    MAX_MEMORY,
    MAX_SPIRITS,
    RANGES,
    Build,
    carried_names,
    profile_of,
)
from planner.character.items import MAX_NAME, check_item, check_worn, slot_of
from planner.character.plan import MAX_BOOK_FIGURE, MAX_STUDY, Book
from planner.character.scales import ATTRIBUTES, EXPERT, RANKS, SKILL_LEVELS, SKILLED, from_scale, to_scale

MAX_WORN = 32
_OPENS_EVERY_SKILL = "Numina"


def catalog_for(game: str, field: str = "game") -> Catalog:
    return load_catalog(choose(field, "game", game, game_titles()))


def check_build(build: Build) -> Build:
    """The build with every name as its game spells it, or an InputError."""
    catalog = catalog_for(build.game)
    race = catalog.races.require("race", build.race)
    build = replace(
        build,
        game=catalog.game,
        role=catalog.roles.require("role", build.role).name,
        race=race.name,
        gender=build.gender and choose("gender", "gender", build.gender, (*GENDERS, "neuter")),
        alignment=build.alignment
        and choose("alignment", "alignment", build.alignment, (*ALIGNMENTS, "unaligned", "void")),
        species=build.species and choose("species", f"species of {race.name}", build.species, race.species),
        skill_caps=check_skills(catalog, build.skill_caps, "skill_caps"),
        spirits=check_spirits(catalog, build.spirits),
    )
    for field, (low, high) in RANGES.items():
        check_range(field, getattr(build, field), low, high)
    for buc in BUC:
        check_range(f"healthstones.{buc}", getattr(build.healthstones, buc), 0, MAX_HEALTHSTONES)
    gained = (choose("intrinsics", "property", name, catalog.intrinsics) for name in dict.fromkeys(build.intrinsics))
    skills = check_skills(catalog, build.skills, "skills")
    _check_caps(catalog, build, skills)
    if len(build.worn) > MAX_WORN:
        raise InputError(f"worn: {len(build.worn):,} items are more than any hero can wear.")
    worn = tuple(check_worn(catalog, item, f"worn[{index}]") for index, item in enumerate(build.worn))
    _check_slots(catalog, worn, ring_slots(build.race))
    # A name that is given again adds nothing, and would be looked at again for every loadout and every spell.
    carried = (catalog.artifacts.require("carried", name).name for name in dict.fromkeys(carried_names(build)))
    return replace(
        build,
        attributes=check_attributes(build.attributes, "attributes"),
        skills=skills,
        worn=worn,
        wielded=build.wielded and check_item(catalog, build.wielded, "wielded"),
        alternate=build.alternate and check_item(catalog, build.alternate, "alternate"),
        carried=tuple(dict.fromkeys(carried)),
        burden=choose("burden", "burden", build.burden, BURDENS),
        intrinsics=tuple(dict.fromkeys(gained)),
        conditions=tuple(dict.fromkeys(build.conditions)),
        spells={check_spell(catalog, name, turns): turns for name, turns in build.spells.items()},
    )


def ring_slots(race: str) -> int:
    return 8 if race == "octopode" else 2


def skill_caps(catalog: Catalog, build: Build) -> dict[str, int]:
    """The highest rank in each skill that is not restricted, after gifts and bound spirits (sounds.c, bindspirit)."""
    caps = {skill: RANKS[level] for skill, level in profile_of(catalog, build).skill_caps.items()}
    lifted = [(skill, RANKS[level]) for skill, level in build.skill_caps.items()]
    for name in build.spirits:
        if name == _OPENS_EVERY_SKILL:
            lifted += [(skill, SKILLED) for skill in catalog.skills]
        elif name in catalog.spirits:
            lifted += [(skill, EXPERT) for skill in catalog.spirits[name].skills]
    for skill, rank in lifted:
        if rank > caps.get(skill, 0):
            caps[skill] = rank
    return caps


def check_spirits(catalog: Catalog, names: tuple[str, ...]) -> tuple[str, ...]:
    """The table has only the spirits that some rule reads, so any other name is kept."""
    if names and not catalog.spirits:
        raise InputError(f"spirits: {catalog.title} has no spirits to bind.")
    if len(names) > MAX_SPIRITS:
        raise InputError(f"spirits: {len(names):,} are more than the limit of {MAX_SPIRITS}.")
    checked = []
    for name in names:
        if not 0 < len(name.strip()) <= MAX_NAME:
            raise InputError(f"spirits: {quoted(name)} needs 1 to {MAX_NAME} characters.")
        spirit = catalog.spirits.find(name)
        checked.append(spirit.name if spirit else name.strip())
    return tuple(dict.fromkeys(checked))


def check_attributes(attributes: Attributes, field: str) -> Attributes:
    named = {choose(field, "attribute", name, ATTRIBUTES): value for name, value in attributes.items()}
    return {name: from_scale(name, to_scale(name, value, field)) for name, value in named.items()}


def check_skills(catalog: Catalog, skills: Skills, field: str) -> Skills:
    checked = {}
    for given, level in skills.items():
        name = given if given in catalog.skills else _skill_name(catalog, given, field)
        level = choose(f"{field}.{name}", "skill level", level, (*SKILL_LEVELS, "restricted"))
        checked[name] = "unskilled" if level == "restricted" else level
    return checked


def _skill_name(catalog: Catalog, given: str, field: str) -> str:
    tabled = {fold(skill): skill for skill in catalog.skills}
    if found := tabled.get(fold(given).removesuffix(" spells")):
        return found
    return choose(field, "skill", given, (*catalog.skills, *UNTABLED_SKILLS))


def check_spell(catalog: Catalog, name: str, turns: int) -> str:
    spell = catalog.spells.require("spells", name)
    check_range(f"spells.{spell.name}", turns, FOREVER, MAX_MEMORY)
    return spell.name


def _check_caps(catalog: Catalog, build: Build, skills: Skills) -> None:
    caps = skill_caps(catalog, build)
    for skill, level in skills.items():
        if skill in catalog.skills and RANKS[level] > caps.get(skill, 0):
            cap = f"a cap of {SKILL_LEVELS[caps[skill]]}" if skill in caps else "this skill restricted"
            raise InputError(
                f"skills.{skill}: {quoted(level)} is above the cap. This {build.role} has {cap}. "
                'If a gift raised it, say so in "skill_caps".'
            )


def _check_slots(catalog: Catalog, worn: tuple[Item, ...], rings: int) -> None:
    by_slot: dict[str | None, list[str]] = defaultdict(list)
    for item in worn:
        slot = slot_of(catalog, item)
        by_slot[slot].append(quoted(item.name))
        room = rings if slot == "ring" else 1
        if len(by_slot[slot]) > room:
            names, each = " and ".join(by_slot[slot]), "both" if room == 1 else "all"
            raise InputError(f"worn: {names} {each} need the {slot} slot, which holds {room}.")


def check_book(catalog: Catalog, book: Book, field: str) -> Book:
    for key in ("charges", "times_read", "recharges"):
        check_range(f"{field}.{key}", getattr(book, key), 0, MAX_BOOK_FIGURE)
    check_range(f"{field}.study", book.study, 0, MAX_STUDY)
    spell = catalog.spells.require(f"{field}.spell", book.spell)
    return replace(book, spell=spell.name, buc=choose(f"{field}.buc", "B/U/C", book.buc, BUC))
