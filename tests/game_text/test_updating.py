"""Pasting into an open plan."""

import pytest
from msgspec.structs import replace

from planner.catalog.item import Item
from planner.character.plan import Plan, Recall
from planner.game_text import import_text
from planner.planning.edits import add_loadout, with_character
from planner.planning.present import hero_in, remember, set_cast_every
from planner.planning.starting import starting_plan
from tests.game_text.samples import played, without_screens

TEXT = played("nethack-3.6-wizard-elf")
STATUS = """Ysolde the Enchantress   St:10 Dx:20 Co:15 In:18 Wi:13 Ch:10 Chaotic
Dlvl:9 $:0 HP:40(98) Pw:7(198) AC:-18 Xp:16 T:1176
"""


@pytest.fixture
def plan() -> Plan:
    return import_text(TEXT).plan


def test_a_status_line_changes_its_own_figures_and_ages_the_spells(plan: Plan) -> None:
    after = import_text(STATUS, into=plan).plan
    attributes = plan.character.attributes | {"int": 14}  # Under a +4 helm of brilliance.
    expected = with_character(plan, hp=40, pw=7, turn=1176, attributes=attributes)
    assert without_screens(after) == without_screens(expected)
    assert hero_in(after).build.spells["identify"] == hero_in(plan).build.spells["identify"] - 1000


def test_an_ac_that_the_plans_armour_does_not_give_is_shown_and_not_explained_away(plan: Plan) -> None:
    reading = import_text(STATUS.replace("AC:-18", "AC:-20"), into=plan).interpretations[0]
    assert reading.differences == (("AC", "-20", "-18"),)
    assert reading.plan.character.protection == 0


def test_a_more_exact_memory_is_kept_if_it_fits_the_band(plan: Plan) -> None:
    plan = set_cast_every(remember(remember(plan, "healing", 16_000), "identify", 500), "identify", 300)
    spells = import_text(TEXT, into=plan).plan.spells
    assert spells["healing"] == Recall(16_000, 16_000, 176)
    assert spells["identify"] == Recall(19_001, 20_001, 176, cast_every=300)


@pytest.mark.slow
def test_only_a_whole_spell_menu_drops_a_spell(plan: Plan) -> None:
    row = "a - force bolt  1  attack  0%  99%-100%\n"
    assert import_text(row + "(1 of 2)", into=plan).plan.spells.keys() == plan.spells.keys()
    assert list(import_text(row + "(end)", into=plan).plan.spells) == ["force bolt"]


def test_an_enchanted_piece_changes_in_every_loadout(plan: Plan) -> None:
    plan = add_loadout(plan, replace(plan.loadout, name="Late game", level=30))
    after = import_text(TEXT.replace("+2 robe", "+3 robe").replace("-18", "-19"), into=plan).plan
    assert (after.loadouts, after.active, after.character.level) == (plan.loadouts, 0, 16)
    assert Item("robe", enchantment=3, buc="blessed") in hero_in(after, after.loadouts[1]).build.worn


def test_one_page_of_the_inventory_leaves_the_other_classes_alone(plan: Plan) -> None:
    page = "Rings\nB - a ring of free action\nWands\nc - a wand of light\n(2 of 2)"
    hero = hero_in(import_text(page, into=plan).plan)
    assert hero.worn == tuple(piece for piece in hero_in(plan).worn if piece.slot != "ring")
    assert hero.wielded == hero_in(plan).wielded


def test_stand_in_armour_goes_when_the_real_armour_comes() -> None:
    first = import_text(STATUS + "You are an Enchantress, a level 16 female elven Wizard.", "nethack-3.6").plan
    after = import_text(TEXT, into=first).plan
    assert after.character.protection == 0
    assert all(entry.owned for entry in after.wardrobe)


@pytest.mark.parametrize("name", ["nethack-3.6-samurai-human", "slashem-0.0.7-wizard-elf"])
@pytest.mark.slow
def test_another_character_gives_a_fresh_plan(plan: Plan, name: str) -> None:
    result = import_text(played(name), into=plan)
    assert not result.updates
    assert result.plan == import_text(played(name)).plan


@pytest.mark.slow
def test_the_open_plans_game_is_used_where_the_text_allows_it() -> None:
    opened = with_character(starting_plan(), game="slashthem")
    assert import_text(played("slashem-0.0.7-healer-gnome-forgotten"), into=opened).game == "slashthem"
