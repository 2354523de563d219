"""The pack and what is worn, kept up by the messages between one inventory and the next."""

import re

from msgspec import Struct
from msgspec.structs import replace

from planner.catalog.item import Item
from planner.catalog.records import Wearable
from planner.character.items import candidates_of, slot_of, wearable_of
from planner.character.shown import MAX_LINES, PackLine
from planner.game_text.facts.pack import heading_of
from planner.game_text.screens.seen import Menu, Use
from planner.live.events import Kind
from planner.live.tracking.life import Life, item_of
from planner.live.tracking.readings import letters_in
from planner.live.tracking.sheet import entry_of
from planner.live.tracking.signs import PROMPTS, Said, Sign

_IN_USE = re.compile(r" \((?:being |worn|embedded|on (?:left|right) |weapon in|wielded|tethered)[^()]*\)")
_ENCHANTMENT = re.compile(r"(?<= )[-+]\d{1,3}(?= )")
_ARTICLE = re.compile(r"^(?:an?|the) ")
_BEFORE_NAME = re.compile(
    r"^(?:(?:an?|the|blessed|uncursed|cursed|greased|very|thoroughly|rusty|burnt|corroded|rotted) )+"
)
_WORN = " (being worn)"
# The words by which a message names a slot.
_SLOTS = {
    "boots": ("boots", "shoes"),
    "gloves": ("gloves", "gauntlets"),
    "helm": ("helmet", "helm", "hat"),
    "suit": ("suit", "armor", "mail", "dragon mail", "dragon scales", "jacket"),
    "cloak": ("cloak", "robe", "wrapping", "apron", "smock", "coat"),
    "shirt": ("shirt",),
    "shield": ("shield",),
}


class Dressing(Struct):
    """A piece with a delay is not named as it goes on."""

    letters: list[str] | None
    ac: int | None  # Before it.
    is_done: bool = False


class Enchanting(Struct):
    """A piece whose enchantment the next change in AC will tell."""

    key: str
    ac: int | None
    turn: int
    is_put_on: bool = False  # Its own points are part of the change.


class GearChanges(Struct):
    dressing: Dressing | None = None
    enchanting: Enchanting | None = None
    ac_at_prompt: int | None = None

    @property
    def waits_for_ac(self) -> bool:
        return bool(self.enchanting or (self.dressing and self.dressing.is_done))

    def choose(self, letter: str) -> None:
        if self.dressing and not self.dressing.is_done:
            self.dressing.letters = [letter]

    def hear(self, life: Life, said: Said) -> None:
        sign, words, ac = said.sign, said.subject, life.sheet.numbers.get("ac")
        if sign in PROMPTS:
            self.finish(life)
            self.ac_at_prompt = ac
            self.dressing = Dressing(letters_in(words), ac) if sign is Sign.WEAR_PROMPT else None
        elif sign is Sign.DRESSED:
            self.dressing = self.dressing or Dressing(None, None)
            self.dressing.is_done = True
            self.see_status(life)
        elif sign is Sign.WEARING:
            self._wear_named(life, words)
        elif sign is Sign.PACK_LINE:
            _note_line(life, words[0], words[4:])
        elif sign is Sign.ENCHANTED and (key := _find_worn(life, words)):
            self.enchanting = Enchanting(key, self.ac_at_prompt, life.turn)
        elif sign in (Sign.TOOK_OFF, Sign.TOOK_OFF_KIND):
            _take_off(life, words, is_whole_name=sign is Sign.TOOK_OFF and bool(_ARTICLE.match(words)))
        elif sign in (Sign.PIECE_DESTROYED, Sign.PIECE_SLIPPED) and (key := _find_worn(life, words)):
            life.log(Kind.ITEM_LOST, _name(life.sheet.pack.pop(key)))
        elif sign in (Sign.STOLEN, Sign.DROPPED):
            _lose(life, words, is_theft=sign is Sign.STOLEN)
        elif sign is Sign.EMPTY_HANDED:
            _unwield(life)
        elif sign is Sign.POLYMORPHED or (sign is Sign.PIECE_CHANGED and _find_worn(life, words)):
            life.sheet.whole.discard(Menu.INVENTORY)

    def see_status(self, life: Life) -> None:
        """AC may change before the message or after it."""
        ac = life.sheet.numbers.get("ac")
        if self.dressing and self.dressing.is_done and ac != self.dressing.ac:
            self.finish(life)
        if self.enchanting and (ac != self.enchanting.ac or life.turn > self.enchanting.turn + 1):
            self.finish(life)

    def finish(self, life: Life) -> None:
        if self.dressing and self.dressing.is_done:
            if key := _finish_dressing(life, self.dressing):
                _finish_enchanting(life, Enchanting(key, self.dressing.ac, life.turn, is_put_on=True))
            self.dressing = None
        if self.enchanting:
            _finish_enchanting(life, self.enchanting)
            self.enchanting, self.ac_at_prompt = None, life.sheet.numbers.get("ac")

    def _wear_named(self, life: Life, words: str) -> None:
        offered, ac = (self.dressing.letters, self.dressing.ac) if self.dressing else (None, None)
        self.dressing = None
        item, pack, items = _item(life, words), life.sheet.pack, life.items()
        alike = [key for key, (other, _) in items.items() if _could_be_same(life, item, other)]
        spare = [key for key in alike if items[key][1] is not Use.WORN]
        spare = [key for key in spare if key in (offered or ())] or spare
        if (alike and not spare) or slot_of(life.catalog, item) is None:
            return
        if len({pack[key].text for key in spare}) != 1:
            # Only the inventory can tell which of two it is, so it goes on with no enchantment known.
            key = spare[0] if spare else f"worn {slot_of(life.catalog, item)}"
            pack[key] = PackLine(key if spare else "", words, heading_of(slot_of(life.catalog, item)))
            spare = [key]
        elif item.item and not items[spare[0]][0].item:  # Wearing it has identified it.
            shown = _ENCHANTMENT.search(pack[spare[0]].text)
            name = _ARTICLE.sub("", words)
            text = f"a {shown[0]} {name}" if shown and not _ENCHANTMENT.search(words) else words
            pack[spare[0]] = replace(pack[spare[0]], text=text)
        _put_on(life, spare[0])
        self.enchanting = Enchanting(spare[0], ac, life.turn, is_put_on=True)


