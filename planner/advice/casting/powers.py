"""Spirits to bind and artifacts to wear, as changes that advice can try."""

from collections.abc import Iterator, Sequence

from planner.advice.casting.changes import Change, Equip
from planner.catalog.item import Item
from planner.catalog.records import Slot, Spell
from planner.character.checks import ring_slots
from planner.planning.actions.base import Action
from planner.planning.actions.gear import SetSlot
from planner.planning.actions.spirits import SetSpirits
from planner.rules.hero import Hero


class PutOnRing(Equip, frozen=True):
    finger: int = 0  # Which of the rings that are on it replaces; past the last, none.

    def of(self, hero: Hero) -> Hero:
        rings = [index for index, piece in enumerate(hero.worn) if piece.slot == self.slot]
        replaced = rings[self.finger : self.finger + 1]
        kept = (item for index, item in enumerate(hero.build.worn) if index not in replaced)
        return hero.changed(worn=(*kept, *filter(None, [self.item])))

    def action(self) -> Action:
        return SetSlot(self.slot, self.item, self.finger)


class Bind(Change, frozen=True):
    spirit: str
    kept: tuple[str, ...]  # The spirits that stay bound beside it.

    def of(self, hero: Hero) -> Hero:
        return hero.changed(spirits=(*self.kept, self.spirit))

    def action(self) -> Action:
        return SetSpirits((*self.kept, self.spirit))

    def words(self, hero: Hero) -> str:
        return f"bind {self.spirit}"

    def price(self, hero: Hero, spell: Spell) -> list[str]:
        return ["you must know the seal", *(f"gives up {name}" for name in hero.build.spirits if name not in self.kept)]

    def effort(self, hero: Hero) -> float:
        return 8 + 3 * (len(hero.build.spirits) - len(self.kept))


def needs_a_find(change: Change) -> bool:
    """Whether it takes an item or a seal that the hero may never come upon."""
    return isinstance(change, Bind) or (isinstance(change, Equip) and not change.owned)


def bindings(hero: Hero) -> Iterator[Bind]:
    """Each usual spirit: in a free place, or else in place of each one that no trained rank depends on."""
    bound, table = hero.build.spirits, hero.catalog.spirits
    if not table:
        return
    usual = [name for name in bound if name not in table or not table[name].special]
    if len(usual) < hero.rules.gear.spirit_places(hero).most:
        ways = [bound]
    else:
        ways = [tuple(other for other in bound if other != name) for name in usual]
        ways = [kept for kept in ways if _keeps_ranks(hero.changed(spirits=kept))]
    for spirit in table.values():
        if not spirit.special and spirit.name not in bound:
            yield from (Bind(spirit.name, kept) for kept in ways)


def _keeps_ranks(hero: Hero) -> bool:
    return all(hero.trained(skill) <= (hero.cap(skill) or 0) for skill in hero.build.skills)


def artifacts_to_wear(hero: Hero, owned: Sequence[Item]) -> Iterator[Equip]:
    """Those that a rule reads, but for owned armour, which is tried with the rest of the wardrobe."""
    mine = {item.artifact: item for item in owned if item.artifact}
    rings = sum(piece.slot == Slot.RING for piece in hero.worn)
    fingers = [rings] if rings < ring_slots(hero.race) else range(rings)
    for artifact in hero.catalog.artifacts.values():
        if not artifact.recorded or artifact.name in hero.worn_artifacts:
            continue
        is_owned = artifact.name in mine
        item = mine.get(artifact.name) or Item(artifact.item, artifact=artifact.name)
        piece = hero.piece(item)
        if not piece.row.name or hero.rules.gear.obstacle(hero, piece) or hero.rules.gear.harms(piece):
            continue
        if piece.slot == Slot.RING:
            yield from (PutOnRing(Slot.RING, item, is_owned, finger) for finger in fingers)
        elif not is_owned or piece.slot not in hero.catalog.armour_slots:
            yield Equip(piece.slot, item, is_owned)
