"""Adding newly shown screens to those that a plan has.

Joining goes by turn, so the order of pastes does not matter. A screen that shows no turn counts as the latest.
"""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from planner.character.shown import MAX_LINES, MenuSeen, PackLine, PropertyNews, Shown, SkillLine, SpellLine
from planner.game_text.screens.item_lines import HEADINGS, entry_of
from planner.game_text.screens.seen import Entry, Menu, Use

_Line = TypeVar("_Line", bound=PackLine | SpellLine | SkillLine)

_MOST_DESCRIPTIONS = 20
_LAST_PAGE = 99
_IN_USE = frozenset(Use) - {Use.PACKED, Use.QUIVERED}


def joined(old: Shown, new: Shown, *, disagreed: bool = False) -> Shown:
    """`disagreed` says that the old figures did not fit the old lists, so a changed list may be what they were of."""
    is_late = old.turn is not None and new.turn is not None and new.turn < old.turn
    shown = _with_status(new, old) if is_late else _with_status(old, new)
    shown = replace(
        shown,
        descriptions=tuple(dict.fromkeys(old.descriptions + new.descriptions))[-_MOST_DESCRIPTIONS:],
        implies_gender=old.implies_gender or new.implies_gender,
        left_handed=old.left_handed or new.left_handed,
        signs=tuple(sorted({*old.signs, *new.signs}))[:MAX_LINES],
    )
    old, new = _dated(old, shown.turn), _dated(new, shown.turn)
    shown = _with_skills(_with_pack(replace(shown, listings={}), old, new), old, new)
    gear_changed = _gear_differs(old, shown)
    lists_changed = (gear_changed or _skills_differ(old, shown)) and not disagreed
    menus = joined_spells(
        outdated(old)
        if lists_changed or _status_differs(old, shown) or (_fail_differs(old, new) and not is_late)
        else old,
        outdated(new) if _status_differs(new, shown) else new,
    )
    ac_is_newer = old.ac_is_newer
    if lists_armour(new) and not is_late:
        ac_is_newer = False
    elif lists_armour(old) or lists_armour(new):
        listed = old if lists_armour(old) else new
        ac_is_newer |= listed.numbers.get("ac") not in (None, shown.numbers.get("ac"))
    if gear_changed and not disagreed and not is_late:
        bare = without_gear_figures(shown)
        shown = replace(
            bare,
            numbers=bare.numbers | new.numbers,
            attributes=new.attributes,
            base_attributes=new.base_attributes,
            properties=bare.properties | new.properties,
        )
    listings = dict(sorted((shown.listings | menus.listings).items()))
    return replace(shown, ac_is_newer=ac_is_newer, spells=menus.spells, listings=listings)


def has_moved_on(old: Shown, new: Shown) -> bool:
    """Whether the hero has changed, so that the old figures are not of the hero as they are now."""
    return _status_differs(old, new) or _gear_differs(old, new) or _skills_differ(old, new) or _fail_differs(old, new)


def outdated(shown: Shown) -> Shown:
    """With a Fail column that no longer counts."""
    return replace(shown, spells=tuple(replace(line, outdated=True) for line in shown.spells))


def without_gear_figures(shown: Shown) -> Shown:
    """Without AC, the attributes and listed properties, which say nothing of other gear than they were shown with."""
    numbers = {key: value for key, value in shown.numbers.items() if key not in ("ac", "defense")}
    properties = {name: news for name, news in shown.properties.items() if news != PropertyNews.LISTED}
    return replace(shown, numbers=numbers, attributes={}, base_attributes={}, properties=properties)


def lists_armour(shown: Shown) -> bool:
    if shown.pack_is_partial:
        return False
    return "armor" in shown.classes or any(entry_in(line).use == Use.WORN for line in shown.pack if not line.heading)


def is_complete(listing: MenuSeen | None) -> bool:
    """Whether the latest pages make up the whole menu. `whole` stays true once any have."""
    return bool(listing and listing.whole and len(listing.pages) == listing.page_count)


