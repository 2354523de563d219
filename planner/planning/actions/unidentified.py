"""The player's own word on what an unidentified item can be."""

from collections.abc import Iterable

from msgspec.structs import replace

from planner.catalog.catalog import Catalog, load_catalog
from planner.catalog.errors import InputError
from planner.catalog.item import Item
from planner.character.items import candidates_of, is_identified, narrowed
from planner.character.plan import Plan
from planner.planning.actions.base import Action


class SetCandidates(Action, frozen=True):
    """Says what everything of one look can be. Later screens may narrow it further, but never widen it."""

    look: str
    names: tuple[str, ...]

    def label(self, plan: Plan) -> str:
        return f"change what the {self.look} can be"

    def change(self, plan: Plan) -> Plan:
        catalog = load_catalog(plan.character.game)
        every = catalog.items_that_look(self.look)
        names = tuple(name for name in every if name in self.names)
        if not names:
            raise InputError(f"The {self.look} must be something, so its last candidate cannot be ruled out.")
        looks = {look: left for look, left in plan.looks.items() if look != self.look}
        if names != every:
            looks[self.look] = names
        wardrobe = tuple(
            replace(entry, item=narrowed(catalog, entry.item, names))
            if entry.item.appearance == self.look and not is_identified(entry.item)
            else entry
            for entry in plan.wardrobe
        )
        return replace(plan, looks=looks, wardrobe=wardrobe)


def rule_out(catalog: Catalog, item: Item, names: Iterable[str]) -> SetCandidates:
    unwanted = set(names)
    return SetCandidates(item.appearance or "", tuple(n for n in candidates_of(catalog, item) if n not in unwanted))


def rule_in(catalog: Catalog, item: Item, names: Iterable[str]) -> SetCandidates:
    return SetCandidates(item.appearance or "", (*candidates_of(catalog, item), *names))


class RemoveUnidentifiedBook(Action, frozen=True):
    index: int

    def label(self, plan: Plan) -> str:
        return "remove a book"

    def change(self, plan: Plan) -> Plan:
        books = plan.unidentified_books
        return replace(plan, unidentified_books=books[: self.index] + books[self.index + 1 :])
