"""What bound spirits do in dNetHack, where more than one topic reads it (spell.c, base_casting_stat, spiritDsize)."""

from collections.abc import Callable
from typing import NamedTuple

from planner.catalog.records import Slot
from planner.rules.hero import Hero
from planner.rules.piece import NOTHING, Piece

_STAT_WEAPONS = {"Ritual Ringed Spear": "wis", "Velka's Rapier": "int"}
_STREAMING_ROLES = ("Anachrononaut", "Binder", "Illithanachronounbinder")


class StatChoice(NamedTuple):
    """The attributes that may be the casting stat, and how one is picked by its score."""

    among: tuple[str, ...]
    pick: Callable[..., str] = max


_BETTER, _WORSE = StatChoice(("int", "wis"), max), StatChoice(("wis", "int"), min)
_ONLY = {name: StatChoice((name,)) for name in ("int", "wis", "cha")}


def stat_choice(hero: Hero) -> StatChoice:
    if stat := _STAT_WEAPONS.get(hero.wielded.artifact.name):
        return _ONLY[stat]
    if hero.build.spirits:
        if hero.has_bound("Ose"):
            return _ONLY["cha"]
        known = hero.catalog.spirits
        leanings = [known[name].stat for name in hero.build.spirits if name in known]
        for_wis, for_int = leanings.count("wis"), leanings.count("int")
        if (hero.has_bound("Numina") and abs(for_wis - for_int) <= 1) or for_wis == for_int != 0:
            return _BETTER
        if for_wis != for_int:
            return _ONLY["wis" if for_wis > for_int else "int"]
    if hero.race == "incantifier":
        return _ONLY["int"]
    return _ONLY[hero.casting.stat] if hero.casting.stat else _WORSE


def casting_stat(hero: Hero) -> str:
    among, pick = stat_choice(hero)
    return among[0] if len(among) == 1 else pick(among, key=hero.attribute)


def casts_by_charisma(hero: Hero) -> bool:
    return stat_choice(hero) is _ONLY["cha"]


def soul_lens(hero: Hero) -> Piece:
    eyewear = hero.in_slot(Slot.FACE)
    return eyewear if eyewear.name == "soul-lens" else NOTHING


def spirit_die(hero: Hero) -> int:
    """The size of the die that spirits' gifts go by."""
    size = 1 if hero.level <= 2 else 2 if hero.level <= 5 else (hero.level + 6) // 4
    return 2 * size if soul_lens(hero) else size


def holds_mercurial(hero: Hero) -> bool:
    return hero.wielded.material.name == "mercurial"


def is_streaming(hero: Hero) -> bool:
    """Whether a mercurial weapon streams for this hero. For any other it is chained."""
    return hero.role != "Madman" and (hero.role in _STREAMING_ROLES or bool(hero.build.spirits))