def _with_status(earlier: Shown, later: Shown) -> Shown:
    passing = set()  # Figures that only ^X gives, which a later status line shows to be out of date.
    if later.turn is not None and earlier.turn not in (None, later.turn):
        passing.add("nutrition")
    if later.numbers.get("ac") not in (None, earlier.numbers.get("ac")) and "ac" in earlier.numbers:
        passing.add("defense")
    same = [name for name, value in earlier.attributes.items() if later.attributes.get(name, value) == value]
    return replace(
        later,
        title=later.title or earlier.title,
        abbreviated_race=later.abbreviated_race or earlier.abbreviated_race,
        gender=later.gender or earlier.gender,
        alignment=later.alignment or earlier.alignment,
        polymorphed=later.polymorphed or (earlier.polymorphed and "level" not in later.numbers),
        numbers={key: value for key, value in earlier.numbers.items() if key not in passing} | later.numbers,
        attributes=earlier.attributes | later.attributes,
        base_attributes={n: v for n, v in earlier.base_attributes.items() if n in same} | later.base_attributes,
        spirits=earlier.spirits if later.spirits is None else later.spirits,
        states=earlier.states if later.states is None else later.states,
        properties=dict(sorted((earlier.properties | later.properties).items())[:MAX_LINES]),
    )


def _dated(shown: Shown, turn: int | None) -> Shown:
    """Lists that came with no turn are of the present one."""
    if turn is None or all(listing.turn is not None for listing in shown.listings.values()):
        return shown
    return replace(
        shown,
        listings={
            name: replace(each, turn=turn) if each.turn is None else each for name, each in shown.listings.items()
        },
        spells=tuple(replace(line, seen_on=turn) if line.seen_on is None else line for line in shown.spells),
    )


def _status_differs(old: Shown, new: Shown) -> bool:
    figures = [(old.numbers.get(key), new.numbers.get(key)) for key in ("level", "ac")]
    figures += [(value, new.attributes.get(name)) for name, value in old.attributes.items()]
    changed_form = "hp" in old.numbers and old.polymorphed != new.polymorphed
    changed_spirits = None not in (old.spirits, new.spirits) and old.spirits != new.spirits
    return changed_form or changed_spirits or any(None not in pair and pair[0] != pair[1] for pair in figures)


def _gear_differs(old: Shown, new: Shown) -> bool:
    if old.pack == new.pack:
        return False
    before = {line.text.lower() for line in old.pack if entry_in(line).use in _IN_USE}
    after = {line.text.lower(): line for line in new.pack if entry_in(line).use in _IN_USE}
    inventory = old.listings.get(Menu.INVENTORY)
    listed = _closed_classes(old) if inventory else set()
    is_whole = bool(inventory and inventory.whole)
    put_on = (is_whole or line.heading in listed for text, line in after.items() if text not in before)
    return bool(before - after.keys()) or any(put_on)


def _skills_differ(old: Shown, new: Shown) -> bool:
    ranks = {line.words: line.rank for line in old.skills}
    return any(ranks.get(line.words, line.rank) != line.rank for line in new.skills)


def _fail_differs(old: Shown, new: Shown) -> bool:
    def figure(line: SpellLine) -> int | None:
        return line.percent if line.cost is None else line.cost

    current = (
        [line for line in old.spells if not line.outdated and not _is_forgotten(line)]
        if old.spells != new.spells
        else []
    )
    pairs = ((line, other) for line in current for other in new.spells if _is_same_spell(line, other))
    return any(figure(line) != figure(other) for line, other in pairs)


def _in_order(old: Shown, new: Shown, menu: Menu) -> tuple[Shown, Shown]:
    """The one with the earlier list of this kind first."""
    turns = [shown.listings.get(menu, MenuSeen()).turn for shown in (old, new)]
    return (new, old) if turns[0] is not None and turns[1] is not None and turns[1] < turns[0] else (old, new)


def _joined_list(
    old_lines: Sequence[_Line],
    old: MenuSeen | None,
    new_lines: Sequence[_Line],
    new: MenuSeen | None,
    is_replaced: Callable[[_Line], bool],
) -> tuple[list[_Line], MenuSeen | None]:
    """Pages add up until one comes again, which starts the menu afresh. Once all are in, older lines go."""
    if old is None or new is None or is_complete(new):
        return (list(new_lines), new) if new else (list(old_lines), old)
    kept = [line for line in old_lines if not is_replaced(line)]
    if not new.pages:
        return [*kept, *new_lines], replace(old, turn=new.turn)
    is_same_menu = old.page_count == new.page_count
    is_repeated = is_same_menu and set(new.pages) <= set(old.pages) and set(new_lines) <= set(old_lines)
    if is_repeated or (is_same_menu and not set(old.pages) & set(new.pages)):
        pages = tuple(sorted({*old.pages, *new.pages}))
    else:
        pages, kept = new.pages, [replace(line, page=None) for line in kept]
    if is_full := len(pages) == new.page_count:
        kept = [line for line in kept if line.page or is_repeated]
    lines = sorted([*kept, *new_lines], key=lambda line: line.page or _LAST_PAGE)
    return lines, MenuSeen(new.turn, is_full or old.whole or new.whole, pages, new.page_count)


