"""Screens turned into what a plan keeps of them, and read back out of it."""

from collections.abc import Sequence
from functools import reduce

from msgspec.structs import replace

from planner.character.build import MAX_MEMORY, MAX_TURN
from planner.character.shown import MAX_LINES, MenuSeen, PackLine, Shown, SkillLine, SpellLine
from planner.game_text.screens.item_lines import HEADINGS
from planner.game_text.screens.seen import Menu, Pages, Screens, SkillRow, SpellRow
from planner.game_text.solver.joining import entry_in, joined_spells


def shown_in(screens: Screens) -> Shown:
    numbers = {key: value for key, value in screens.numbers.items() if key != "turn" or 0 <= value <= MAX_TURN}
    turn = numbers.get("turn")
    listings = {}
    if screens.entries or screens.headings:
        # Some commands list one class of item alone, and end as the whole inventory does.
        is_whole = Menu.INVENTORY in screens.whole and screens.headings >= set(HEADINGS)
        listings[Menu.INVENTORY.value] = _listing(screens.pages.get(Menu.INVENTORY), turn, is_whole)
    if screens.skills:
        listings[Menu.SKILLS.value] = _listing(screens.pages.get(Menu.SKILLS), turn, Menu.SKILLS in screens.whole)
    shown = Shown(
        descriptions=tuple(dict.fromkeys(screens.descriptions)),
        title=screens.title,
        abbreviated_race=screens.abbreviated_race,
        pack_is_partial=screens.pack_is_partial,
        gender=screens.gender,
        implies_gender=screens.implies_gender,
        alignment=screens.alignment,
        left_handed=screens.left_handed,
        polymorphed=screens.polymorphed,
        spirits=None if screens.spirits is None else tuple(screens.spirits),
        signs=tuple(sorted(screens.signs)),
        numbers=numbers,
        attributes=dict(screens.attributes),
        base_attributes=dict(screens.base_attributes),
        states=None if screens.states is None else tuple(sorted(screens.states)),
        properties=dict(sorted(screens.properties.items())[:MAX_LINES]),
        listings=listings,
        classes=tuple(heading for heading in HEADINGS if heading in screens.headings),
        pack=tuple(PackLine(e.letter, e.text, e.heading, e.cut, e.page) for e in screens.entries),
        skills=tuple(SkillLine(row.words, row.rank, row.cap, row.page) for row in screens.skills),
    )
    if not screens.spells:
        return shown
    menus = reduce(joined_spells, _spell_menus(screens, turn))
    return replace(shown, spells=menus.spells, listings=listings | menus.listings)


def _listing(pages: Pages | None, turn: int | None, is_whole: bool) -> MenuSeen:
    if pages is None or pages.total < 2:
        return MenuSeen(turn, is_whole)
    return MenuSeen(turn, is_whole, tuple(sorted(pages.seen)), pages.total)


def _spell_menus(screens: Screens, turn: int | None) -> list[Shown]:
    """Each by itself, as a spell that is new from one to the next was learned in between."""

    def menu(rows: Sequence[SpellRow], seen_on: int | None, pages: Pages | None, is_whole: bool) -> Shown:
        lines = tuple(_spell_line(row, seen_on) for row in rows)
        return Shown(spells=lines, listings={Menu.SPELLS.value: _listing(pages, seen_on, is_whole)})

    dated = [each for each in screens.spell_menus if each.whole and each.turn is not None and each.turn <= MAX_TURN]
    if dated and len(dated) == len(screens.spell_menus):
        return [menu(each.rows, each.turn, None, True) for each in dated]
    return [menu(screens.spells, turn, screens.pages.get(Menu.SPELLS), Menu.SPELLS in screens.whole)]


def _spell_line(row: SpellRow, seen_on: int | None) -> SpellLine:
    turns = row.turns and min(row.turns, MAX_MEMORY)
    figures = row.cost, row.percent, row.retention, turns
    return SpellLine(row.words, row.level, row.school, row.mark, *figures, row.letter, row.page, seen_on)


def screens_of(shown: Shown) -> Screens:
    listings = {Menu(name): listing for name, listing in shown.listings.items()}
    return Screens(
        descriptions=list(shown.descriptions),
        title=shown.title,
        abbreviated_race=shown.abbreviated_race,
        pack_is_partial=shown.pack_is_partial,
        gender=shown.gender,
        implies_gender=shown.implies_gender,
        alignment=shown.alignment,
        left_handed=shown.left_handed,
        polymorphed=shown.polymorphed,
        spirits=None if shown.spirits is None else list(shown.spirits),
        signs=set(shown.signs),
        numbers=dict(shown.numbers),
        attributes=dict(shown.attributes),
        base_attributes=dict(shown.base_attributes),
        states=None if shown.states is None else set(shown.states),
        properties=dict(shown.properties),
        entries=[entry_in(line) for line in shown.pack],
        headings=set(shown.classes),
        spells=[_spell_row(line) for line in shown.spells],
        skills=[SkillRow(line.words, line.rank, line.cap, line.page) for line in shown.skills],
        whole={menu for menu, listing in listings.items() if listing.whole},
        pages={menu: Pages(frozenset(each.pages), each.page_count) for menu, each in listings.items() if each.pages},
    )


def _spell_row(line: SpellLine) -> SpellRow:
    figures = line.cost, line.percent, line.retention, line.turns
    return SpellRow(line.words, line.level, line.mark, line.school, *figures, line.letter, line.page)
