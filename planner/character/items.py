"""Checking an item against a catalog, and finding where it is worn."""

from collections import Counter

from msgspec.structs import replace

from planner.catalog.catalog import Catalog
from planner.catalog.errors import InputError, check_range, quoted, unknown_name
from planner.catalog.item import BUC, Item
from planner.catalog.names import choose
from planner.catalog.records import Wearable
from planner.character.build import MAX_ENCHANTMENT

SIZES = {"tiny": 0, "small": 1, "medium": 2, "large": 3, "huge": 4, "gigantic": 7}
QUALITIES = ("inferior", "superior", "exceptional")
MAX_COUNT = 1_000_000
MAX_NAME = 200
MAX_PROPERTIES = 32


def wearable_of(catalog: Catalog, item: Item) -> Wearable | None:
    """The table's row for a thing that can be worn. An unidentified one gets a stand-in."""
    names = (item.item,) if item.item else catalog.items_that_look(item.appearance or "")
    rows = [catalog.wearables[name] for name in names if name in catalog.wearables]
    if len(rows) == 1:
        return rows[0]
    if rows:
        return _plainest(catalog, rows)
    if names and names[0] in catalog.trinkets:
        words = names[0].lower().split()
        slot = next((slot for slot in ("ring", "amulet") if slot in words), "face")
        return Wearable(name=names[0], slot=slot, enchantable=False)
    return None


def _plainest(catalog: Catalog, rows: list[Wearable]) -> Wearable:
    """Of the things that a look can be, the commonest shape, with no magic of its own."""

    def shape(row: Wearable) -> tuple[int, bool]:
        return row.ac, row.material is not None and catalog.materials[row.material].metallic

    commonest = Counter(map(shape, rows)).most_common(1)[0][0]
    row = next(row for row in rows if shape(row) == commonest)
    return replace(row, name=f"unidentified {row.slot}", grants=None, also_grants=(), adds={})


def slot_of(catalog: Catalog, item: Item) -> str | None:
    row = wearable_of(catalog, item)
    return row.slot if row else None


def check_item(catalog: Catalog, item: Item, field: str) -> Item:
    """The item with its names as the game spells them. A name that no table has is kept."""
    if not item.name.strip():
        raise InputError(f'{field}: an item needs "item" or "appearance".')
    if len(item.properties) > MAX_PROPERTIES:
        raise InputError(f"{field}.properties: more than {MAX_PROPERTIES} properties.")
    for text in (item.item, item.appearance, *item.properties):
        if text and len(text) > MAX_NAME:
            raise InputError(f"{field}: {quoted(text)} is longer than {MAX_NAME} characters.")
    check_range(f"{field}.enchantment", item.enchantment, -MAX_ENCHANTMENT, MAX_ENCHANTMENT)
    check_range(f"{field}.erosion", item.erosion, 0, 3)
    if item.count is not None:
        check_range(f"{field}.count", item.count, 1, MAX_COUNT)
    name, artifact = _identity(catalog, item, field)
    scales = [piece.name for piece in catalog.armour if piece.name.endswith("scales")] if item.scales else []
    return replace(
        item,
        item=name,
        artifact=artifact,
        appearance=item.appearance and (catalog.appearances.find(item.appearance) or item.appearance),
        buc=choose(f"{field}.buc", "B/U/C", item.buc, BUC),
        material=item.material and catalog.materials.require(f"{field}.material", item.material).name,
        properties=tuple(name.strip().lower() for name in item.properties),
        size=item.size and choose(f"{field}.size", "size", item.size, SIZES),
        quality=item.quality and choose(f"{field}.quality", "quality", item.quality, QUALITIES),
        scales=item.scales and choose(f"{field}.scales", "dragon scales", item.scales, scales),
    )


def _identity(catalog: Catalog, item: Item, field: str) -> tuple[str | None, str | None]:
    """The item's own name and its artifact's."""
    name = item.item or None
    artifact = catalog.artifacts.require(f"{field}.artifact", item.artifact) if item.artifact else None
    if name:
        if row := catalog.wearables.find(name) or catalog.weapons.find(name):
            name = row.name
        elif not artifact and (artifact := catalog.artifacts.find(name)):
            name = None
        else:
            name = catalog.trinkets.find(name) or name
    if artifact is None:
        return name, None
    return name or artifact.item, artifact.name


def check_worn(catalog: Catalog, item: Item, field: str) -> Item:
    item = check_item(catalog, item, field)
    if wearable_of(catalog, item):
        return item
    if item.item in catalog.weapons or item.artifact:
        raise InputError(f"{field}: {quoted(item.name)} cannot be worn.")
    if item.item:
        raise unknown_name(f"{field}.item", "item", item.item, catalog.wearables)
    raise unknown_name(f"{field}.appearance", "appearance", item.name, catalog.appearances)


def check_weapon(catalog: Catalog, item: Item, field: str) -> Item:
    item = check_item(catalog, item, field)
    names = (item.item,) if item.item else catalog.items_that_look(item.name)
    if not any(name in catalog.weapons for name in names):
        raise unknown_name(f"{field}.item", "weapon", item.name, catalog.weapons)
    return item