def _item(life: Life, words: str) -> Item:
    return item_of(life.catalog.game, PackLine("a", words, "armor"))


def _name(line: PackLine) -> str:
    return entry_of(line).phrase


def _could_be(life: Life, item: Item) -> list[Wearable]:
    table = life.catalog.wearables
    return [table[name] for name in candidates_of(life.catalog, item) if name in table]


def _could_be_same(life: Life, one: Item, other: Item) -> bool:
    if bool(one.item) == bool(other.item):
        return (one.item, one.appearance) == (other.item, other.appearance)
    return not set(candidates_of(life.catalog, one)).isdisjoint(candidates_of(life.catalog, other))


def _find_worn(life: Life, words: str) -> str | None:
    """By its name or look, or by the word for its slot."""
    worn = {key: item for key, (item, use) in life.items().items() if use is Use.WORN}
    slot = next((slot for slot, names in _SLOTS.items() if words in names), None)
    if slot and (key := next((key for key in worn if slot_of(life.catalog, worn[key]) == slot), None)):
        return key
    item = _item(life, words)
    alike = [key for key in worn if _could_be_same(life, item, worn[key])]
    hand = _IN_USE.search(words)
    return max(alike, key=lambda key: bool(hand and hand[0] in life.sheet.pack[key].text), default=None)


def _set_aside(life: Life, key: str, text: str | None = None) -> None:
    line = life.sheet.pack[key]
    life.sheet.attributes_are_old = not life.sheet.status_has_attributes
    life.sheet.pack[key] = replace(line, text=_IN_USE.sub("", text or line.text))


def _put_on(life: Life, key: str) -> None:
    life.age()
    items, pack = life.items(), life.sheet.pack
    slot = slot_of(life.catalog, items[key][0]) if key in items else None
    for other, (item, use) in items.items():
        if use is Use.WORN and slot not in (None, "ring") and slot_of(life.catalog, item) == slot:
            _set_aside(life, other)
    pack[key] = replace(pack[key], text=_IN_USE.sub("", pack[key].text) + _WORN)
    life.sheet.attributes_are_old = not life.sheet.status_has_attributes
    life.log(Kind.PUT_ON, _name(pack[key]))


def _take_off(life: Life, words: str, *, is_whole_name: bool) -> None:
    life.age()
    if key := _find_worn(life, words):
        _set_aside(life, key, words if is_whole_name else None)
        life.log(Kind.TOOK_OFF, _name(life.sheet.pack[key]))


