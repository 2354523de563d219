"""Checking an item against a catalog, and finding where it is worn."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from planner.catalog.catalog import Catalog
from planner.catalog.errors import InputError, check_range, quoted, unknown_name
from planner.catalog.item import BUC, Item
from planner.catalog.names import choose
from planner.catalog.records import Slot, Wearable
from planner.character.build import MAX_ENCHANTMENT

SIZES = {"tiny": 0, "small": 1, "medium": 2, "large": 3, "huge": 4, "gigantic": 7}
QUALITIES = ("inferior", "superior", "exceptional")
MAX_COUNT = 1_000_000
MAX_NAME = 200
MAX_PROPERTIES = 32
MAX_CANDIDATES = 200
# Their rows look plain, but rules know them by name.
_NEVER_PLAIN = (
    "dunce cap",
    "poisonous cloak",
    "ring of hunger",
    "ring of regeneration",
    "ring of adornment",
    "ring of protection",
)


def candidates_of(catalog: Catalog, item: Item) -> tuple[str, ...]:
    """The things that an item can be: one if it is identified, and none if no table has its look."""
    return (item.item,) if item.item else item.candidates or catalog.items_that_look(item.appearance or "")


def as_candidate(item: Item, name: str) -> Item:
    """The item as it would be if it turned out to be `name`."""
    return replace(item, item=name, candidates=(), likeliest=None)


def narrowed(catalog: Catalog, item: Item, names: Iterable[str]) -> Item:
    """An unidentified item that can be only these. With one left it is that item, and `candidates` shows why."""
    every, wanted = catalog.items_that_look(item.appearance or ""), set(names)
    left = tuple(name for name in every if name in wanted)
    return replace(
        item,
        item=left[0] if len(left) == 1 else None,
        candidates=() if left == every else left,
        likeliest=item.likeliest if len(left) > 1 and item.likeliest in left else None,
    )


def is_identified(item: Item) -> bool:
    """Whether the game or the player has named it, as against its name being worked out."""
    return bool(item.item) and not item.candidates


def wearable_of(catalog: Catalog, item: Item) -> Wearable | None:
    """The table's row for a thing that can be worn. An unidentified one gets its likeliest or plainest candidate's."""
    names = candidates_of(catalog, item)
    rows = [catalog.wearables[name] for name in names if name in catalog.wearables]
    if len(rows) == 1:
        return rows[0]
    if rows:
        return _standing_for_all(catalog, rows, item.likeliest)
    if names and names[0] in catalog.trinkets:
        words = names[0].lower().split()
        slot = next((slot for slot in (Slot.RING, Slot.AMULET) if slot in words), Slot.FACE)
        return Wearable(name=names[0], slot=slot, enchantable=False)
    return None


def _standing_for_all(catalog: Catalog, rows: list[Wearable], likeliest: str | None) -> Wearable:
    """The one that stands for them all in a single figure. It grants only what every one of them grants."""

    def shape(row: Wearable) -> tuple[int, bool]:
        return row.ac, row.material is not None and catalog.materials[row.material].metallic

    shapes = Counter(map(shape, rows))

    def oddness(row: Wearable) -> tuple[bool, int, bool, bool]:
        has_figure = bool(row.adds) or (row.slot == "ring" and row.enchantable)
        return row.name in _NEVER_PLAIN or " of gain " in row.name, -shapes[shape(row)], has_figure, " of " in row.name

    chosen = next((row for row in rows if row.name == likeliest), None) or min(rows, key=oddness)
    common = set.intersection(*({row.grants, *row.also_grants} for row in rows))
    return replace(
        chosen,
        grants=chosen.grants if chosen.grants in common else None,
        also_grants=tuple(name for name in chosen.also_grants if name in common),
    )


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
    item = replace(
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
    item = _with_checked_candidates(catalog, item, field) if item.candidates else item
    if item.likeliest is None or item.item:
        return replace(item, likeliest=None)
    names = candidates_of(catalog, item)
    return replace(item, likeliest=choose(f"{field}.likeliest", "candidate", item.likeliest, names))


def _with_checked_candidates(catalog: Catalog, item: Item, field: str) -> Item:
    field = f"{field}.candidates"
    if len(item.candidates) > MAX_CANDIDATES:
        raise InputError(f"{field}: more than {MAX_CANDIDATES} names.")
    every = catalog.items_that_look(item.appearance or "")
    if not every:
        raise InputError(f'{field}: only an item with an "appearance" of this game has candidates.')
    names = {choose(field, f"thing that looks like {item.appearance}", name, every) for name in item.candidates}
    if item.item and item.item not in names:
        raise InputError(f"{field}: the item is {quoted(item.item)}, which is not among them.")
    if item.item and len(names) > 1:
        return replace(item, candidates=())
    return narrowed(catalog, item, names)


def _identity(catalog: Catalog, item: Item, field: str) -> tuple[str | None, str | None]:
    """The item's own name and its artifact's."""
    name = item.item or None
    artifact = catalog.artifacts.require(f"{field}.artifact", item.artifact) if item.artifact else None
    if name and name not in catalog.wearables and name not in catalog.weapons:  # A loose search must build its index.
        if row := catalog.wearables.find(name) or catalog.weapons.find(name):
            name = row.name
        elif not artifact and name not in catalog.trinkets and (artifact := catalog.artifacts.find(name)):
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
    if not any(name in catalog.weapons for name in candidates_of(catalog, item)):
        raise unknown_name(f"{field}.item", "weapon", item.name, catalog.weapons)
    return item
