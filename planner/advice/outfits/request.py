"""The search as the window asks for it: from a plan, at any level, and without the hopeless spells."""

from typing import NamedTuple

from planner.advice.jobs import Job
from planner.advice.outfits.hopeless import hopeless_spells
from planner.advice.outfits.search import Demands, Outfit, best_outfits, catalogue, catalogue_jewellery, obstacles
from planner.catalog.item import Item
from planner.character.plan import Plan
from planner.planning.future import Future
from planner.planning.present import hero_in
from planner.rules.hero import Hero


class CatalogueTerms(NamedTuple):
    """How the game's whole catalogue is searched."""

    enchantment: int = 0
    harmful: bool = False
    level: int | None = None  # A later one to plan for, with the path's skills.


class Request(NamedTuple):
    spells: tuple[str, ...]  # Each counts unless it is hopeless.
    insisted: tuple[str, ...]  # These count even then.
    demands: Demands
    catalogue: CatalogueTerms | None = None  # Without it, only the wardrobe is searched.


class Found(NamedTuple):
    hero: Hero  # At the level asked for, in what the loadout has on now.
    request: Request
    counted: list[str]
    hopeless: list[str]
    front: list[Outfit]
    obstacles: list[str]

    @property
    def safest_first(self) -> list[Outfit]:
        return sorted(self.front, key=lambda outfit: (outfit.worst, outfit.ac))


def _items(plan: Plan, hero: Hero, terms: CatalogueTerms | None) -> list[Item]:
    items = [entry.item for entry in plan.wardrobe]
    if terms:
        items += catalogue(hero, terms.enchantment, harmful=terms.harmful)
        items += catalogue_jewellery(hero, terms.enchantment, harmful=terms.harmful)
    return items


def find_outfits(plan: Plan, request: Request) -> Job[Found]:
    level = request.catalogue and request.catalogue.level
    hero = Future(plan).hero_at(level, plan.loadout) if level else hero_in(plan)
    yield
    items, spells, demands = _items(plan, hero, request.catalogue), hero.catalog.spells, request.demands
    optional = [spells[name] for name in request.spells if name not in request.insisted]
    hopeless = yield from hopeless_spells(hero, items, optional, demands)
    counted = [name for name in dict.fromkeys(request.spells + request.insisted) if name not in hopeless]
    front = yield from best_outfits(hero, items, [spells[name] for name in counted], demands)
    in_the_way = [] if front else (yield from obstacles(hero, items, demands))
    return Found(hero, request, counted, hopeless, front, in_the_way)
