"""Which list of items is the pack, and what its lines say."""

import pytest

from planner.catalog.item import Item
from planner.game_text.facts.gathering import facts_of
from planner.game_text.screens.scan import scan
from planner.game_text.screens.seen import Menu
from tests.game_text.samples import played

PACK = """ Weapons
 a - a +1 long sword (weapon in hand)
 Armor
 c - a +3 small shield (being worn)
 n - an elven leather helm
 Comestibles
 d - an apple
 (end)
"""
SOME = " Armor\n n - an elven leather helm\n Comestibles\n d - an apple\n"
BAG = " Armor\n a - a plate mail\n Scrolls\n b - a scroll of light\n"


def boxed(lines, beside=()):
    rows = [f"┌{'─' * 44}┐", *(f"│{line:44}│" for line in lines), f"└{'─' * 44}┘"]
    sidebar = [*beside, *[""] * len(rows)]
    return "\n".join(f"{row}  │{side:50}│" for row, side in zip(rows, sidebar, strict=False)) + "\n"


@pytest.mark.parametrize("comes_first", [False, True])
@pytest.mark.parametrize(
    "menu",
    [
        f" What would you like to drop?\n\n{SOME} (end)\n",
        f" Put in what?\n\n{SOME} (end)\n",
        f" What would you like to identify first?\n{SOME} (end)\n",
        f" Take out what?\n\n{BAG} (end)\n",
        f" Take out what?\n\n{BAG} (1 of 2)\n Rings\n a - a ruby ring\n (2 of 2)\n",
        " Armor\n a - a plate mail\n b - a dwarvish cloak\n Rings\n c - a ruby ring\n (2 of 2)\n",
        f" Pick up what?\n\n{BAG} (end)\n",
        f"{BAG} (end)\n",
        " Contents of the sack:\n\n a plate mail\n --More--\n",
        " Drop what type of items?\n\n a - All types\n b - Weapons\n c - Armor\n (end)\n",
        " Armor\n n - an elven leather helm\n (end)\n",
        " Armor\n c - a +3 small shield (being worn)\n (end)\n",
        boxed(["Take out what?", "", "Armor", "a) plate mail"]),
    ],
)
def test_another_menu_of_items_leaves_the_pack_as_it_is(menu, comes_first):
    both, alone = scan(menu + PACK if comes_first else PACK + menu), scan(PACK)
    assert (both.entries, both.headings, both.whole, both.pages) == (
        alone.entries,
        alone.headings,
        alone.whole,
        alone.pages,
    )


@pytest.mark.parametrize(
    "menu",
    [
        " What would you like to drop?\n\n Armor\n c - a +3 small shield (being worn)\n (end)",
        " Scrolls\n e - a scroll of light\n Spellbooks\n f - a spellbook of sleep\n (end)",
    ],
)
def test_some_of_the_pack_accounts_for_no_class(menu):
    facts = facts_of(scan(menu), "nethack-3.6")
    assert facts.pack.recognised
    assert (facts.pack.headings, facts.screens.whole) == (set(), set())


def test_a_bag_beside_the_inventory_is_kept_apart_from_it():
    sidebar = ["Weapons", "a) +1 long sword (weapon in hand)", "Armor", "c) +3 small shield (being worn)", "n) helmet"]
    screens = scan(boxed(["Take out what?", "Scrolls", "a) scroll of light", "b) scroll of fire"], sidebar))
    assert [(entry.letter, entry.heading) for entry in screens.entries] == [
        ("a", "weapons"),
        ("c", "armor"),
        ("n", "armor"),
    ]


def test_a_players_own_words_do_not_hide_the_pack():
    assert scan("Here are the contents of my pack:\n" + PACK).entries == scan(PACK).entries


def test_pages_join_up_in_any_order():
    first, second = " Weapons\n a - a club\n Armor\n b - a robe\n (1 of 2)\n", " c - a helmet\n Rings\n (2 of 2)\n"
    screens = scan(second + first)
    assert screens == scan(first + second)
    assert (screens.entries[-1].heading, screens.entries[-1].page, screens.whole) == ("armor", 2, {Menu.INVENTORY})


@pytest.mark.parametrize(
    "name", ["nethack-3.6-rogue-human-curses", "fiqhack-wizard-elf-screens", "fourk-wizard-human-screens"]
)
def test_boxed_lists_are_whole_without_page_marks(name):
    assert scan(played(name)).whole == set(Menu)


def test_a_list_that_scrolls_is_not_whole_until_its_end_is_seen():
    text = played("fourk-wizard-human-screens")
    assert Menu.SKILLS not in scan(text[: text.index("Spellcasting")]).whole


@pytest.mark.parametrize("game", ["slashem-0.0.7", "evilhack", "dnethack"])
@pytest.mark.parametrize("look", ["tan", "light brown", "leather", "silver", "tattered", "spiral-bound"])
def test_an_unidentified_book_keeps_its_look(game, look):
    pack = facts_of(scan(f"Spellbooks\nq - a cursed {look} spellbook\nr - a plain spellbook"), game).pack
    assert [thing.item for thing in pack.unidentified_books] == [Item(appearance=f"{look} spellbook", buc="cursed")]


@pytest.mark.parametrize(
    ("line", "item"),
    [
        ("a +1 crown of cognizance", Item("helm of brilliance", appearance="band", enchantment=1)),
        ("a +1 silver circlet", Item("helmet", appearance="band", enchantment=1, material="silver")),
        ("a sparkly blessed +2 buckler", Item("buckler", enchantment=2, buc="blessed")),
    ],
)
def test_names_in_dnethack(line, item):
    assert facts_of(scan(f"Armor\na - {line} (being worn) {{30}}"), "dnethack").pack.worn[0].item == item