def _unwield(life: Life) -> None:
    for key, (_, use) in life.items().items():
        if use is Use.WIELDED:
            _set_aside(life, key)


def _note_line(life: Life, letter: str, text: str) -> None:
    """A thing was picked up, identified, wielded or put on."""
    life.age()
    pack = life.sheet.pack
    old = pack.get(letter)
    entry, was = entry_of(PackLine(letter, text)), entry_of(old) if old else None
    if len(pack) >= MAX_LINES:
        return
    slot = slot_of(life.catalog, _item(life, text))
    heading = heading_of(slot) if slot else "spellbooks" if "spellbook" in text else None
    if entry.use is Use.WIELDED:
        _unwield(life)
    pack[letter] = PackLine(letter, text, heading or ("weapons" if entry.use is Use.WIELDED else None))
    if entry.use in (Use.WORN, Use.WIELDED) and not (was and was.use is entry.use):
        life.log(Kind.PUT_ON if entry.use is Use.WORN else Kind.WIELDED, entry.phrase)


def _lose(life: Life, words: str, *, is_theft: bool) -> None:
    life.age()
    pack = life.sheet.pack
    name = _name(PackLine("a", words))
    same = [key for key, line in pack.items() if _name(line) == name]
    key = min(same, key=lambda key: _WORN in pack[key].text, default=None)
    key = key or (_find_worn(life, words) if is_theft else None)
    if key:
        line = pack.pop(key)
        if is_theft:
            life.log(Kind.ITEM_LOST, _name(line))


def _finish_dressing(life: Life, dressing: Dressing) -> str | None:
    """The marked piece, or the only one offered that has a delay, a free slot and the right change in AC."""
    catalog, items, pack = life.catalog, life.items(), life.sheet.pack
    taken = {slot_of(catalog, item) for item, use in items.values() if use is Use.WORN}
    ac = life.sheet.numbers.get("ac")

    def has_delay_and_room(key: str) -> bool:
        row = wearable_of(catalog, items[key][0]) if key in items else None
        delays = (piece.delay for piece in _could_be(life, items[key][0])) if row else ()
        return key not in pack or (row is not None and row.slot not in taken and any(delays))

    def fits_ac(key: str) -> bool:
        if key not in items or ac is None or dressing.ac is None or not _ENCHANTMENT.search(pack[key].text):
            return True
        item = items[key][0]
        points = (piece.ac for piece in _could_be(life, item))
        return any(dressing.ac - ac == base + item.enchantment - min(item.erosion, base) for base in points)

    keys = dressing.letters or list(pack)
    if len(keys) > 1:
        keys = list(filter(has_delay_and_room, keys))
    if len(keys) > 1 and life.signs.ac_tells_piece:
        keys = list(filter(fits_ac, keys))
    if len(keys) == 1 and keys[0] in items:
        _put_on(life, keys[0])
        return keys[0]
    life.sheet.whole.discard(Menu.INVENTORY)
    life.log(Kind.PUT_ON_UNKNOWN)
    return None


def _finish_enchanting(life: Life, enchanting: Enchanting) -> None:
    """The fall in AC is the amount."""
    line, ac = life.sheet.pack.get(enchanting.key), life.sheet.numbers.get("ac")
    if line is None or ac is None:
        return
    amount = 0 if enchanting.ac is None else enchanting.ac - ac
    if enchanting.is_put_on and not _ENCHANTMENT.search(line.text):
        item = _item(life, line.text)
        points = {piece.ac for piece in _could_be(life, item)}
        if life.signs.ac_tells_piece and len(points) == 1 and amount:
            base = points.pop()
            text = _BEFORE_NAME.sub(rf"\g<0>{amount - base + min(item.erosion, base):+} ", line.text, count=1)
            life.sheet.pack[enchanting.key] = replace(line, text=re.sub(r"^an (?=[-+])", "a ", text))
        else:
            life.sheet.whole.discard(Menu.INVENTORY)
    if enchanting.is_put_on or not amount:
        return
    text = _ENCHANTMENT.sub(lambda shown: f"{int(shown[0]) + amount:+}", line.text, count=1)
    life.sheet.pack[enchanting.key] = replace(line, text=text)
    life.log(Kind.ENCHANTED, _name(life.sheet.pack[enchanting.key]))
