"""An item with its rows of the tables looked up."""

from msgspec import Struct

from planner.catalog.item import Item
from planner.catalog.records import Artifact, Material, Slot, Weapon, Wearable

NO_ROW = Wearable(name="", slot=Slot.HELD)
NO_WEAPON = Weapon(name="")
NO_MATERIAL = Material(name="")
NO_ARTIFACT = Artifact(name="", item="")


class Piece(Struct, frozen=True):
    """Rows that do not apply are blank, not None, so that a rule can read any field."""

    item: Item
    name: str  # The base item's.
    label: str  # As a player would say it.
    slot: Slot
    row: Wearable
    weapon: Weapon
    artifact: Artifact
    material: Material
    usual: Material
    weight: int
    grants: frozenset[str]
    guessed: bool = False  # Unidentified, so `row` or `weapon` is a stand-in.
    look: str | None = None  # The item's appearance, or the one that its artifact always has.
    properties: frozenset[str] = frozenset()  # The item's and its artifact's, of those that this game's rules read.

    def __bool__(self) -> bool:
        return bool(self.name)

    @property
    def cursed(self) -> bool:
        return self.item.buc == "cursed"

    @property
    def enchantment(self) -> int:
        return self.item.enchantment


# An empty slot or hand.
NOTHING = Piece(
    Item(), "", "nothing", Slot.NONE, NO_ROW, NO_WEAPON, NO_ARTIFACT, NO_MATERIAL, NO_MATERIAL, 0, frozenset()
)