def _closed_classes(shown: Shown) -> set[str]:
    """Those that are listed from start to end. The last on a page may go on over the next."""
    listing, classes = shown.listings.get(Menu.INVENTORY), set(shown.classes)
    if listing and not listing.whole and listing.pages and listing.page_count not in listing.pages and shown.pack:
        classes.discard(shown.pack[-1].heading or "")
    return classes


def _with_pack(shown: Shown, old: Shown, new: Shown) -> Shown:
    earlier, later = _in_order(old, new, Menu.INVENTORY)
    letters, closed = {line.letter for line in later.pack}, _closed_classes(later)
    lines, listing = _joined_list(
        _headed_like(earlier.pack, later.pack),
        earlier.listings.get(Menu.INVENTORY),
        _headed_like(later.pack, earlier.pack),
        later.listings.get(Menu.INVENTORY),
        lambda line: line.letter in letters or line.heading in closed,
    )
    if earlier.pack and later.pack and not is_complete(later.listings.get(Menu.INVENTORY)):
        lines.sort(key=lambda line: HEADINGS.index(line.heading) if line.heading in HEADINGS else len(HEADINGS))
    is_whole = listing and listing.whole
    classes = tuple(name for name in HEADINGS if is_whole or name in old.classes or name in new.classes)
    listings = shown.listings | ({Menu.INVENTORY.value: listing} if listing else {})
    is_partial = bool(lines) and all(side.pack_is_partial for side in (old, new) if side.pack)
    return replace(
        shown, pack=tuple(lines[-MAX_LINES:]), pack_is_partial=is_partial, classes=classes, listings=listings
    )


def _headed_like(lines: Sequence[PackLine], others: Sequence[PackLine]) -> list[PackLine]:
    """A line with no heading goes on from the page before, or else stands where its letter did."""
    ends = {line.page + 1: line.heading for line in (*others, *lines) if line.page and line.heading}
    by_letter = {line.letter: line.heading for line in others}
    return [
        line
        if line.heading
        else replace(line, heading=ends.get(line.page) if line.page else by_letter.get(line.letter))
        for line in lines
    ]


def _with_skills(shown: Shown, old: Shown, new: Shown) -> Shown:
    earlier, later = _in_order(old, new, Menu.SKILLS)
    words = {line.words for line in later.skills}
    lines, listing = _joined_list(
        earlier.skills,
        earlier.listings.get(Menu.SKILLS),
        later.skills,
        later.listings.get(Menu.SKILLS),
        lambda line: line.words in words,
    )
    listings = shown.listings | ({Menu.SKILLS.value: listing} if listing else {})
    return replace(shown, skills=tuple(lines[-MAX_LINES:]), listings=listings)


def joined_spells(old: Shown, new: Shown) -> Shown:
    """Only the spells of the two, and their listing."""
    earlier, later = _in_order(old, new, Menu.SPELLS)
    before = earlier.listings.get(Menu.SPELLS)
    turns = [line.seen_on for line in earlier.spells if line.seen_on is not None]
    complete_on = min(turns) if turns and before and before.whole else None
    fresh = []
    for line in later.spells:
        twin = next((other for other in earlier.spells if _is_same_spell(other, line)), None)
        unknown_on = complete_on if twin is None else twin.seen_on if _is_forgotten(twin) else twin.unknown_on
        known = [turn for turn in (unknown_on, line.unknown_on) if turn is not None and not _is_forgotten(line)]
        words = min(twin.words, line.words, key=len) if twin else line.words
        fresh.append(replace(line, words=words, unknown_on=max(known, default=None)))
    lines, listing = _joined_list(
        earlier.spells,
        before,
        fresh,
        later.listings.get(Menu.SPELLS),
        lambda line: any(_is_same_spell(line, other) for other in later.spells),
    )
    return Shown(spells=tuple(lines[-MAX_LINES:]), listings={Menu.SPELLS.value: listing} if listing else {})


def _is_same_spell(one: SpellLine, other: SpellLine) -> bool:
    """Bits of the map may stand before a name."""
    if (one.level, one.school[:4]) != (other.level, other.school[:4]):
        return False
    shorter, longer = sorted((f" {one.words.lower()}", f" {other.words.lower()}"), key=len)
    return longer.endswith(shorter)


def _is_forgotten(line: SpellLine) -> bool:
    return line.mark == "*" or line.retention == (0, 0)


def entry_in(line: PackLine) -> Entry:
    return entry_of(line.letter, line.text, line.heading, line.cut, line.page)
