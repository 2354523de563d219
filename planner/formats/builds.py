"""A bare build, as `query` takes it and `import` prints it."""

from typing import Any

import msgspec
from msgspec.structs import replace

from planner.catalog.catalog import DEFAULT_GAME, Catalog
from planner.catalog.errors import InputError, quoted
from planner.catalog.item import Item
from planner.catalog.records import Slot
from planner.character.build import Build, Burden
from planner.character.checks import catalog_for, check_build
from planner.character.items import check_worn, slot_of
from planner.formats.shapes import convert, expect_object
from planner.planning.starting import DEFAULT_ROLE, starting_build
from planner.rules.games import hero_of, ruleset
from planner.rules.legality import check_for_game


def checked(build: Build) -> Build:
    build = check_build(build)
    return check_for_game(build, ruleset(build.game))


def read_build(raw: object, field: str = "build") -> tuple[Build, list[str]]:
    """The build, and what was assumed for keys that it lacks. Missing gear, skills and spells mean none."""
    given = {key: value for key, value in expect_object(raw, field).items() if value is not None}
    assumed = []
    catalog = catalog_for(convert(given.get("game", DEFAULT_GAME), str, "game"))
    role = catalog.roles.require("role", convert(given.get("role", DEFAULT_ROLE), str, "role")).name
    identity = {"game": catalog.game, "role": role, "race": catalog.usual_race(role), "level": 1}
    assumed += [f"{key} {value}" for key, value in identity.items() if key not in given]
    eyewear = given.pop("eyewear", None)
    build = convert(identity | given, Build)
    if eyewear is not None:
        build = replace(build, worn=(*build.worn, _checked_eyewear(catalog, eyewear)))
    build = checked(build)

    start = starting_build(build.game, build.role, build.race, build.gender, build.alignment)
    filled: dict[str, Any] = {}
    for now, most in (("hp", "max_hp"), ("pw", "max_pw")):
        if now not in given:
            filled[now] = getattr(build, most) if most in given else getattr(start, now)
            assumed.append(f"{now} {filled[now]}")
        if most not in given:
            filled[most] = max(getattr(start, most), filled.get(now, getattr(build, now)))
    hero = hero_of(replace(build, attributes=start.attributes | build.attributes, **filled))
    unset = [name for name in hero.rules.attributes.shown(hero) if name not in build.attributes]
    assumed += [f"{name.capitalize()} {start.attributes[name]}" for name in unset if name in start.attributes]
    unchosen = hero.rules.gear.further_choices(hero).keys() - given
    assumed += [f"{key} {getattr(hero.profile, key)}" for key in ("gender", "alignment") if key in unchosen]
    if "nutrition" not in given and hero.rules.casting.has_nutrition(hero):
        if hero.rules.casting.lives_on_pw(hero):
            hero = hero.changed(nutrition=0)
        assumed.append(f"nutrition {hero.build.nutrition}")
    return hero.build, assumed


def _checked_eyewear(catalog: Catalog, raw: object) -> Item:
    """The key is another way to give one of the things that are `worn`."""
    item = check_worn(catalog, convert(raw, Item, "eyewear"), "eyewear")
    if slot_of(catalog, item) != Slot.FACE:
        raise InputError(f"eyewear: {quoted(item.name)} is not worn over the eyes.")
    return item


def build_to_json(build: Build) -> dict[str, Any]:
    """Without the keys that hold nothing."""
    whole: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(build))
    unset = [key for key in ("protection", "spell_protection", "luck", "alignment_record") if not whole[key]]
    unset += ["burden"] if build.burden == Burden.UNENCUMBERED else []
    return {key: value for key, value in whole.items() if value not in (None, [], {}) and key not in unset}
