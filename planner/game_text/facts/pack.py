"""The inventory in one game's terms: what is worn, held and carried."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from planner.catalog.catalog import Catalog
from planner.catalog.item import Item
from planner.catalog.records import Slot, WeaponKind
from planner.character.items import slot_of
from planner.character.plan import MAX_BOOK_FIGURE, Book
from planner.game_text.facts.item_names import Thing, thing_of
from planner.game_text.screens.seen import Screens, Use
from planner.rules.gear import TWO_WEAPONS
from planner.rules.ruleset import Ruleset

_HEADING_OF_SLOT: dict[str, str] = {Slot.RING: "rings", Slot.AMULET: "amulets", Slot.FACE: "tools"}
_SLING_STONES = ("rock", "flint")
_BLINDS = ("blindfold", "towel")
# Blank paper and the Book of the Dead look the same in every game.
_NO_SPELL_LOOKS = ("plain spellbook", "papyrus spellbook")
_MOST_RINGS = 8


def heading_of(slot: str | None) -> str:
    return _HEADING_OF_SLOT.get(slot or "", "armor")


@dataclass
class Pack:
    headings: set[str]  # The classes of item that the text accounts for.
    worn: list[Thing] = field(default_factory=list)
    perhaps_worn: list[Thing] = field(default_factory=list)  # Their lines are cut short.
    wielded: Thing | None = None
    alternate: Thing | None = None
    spare: list[Thing] = field(default_factory=list)
    missiles: list[Item] = field(default_factory=list)
    books: list[tuple[Book, frozenset[str]]] = field(default_factory=list)  # Each with the keys that were printed.
    unidentified_books: list[Thing] = field(default_factory=list)  # The item's appearance is the book's look.
    healthstones: list[Thing] = field(default_factory=list)
    artifacts: list[str] = field(default_factory=list)
    conditions: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    recognised: int = 0  # Lines that name something in this game's tables.
    strange: int = 0  # Lines that this game would not have printed.


def pack_of(catalog: Catalog, rules: Ruleset, screens: Screens) -> Pack:
    pack = Pack(set(screens.headings))
    main_hand, off_hand = (Use.LEFT_HAND, Use.RIGHT_HAND) if screens.left_handed else (Use.RIGHT_HAND, Use.LEFT_HAND)
    for entry in screens.entries:
        thing = thing_of(catalog, rules.gear, entry)
        pack.recognised += thing.known
        _note_what_is_not_understood(catalog, pack, thing)
        _note_book(catalog, pack, thing)
        _note_missile(catalog, pack, thing)
        if thing.item.name.endswith(("healthstone", "healthstones")) and not entry.called:
            pack.healthstones.append(thing)
        if thing.item.name == "Amulet of Yendor":
            pack.conditions.append("amulet")
        if entry.use == off_hand or "(wielded in other" in entry.text.lower():
            pack.conditions.append(TWO_WEAPONS)
        if entry.use in (Use.WIELDED, main_hand):
            pack.wielded = thing
        elif entry.use in (Use.ALTERNATE, off_hand) and rules.gear.reads_alternate:
            pack.alternate = thing
        elif entry.use == Use.WORN:
            _wear(catalog, pack, thing)
        else:
            _carry(catalog, rules, pack, thing)
    if screens.pack_is_partial:
        return pack
    if pack.wielded:
        pack.headings.add("weapons")
    if not screens.headings:  # The pack is not sorted by class.
        pack.headings |= {heading_of(slot_of(catalog, thing.item)) for thing in pack.worn}
    return pack


def _note_what_is_not_understood(catalog: Catalog, pack: Pack, thing: Thing) -> None:
    entry = thing.entry
    if thing.ignored:
        pack.unread.append(f"“{thing.ignored}” in “{entry.text}”: taken as a plain {thing.item.name}.")
    elif not thing.known and (entry.heading == "armor" or entry.use == Use.WORN) and not _covers_eyes(thing):
        pack.unread.append(f"“{entry.text}”: {catalog.title} has no such thing to wear, so it is left out.")
    elif thing.known or entry.heading != "weapons":
        return
    pack.strange += 1


def _covers_eyes(thing: Thing) -> bool:
    return thing.item.name.endswith(_BLINDS)


def _note_book(catalog: Catalog, pack: Pack, thing: Thing) -> None:
    look = thing.item.appearance or ""
    if look.endswith("spellbook") and look not in _NO_SPELL_LOOKS:
        pack.unidentified_books.append(thing)
        pack.recognised += 1
        return
    kind, _, name = thing.item.name.lower().partition(" of ")
    if not kind.endswith(("spellbook", "spellbooks")) or name in ("", "blank paper", "secrets"):
        return
    spell = catalog.spells.find(name)
    if spell is None:
        pack.unread.append(f"“{thing.entry.text}”: {catalog.title} has no such spell.")
        pack.strange += 1
        return
    recharges, charges = (max(0, min(figure, MAX_BOOK_FIGURE)) for figure in thing.entry.charges or (0, 0))
    printed = thing.printed & {"buc"} | ({"charges", "recharges"} if thing.entry.charges else set())
    pack.books.append((Book(spell.name, thing.item.buc, charges=charges, recharges=recharges), printed))
    pack.recognised += 1


def _weapon_names(catalog: Catalog, item: Item) -> list[str]:
    names = (item.item,) if item.item else catalog.items_that_look(item.name)
    return [name for name in names if name in catalog.weapons]


def _note_missile(catalog: Catalog, pack: Pack, thing: Thing) -> None:
    names = _weapon_names(catalog, thing.item)
    if not names:
        return
    weapon, counted = catalog.weapons[names[0]], replace(thing.item, count=thing.item.count or 1)
    if thing.entry.use == Use.QUIVERED:
        pack.missiles.insert(0, counted)
    elif thing.entry.heading == "gems" and weapon.name not in _SLING_STONES:
        return
    elif weapon.kind in (WeaponKind.AMMO, WeaponKind.MISSILE) or (weapon.stacks and "count" in thing.printed):
        pack.missiles.append(counted)


def _wear(catalog: Catalog, pack: Pack, thing: Thing) -> None:
    slot = slot_of(catalog, thing.item)
    if thing.item.item == "lenses":
        pack.conditions.append("lenses")
        pack.artifacts += filter(None, [thing.item.artifact])
    elif slot is not None:
        in_slot = [other for other in pack.worn if slot_of(catalog, other.item) == slot]
        if len(in_slot) >= (_MOST_RINGS if slot == Slot.RING else 1):
            pack.worn.remove(in_slot[0])
            pack.unread.append(f"“{in_slot[0].entry.text}”: a later line fills the same slot.")
        pack.worn.append(thing)
    elif _covers_eyes(thing):
        pack.unread.append(f"“{thing.entry.text}”: the planner does not model blindness.")
    elif thing.known:
        pack.unread.append(f"“{thing.entry.text}”: the planner does not model wearing this.")
        pack.artifacts += filter(None, [thing.item.artifact])


def _carry(catalog: Catalog, rules: Ruleset, pack: Pack, thing: Thing) -> None:
    item, slot = thing.item, slot_of(catalog, thing.item)
    if item.artifact and item.artifact in rules.gear.carried_artifacts(catalog):
        pack.artifacts.append(item.artifact)
    launches = any(catalog.weapons[name].kind == WeaponKind.LAUNCHER for name in _weapon_names(catalog, item))
    if slot in catalog.armour_slots and thing.entry.cut:
        pack.perhaps_worn.append(thing)
    elif slot in catalog.armour_slots or launches or item.item in catalog.wearables or item.item in rules.gear.eyewear:
        pack.spare.append(thing)
