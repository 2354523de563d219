"""What a game would not normally allow. The figures are still worked out, with these warnings."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from planner.catalog.catalog import load_catalog
from planner.catalog.errors import InputError
from planner.catalog.names import choose
from planner.character.build import FOREVER, Build
from planner.character.scales import to_scale
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.ruleset import Ruleset

GAME_ITEM_KEYS = ("material", "properties", "size", "scales", "quality")


def check_for_game(build: Build, rules: Ruleset) -> Build:
    """The checks of a build that need its game's rules."""
    known = {**rules.gear.conditions, **rules.accuracy.conditions} if build.conditions else {}
    conditions = [choose("conditions", "condition", name, known) for name in build.conditions]
    for spell, turns in build.spells.items():
        if turns == FOREVER and not rules.memory.can_last_for_ever:
            raise InputError(f"spells.{spell}: -1 is out of range. No spell lasts for ever in this game.")
    return replace(build, conditions=tuple(dict.fromkeys(conditions)))


def warnings(hero: Hero) -> list[str]:
    return [
        *oddities(hero),
        *map(_of_the_unidentified, (piece for piece in (*hero.worn, hero.wielded) if piece.guessed)),
    ]


def oddities(hero: Hero) -> list[str]:
    """The warnings but for those of unidentified pieces, for where their figures are shown as ranges."""
    return [
        *_of_the_body(hero),
        *(text for piece in hero.worn for text in _of_a_piece(hero, piece)),
        *_of_the_hand(hero),
        *(text for piece in (*hero.worn, hero.wielded) for text in _of_its_properties(hero, piece)),
        *_of_the_spirits(hero),
    ]


def _of_the_unidentified(piece: Piece) -> str:
    kind = "likeliest" if piece.item.likeliest else "plainest"
    return f"Not exact: the unidentified {piece.label} is taken as {piece.name}, the {kind} thing it can be."


def _of_the_body(hero: Hero) -> Iterator[str]:
    build, profile = hero.build, hero.profile
    if hero.race not in profile.role.races:
        yield f"No {hero.role} starts as this race ({hero.race}); the role's own skill caps are used."
    for name, value in build.attributes.items():
        ceiling = profile.ceilings.get(name)
        if ceiling is not None and to_scale(name, value) > to_scale(name, ceiling):
            yield f"Base {name.capitalize()} {value} is over this race's ceiling of {ceiling}."
    if build.hp > build.max_hp:
        yield f"HP {build.hp} is over its maximum of {build.max_hp}."
    if build.pw > build.max_pw:
        yield f"Pw {build.pw} is over its maximum of {build.max_pw}."
    skills = hero.rules.skills
    spent, earned = skills.slots_spent(hero), skills.slots_earned(hero)
    if spent > earned + skills.crowning_slots:
        slots = "1 skill slot" if spent == 1 else f"{spent} skill slots"
        yield f"These skills take at least {slots}, and XL {hero.level} has earned {earned}."


def _of_a_piece(hero: Hero, piece: Piece) -> Iterator[str]:
    gear, item = hero.rules.gear, piece.item
    if obstacle := gear.obstacle(hero, piece):
        yield f"The game would not let you wear the {piece.label}: {obstacle}."
    for key in GAME_ITEM_KEYS:
        value = getattr(item, key)
        if value and key not in gear.item_keys and value != piece.usual.name:
            yield f"This game's rules do not read an item's {key}, so that of the {piece.label} is ignored."
    if piece.row.materials and not item.artifact and piece.material.name not in piece.row.materials:
        yield f"The game does not make the {piece.name} of {piece.material.name}."


def _of_its_properties(hero: Hero, piece: Piece) -> Iterator[str]:
    """Most properties change no figure, so only one that looks like a slip for one that does is remarked on."""
    gear = hero.rules.gear
    for name in piece.item.properties:
        if name not in piece.properties:
            from difflib import get_close_matches  # Seldom needed, so start-up does not pay.

            for meant in get_close_matches(gear.property_words.get(name, name), gear.properties, n=1, cutoff=0.8):
                yield f"No rule knows the property “{name}” of the {piece.label}. Did you mean “{meant}”?"


def _of_the_spirits(hero: Hero) -> Iterator[str]:
    if not hero.build.spirits:
        return
    places, table = hero.rules.gear.spirit_places(hero), hero.catalog.spirits
    bound = [table[name] for name in hero.build.spirits if name in table]
    usual = [spirit for spirit in bound if not spirit.special]
    if len(usual) > places.most:
        yield f"No {hero.role} can have {len(usual)} of these spirits bound at once: the most is {places.most}."
    if not places.can_bind_special:
        yield from (f"No {hero.role} can bind {spirit.name}." for spirit in bound if spirit.special)


def _of_the_hand(hero: Hero) -> Iterator[str]:
    wielded = hero.wielded
    if not wielded:
        return
    if misfit := hero.rules.gear.misfit(hero, wielded):
        yield f"The game would not let you wield the {wielded.label}: {misfit}."
    if not wielded.weapon.name and not wielded.artifact.name and (meant := _misspelt(hero.catalog.game, wielded.name)):
        yield f"No rule knows the wielded “{wielded.name}”, so it does nothing. Did you mean “{meant}”?"


@lru_cache(maxsize=64)
def _misspelt(game: str, name: str) -> str | None:
    from difflib import get_close_matches  # Seldom needed, so start-up does not pay.

    catalog = load_catalog(game)
    return next(iter(get_close_matches(name, [*catalog.weapons, *catalog.artifacts], n=1, cutoff=0.85)), None)
