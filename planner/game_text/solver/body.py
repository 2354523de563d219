"""The hero's burden, healthstones and intrinsics, as the screens show them."""

from collections import Counter

from msgspec.structs import replace

from planner.advice.unidentified import forms_of
from planner.character.build import BURDENS, MAX_HEALTHSTONES, Build, Burden, Healthstones
from planner.character.shown import PropertyNews
from planner.game_text.facts.gathering import Facts
from planner.rules.games import hero_of

_CLASSES_THAT_GRANT = {"amulets", "armor", "rings", "weapons"}


def shows_healthstones(facts: Facts) -> bool:
    return "gems" in facts.pack.headings and facts.rules.recovery.reads_healthstones


def with_body(facts: Facts, build: Build) -> Build:
    """`build` has the gear that the screens show."""
    if (states := facts.screens.states) is not None:
        build = replace(
            build, burden=next((name for name in BURDENS[::-1] if name in states), Burden.UNENCUMBERED.value)
        )
    if shows_healthstones(facts):
        counts = Counter[str]()
        for thing in facts.pack.healthstones:
            # One is cursed when it is found, and stays so until the player has seen to it.
            counts[thing.item.buc if "buc" in thing.printed else "cursed"] += thing.item.count or 1
        build = replace(
            build, healthstones=Healthstones(**{buc: min(n, MAX_HEALTHSTONES) for buc, n in counts.items()})
        )
    return replace(build, intrinsics=_intrinsics(facts, build)) if facts.screens.properties else build


def _intrinsics(facts: Facts, build: Build) -> tuple[str, ...]:
    """A list of properties does not say where each comes from, so one counts only if no gear can be giving it."""
    hero, news = hero_of(build), facts.screens.properties
    gained = set(build.intrinsics)
    if facts.rules.intrinsics.eating_gives_for_good:
        gained |= {name for name in news if news[name] == PropertyNews.GAINED}
    if facts.pack.headings >= _CLASSES_THAT_GRANT:
        granted = hero.item_properties.union(*(form.grants for piece in hero.worn for form in forms_of(hero, piece)))
        gained |= {name for name in news if news[name] == PropertyNews.LISTED} - granted
    gained -= {name for name in news if news[name] == PropertyNews.LOST} | facts.rules.intrinsics.innate(hero)
    return tuple(name for name in hero.catalog.intrinsics if name in gained)
