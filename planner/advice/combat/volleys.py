"""What holds a volley back, and which missile and launcher suit a hero best."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from planner.catalog.item import Item
from planner.catalog.names import with_article
from planner.catalog.records import WeaponKind
from planner.character.scales import SKILL_LEVELS, from_scale
from planner.rules.hero import Hero
from planner.rules.multishot import FiringMode, Shot, Throw, shot_of


class Pairing(NamedTuple):
    missile: str
    launcher: str | None


def mean_shots(shot: Shot) -> float:
    return shot.hero.rules.multishot.volley(shot).mean()


def launchers_for(hero: Hero, missile: Item) -> list[str]:
    thrown, rules = hero.held(missile), hero.rules.multishot
    launchers = [weapon.name for weapon in hero.catalog.weapons.values() if weapon.kind == WeaponKind.LAUNCHER]
    return [name for name in launchers if rules.launches(Throw(thrown, hero.held(Item(name))))]


def missiles(hero: Hero) -> list[str]:
    """Everything that is made to be thrown or fired, or that can volley."""
    return [name for name in hero.catalog.weapons if hero.rules.multishot.is_missile(hero.held(Item(name)))]


def pairings(hero: Hero) -> list[Pairing]:
    """Gems all sling alike, so flint and rock stand for them."""
    found = []
    for name in missiles(hero):
        weapon = hero.catalog.weapons[name]
        if (
            weapon.skill == "sling"
            and weapon.material in ("gemstone", "glass", "mineral")
            and name not in ("flint", "rock")
        ):
            continue
        by_hand = [] if weapon.kind == WeaponKind.AMMO else [None]
        found += [Pairing(name, launcher) for launcher in (*by_hand, *launchers_for(hero, Item(name)))]
    return found


def shot_for(hero: Hero, pairing: Pairing, *, at_cap: bool = False) -> Shot:
    hero = hero.changed(wielded=Item(pairing.launcher) if pairing.launcher else None)
    missile = hero.held(Item(pairing.missile))
    if at_cap and (skill := missile.weapon.skill):
        hero = hero.with_skill(skill, SKILL_LEVELS[hero.caps.get(skill, 0)])
    return shot_of(hero, missile)


def lifts(shot: Shot) -> list[tuple[str, float]]:
    """Each single thing that would raise the mean, with the mean that it gives; best first."""
    now = mean_shots(shot)
    means = [(words, mean_shots(other)) for words, other in _what_ifs(shot)]
    return sorted([(words, mean) for words, mean in means if mean > now + 1e-9], key=lambda lift: -lift[1])


def _what_ifs(shot: Shot) -> Iterator[tuple[str, Shot]]:
    hero, skill = shot.hero, shot.skill

    def by(other: Hero) -> Shot:
        return shot_of(other, shot.missile, shot.limit, shot.mode)

    if shot.missile.item.count:
        yield "a larger stack", replace(shot, missile=hero.held(replace(shot.missile.item, count=None)))
    if shot.limit:
        yield "asking for no limit", replace(shot, limit=None)
    if shot.mode != FiringMode.AUTO:
        yield "auto mode", replace(shot, mode=FiringMode.AUTO)
    for rank in range(hero.trained(skill) + 1, hero.caps.get(skill or "", 0) + 1):
        yield f"{SKILL_LEVELS[rank].title()} in {skill}", by(hero.with_skill(skill or "", SKILL_LEVELS[rank]))
    for name, needed in hero.rules.multishot.attribute_thresholds(hero).items():
        if (short := needed - hero.attribute(name)) > 0:
            base = from_scale(name, min(hero.rules.attributes.base(hero, name) + short, 25))
            yield f"{name.capitalize()} {needed}", by(hero.changed(attributes=hero.build.attributes | {name: base}))
    for condition in hero.rules.multishot.hindering_conditions:
        if condition in hero.build.conditions:
            rest = tuple(other for other in hero.build.conditions if other != condition)
            yield f"not being {condition}", by(hero.changed(conditions=rest))
    if "flurry" in hero.rules.gear.offered_conditions(hero):
        yield "missile flurry", by(hero.changed(conditions=(*hero.build.conditions, "flurry")))
    for name in launchers_for(hero, shot.missile.item):
        yield f"wielding {with_article(name)}", by(hero.changed(wielded=Item(name)))
    if shot.launched:
        for enchantment in hero.rules.multishot.launcher_bonus_steps:
            if shot.launcher.enchantment < enchantment:
                better = replace(shot.launcher.item, enchantment=enchantment)
                yield f"a +{enchantment} {shot.launcher.name}", by(hero.changed(wielded=better))
