"""What a loadout wears and wields, and the wardrobe that it comes from."""

from collections.abc import Hashable
from typing import Any

from msgspec.structs import replace

from planner.catalog.catalog import load_catalog
from planner.catalog.errors import InputError
from planner.catalog.item import Item
from planner.character.checks import ring_slots
from planner.character.items import slot_of
from planner.character.plan import Plan
from planner.planning import edits
from planner.planning.actions.base import Action, LoadoutAction


def _item_in(plan: Plan, id_: int) -> Item:
    if item := plan.items_by_id().get(id_):
        return item
    raise InputError("That item is no longer in the wardrobe.")


class SetSlot(LoadoutAction, frozen=True):
    """Puts an item in a slot, or with None empties it. An item that the wardrobe lacks is only tried on."""

    slot: str
    item: Item | None
    position: int = 0  # Which ring.

    def label(self, plan: Plan) -> str:
        return f"change the {self.slot} {'weapon' if self.slot in edits.HELD else 'slot'}"

    def change(self, plan: Plan) -> Plan:
        return edits.equip(plan, self.slot, self.item, self.position)


class WearOutfit(LoadoutAction, frozen=True):
    """Replaces all that the loadout wears."""

    items: tuple[Item, ...]

    def label(self, plan: Plan) -> str:
        return "wear an outfit"

    def change(self, plan: Plan) -> Plan:
        return edits.wear(plan, self.items)


class PutOn(LoadoutAction, frozen=True):
    """Wears or wields a wardrobe entry. Something comes off only where there is no room for it."""

    id: int

    def label(self, plan: Plan) -> str:
        return f"put on {_item_in(plan, self.id).name}"

    def change(self, plan: Plan) -> Plan:
        if self.id in plan.loadout.ids:
            return plan
        slot = slot_of(load_catalog(plan.character.game), _item_in(plan, self.id)) or "wielded"
        room = ring_slots(plan.character.race) if slot == "ring" else 1
        return edits.fill_slot(plan, slot, self.id, min(len(edits.ids_in_slot(plan, slot)), room - 1))


class AddItem(Action, frozen=True):
    item: Item

    def label(self, plan: Plan) -> str:
        return f"add {self.item.name}"

    def change(self, plan: Plan) -> Plan:
        return edits.add_to_wardrobe(plan, self.item)[0]


class ChangeItem(Action, frozen=True):
    """Sets one field of a wardrobe entry's item, and so changes every loadout that has it."""

    id: int
    field: str
    value: Any

    def label(self, plan: Plan) -> str:
        return f"change {_item_in(plan, self.id).name}"

    @property
    def overwrites(self) -> Hashable | None:
        return self.id if self.field == "enchantment" else None

    def change(self, plan: Plan) -> Plan:
        item = replace(_item_in(plan, self.id), **{self.field: self.value})
        return edits.change_belonging(plan, self.id, item=item if item.item else replace(item, artifact=None))


class OwnItem(Action, frozen=True):
    """An item that is not owned leaves the wardrobe once no loadout has it."""

    id: int
    owned: bool

    def label(self, plan: Plan) -> str:
        return f"mark {_item_in(plan, self.id).name} as {'owned' if self.owned else 'not owned'}"

    def change(self, plan: Plan) -> Plan:
        return edits.change_belonging(plan, self.id, owned=self.owned)


class RemoveItem(Action, frozen=True):
    """Takes an entry out of the wardrobe and of every loadout."""

    id: int

    def label(self, plan: Plan) -> str:
        return f"remove {_item_in(plan, self.id).name}"

    def change(self, plan: Plan) -> Plan:
        return edits.discard(plan, {self.id})
