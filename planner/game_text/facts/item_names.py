"""An inventory phrase to an item of one game."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from planner.catalog.catalog import Catalog
from planner.catalog.item import BUC, Item
from planner.catalog.names import fold
from planner.character.build import MAX_ENCHANTMENT
from planner.character.items import MAX_COUNT, MAX_NAME, QUALITIES, SIZES
from planner.game_text.screens.recognition import renamed_by_look
from planner.game_text.screens.seen import Entry, Use
from planner.rules.gear import GearRules

_DAMAGE = ("rusty", "burnt", "corroded", "rotted", "cracked", "fractured", "deteriorated", "tattered")
_DEGREES = {"very": 2, "thoroughly": 3}
# Adjectives that no rule reads.
_HARMLESS_WORD = re.compile(
    r"an?|the|some|your|greased|fixed|tempered|[a-z]+proof|poisoned|drugged|partly|eaten|used|empty|diluted|wet|moist"
    r"|magical|invisible|locked|unlocked|broken|unpaid|carved|stolen"
)
_BOOK_LOOKS = ("tattered", "magical")  # Those that are also words for damage and the like.
_ENCHANTMENT = re.compile(r"[-+][0-9]{1,3}")
_COUNT = re.compile(r"[0-9]{1,9}")
_FILLER = re.compile(r"\b(?:pairs?|sets?) of | containing [0-9]+ items?$")
_PLURAL = re.compile(r"s(?= of | labeled |$)")
_UNIDENTIFIED = re.compile(r" (?:wand|potion|gem)$|^scroll labeled ")
_MOST_WORDS = 20
_SHORTEST_CUT_NAME = 6


class Thing(NamedTuple):
    """A line of the inventory, and the item that it is in one game."""

    entry: Entry
    item: Item
    printed: frozenset[str]  # The keys of the item that the phrase gave.
    known: bool  # The game's tables have it.
    ignored: str  # Words that mean nothing in this game.


def thing_of(catalog: Catalog, gear: GearRules, entry: Entry) -> Thing:
    words = _FILLER.sub("", entry.phrase.lower()).split()[:_MOST_WORDS]
    keys: dict[str, Any] = {}
    if words and words[-1] in ("spellbook", "spellbooks"):
        return _unidentified_book(entry, words)
    while len(words) > 1 and not _find(catalog, " ".join(words)):
        if not (_note_state(words, keys) or _note_trait(catalog, gear, words[0], keys)):
            break
        del words[0]
    name = " ".join(words)
    found, ignored = _find(catalog, name), ""
    for index, word in enumerate(words if found and len(words) > 1 else ()):
        if _find(catalog, " ".join(words[:index] + words[index + 1 :])) == found:
            _note_trait(catalog, gear, word, keys)  # An alias such as "elven leather helm" names the material too.
    if not found and (entry.use != Use.PACKED or entry.heading in ("armor", "weapons", None)):
        found, ignored = _find_loosely(catalog, gear, words, keys, cut=entry.cut)
    if found and entry.called and found.item and found.item in catalog.wearables:
        slot = catalog.wearables[found.item].slot
        found = Item(appearance=catalog.appearances.find(name) or slot)
    item = _as_named(catalog, found, entry.named) or found
    if item is None:
        item = _outside_the_tables(entry, name, several=keys.get("count", 1) > 1)
        return Thing(entry, replace(item, **keys), frozenset(keys), False, "")
    return Thing(entry, replace(item, **keys), frozenset(keys), True, ignored)


def _note_state(words: list[str], keys: dict[str, Any]) -> bool:
    """Take the first word as one that any game may put before any item."""
    word = words[0]
    if word in BUC:
        keys["buc"] = word
    elif _ENCHANTMENT.fullmatch(word):
        keys["enchantment"] = max(-MAX_ENCHANTMENT, min(int(word), MAX_ENCHANTMENT))
    elif _COUNT.fullmatch(word):
        keys["count"] = max(1, min(int(word), MAX_COUNT))
    elif word in _DAMAGE or (word in _DEGREES and words[1:2] and words[1] in _DAMAGE):
        keys["erosion"] = max(keys.get("erosion", 0), _DEGREES.get(word, 1))
    else:
        return bool(_HARMLESS_WORD.fullmatch(word))
    return True


def _unidentified_book(entry: Entry, words: list[str]) -> Thing:
    """The word before "spellbook" is its look, even one such as "leather" or "tattered" that has another meaning."""
    keys: dict[str, Any] = {}
    while len(words) > 1 and (len(words) > 2 or words[0] not in _BOOK_LOOKS) and _note_state(words, keys):
        del words[0]
    look = " ".join([*words[:-1], "spellbook"])[-MAX_NAME:]
    return Thing(entry, Item(appearance=look, **keys), frozenset(keys), False, "")


def _outside_the_tables(entry: Entry, lower: str, *, several: bool) -> Item:
    """Something that no rule knows, such as a corpse, under its printed name."""
    start = entry.phrase.lower().rfind(lower)
    name = entry.phrase[start : start + len(lower)] if start >= 0 and not entry.phrase.isupper() else lower
    name = (_PLURAL.sub("", name, count=1) if several else name)[:MAX_NAME].strip() or "thing"
    return Item(appearance=name) if entry.called or _UNIDENTIFIED.search(name) else Item(item=name)


def _singulars(name: str) -> Iterator[str]:
    yield name
    if name.endswith("s"):
        yield name[:-1]
        yield name[:-2]


def _find(catalog: Catalog, words: str) -> Item | None:
    for name in _singulars(words):
        renamed = renamed_by_look(name.removeprefix("golden "))
        if renamed and renamed.appearance in catalog.appearances:
            return Item(item=renamed.item, appearance=renamed.appearance)
        if row := catalog.wearables.find(name) or catalog.weapons.find(name):
            return Item(item=row.name)
        # A plain soul-lens is not The Soul Lens, though the two names fold alike.
        if name not in catalog.trinkets and (artifact := catalog.artifacts.find(name)):
            return Item(item=artifact.item, artifact=artifact.name)
        if trinket := catalog.trinkets.find(name):
            return Item(item=trinket)
        if look := catalog.appearances.find(name):
            return Item(appearance=look)
    return None


def _note_trait(catalog: Catalog, gear: GearRules, word: str, keys: dict[str, Any]) -> bool:
    """Take a word as a material, a size, a quality, a property or dragon scales, where this game has them."""
    reads = gear.item_keys
    colour, scaled, _ = word.partition("-scaled")
    if "material" in reads and (material := catalog.materials.find(word)):
        keys["material"] = material.name
    elif "size" in reads and word in SIZES:
        keys["size"] = word
    elif "quality" in reads and word in QUALITIES:
        keys["quality"] = word
    elif (name := gear.property_words.get(word)) in gear.properties:
        _note_properties(keys, [name])
    elif "scales" in reads and scaled and (scales := catalog.wearables.find(f"{colour} dragon scales")):
        keys["scales"] = scales.name
    else:
        return False
    return True


def _note_properties(keys: dict[str, Any], names: list[str]) -> None:
    if names:
        keys["properties"] = tuple(dict.fromkeys([*keys.get("properties", ()), *names]))


def _find_loosely(
    catalog: Catalog, gear: GearRules, words: list[str], keys: dict[str, Any], *, cut: bool
) -> tuple[Item | None, str]:
    """The item in a phrase that has more to it than a table's name, and the words passed over."""
    if cut and len(cut_name := fold(" ".join(words))) >= _SHORTEST_CUT_NAME:
        whole = [name for name in (*catalog.wearables, *catalog.appearances) if fold(name).startswith(cut_name)]
        if len(whole) == 1:
            return _find(catalog, whole[0]), ""
    # Magical properties follow the name, after an "of".
    ends = [len(words), *(index for index in range(len(words) - 1, 0, -1) if words[index] == "of")]
    head = words.index("of") if "of" in words else len(words)
    for start in range(head):
        for end in ends:
            found = _find_around_material(catalog, gear, words[start:end], keys)
            if found:
                properties = [word for word in words[end:] if word in gear.properties]
                before = [
                    word
                    for index, word in enumerate(words[:start])
                    if not (_note_state(words[index:], keys) or _note_trait(catalog, gear, word, keys))
                ]
                after = [word for word in words[end + 1 :] if word not in (*properties, "and")]
                # One that no rule reads is kept too, so that the figures which it may change are marked.
                unread = [" ".join(after)[:MAX_NAME]] if after and "properties" in gear.item_keys else []
                _note_properties(keys, [*properties, *unread])
                return found, " ".join(before + after)
    return None, ""


def _find_around_material(catalog: Catalog, gear: GearRules, words: list[str], keys: dict[str, Any]) -> Item | None:
    if found := _find(catalog, " ".join(words)):
        return found
    for index, word in enumerate(words if "material" in gear.item_keys else ()):
        material = catalog.materials.find(word)
        if material and (found := _find(catalog, " ".join(words[:index] + words[index + 1 :]))):
            keys["material"] = material.name
            return found
    return None


def _as_named(catalog: Catalog, base: Item | None, named: str | None) -> Item | None:
    """An artifact that is not fully identified shows as its base item with a name."""
    artifact = catalog.artifacts.find(named) if named else None
    if artifact is None:
        return None
    if base is None:
        in_tables = artifact.item in catalog.wearables or artifact.item in catalog.weapons
        return None if in_tables else Item(item=artifact.item, artifact=artifact.name)
    can_be = (base.item,) if base.item else catalog.items_that_look(base.name)
    fitting = next((name for name in (artifact.item, *artifact.items) if name in can_be), None)
    return Item(item=fitting, artifact=artifact.name) if fitting else None
