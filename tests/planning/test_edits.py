import pytest

from planner.catalog.errors import InputError
from planner.catalog.item import Item
from planner.character.plan import MAX_LOADOUTS, plan_of
from planner.planning import edits
from planner.planning.actions.base import Scope, Several
from planner.planning.actions.growth import ResetOverride, SetLevel, SetSkill, SetSkillCap
from planner.planning.actions.loadouts import DuplicateLoadout
from planner.planning.present import hero_in
from tests.heroes import hero


@pytest.fixture
def plan():
    return DuplicateLoadout().change(plan_of(hero(worn=["robe", "ring of stealth"], level=5).build))


def after(plan, *actions):
    return Several("", actions).apply(plan).plan


def names(plan):
    return [entry.item.name for entry in plan.wardrobe]


def test_enchanting_a_piece_changes_it_in_every_loadout(plan):
    plan = edits.change_belonging(plan, edits.ids_in_slot(plan, "suit")[0], item=Item("robe", enchantment=3))
    assert [hero_in(plan, loadout).suit.enchantment for loadout in plan.loadouts] == [3, 3]


def test_a_piece_that_was_only_tried_on_leaves_no_trace(plan):
    tried = edits.equip(plan, "suit", Item("plate mail"))
    assert names(tried) == ["robe", "ring of stealth", "plate mail"]
    assert edits.equip(tried, "suit", Item("robe")) == plan


def test_two_rings_of_one_kind_are_two_items(plan):
    both = edits.equip(plan, "ring", Item("ring of stealth"), 1)
    assert len(set(edits.ids_in_slot(both, "ring"))) == 2


def test_an_override_stays_in_its_loadout_until_reset(plan):
    plan = after(plan, SetLevel(20, scope=Scope(1)), SetLevel(21))
    assert [hero_in(plan, loadout).level for loadout in plan.loadouts] == [5, 21]
    assert hero_in(after(plan, ResetOverride("level"))).level == 5


def test_putting_a_cap_back_lowers_the_skill(plan):
    gifted = after(plan, SetSkillCap("matter", "expert"), SetSkill("matter", "expert"))
    assert hero_in(gifted).rank("matter") == 3
    assert hero_in(after(gifted, SetSkillCap("matter", None))).rank("matter") == 2


def test_loadouts_have_limits(plan):
    with pytest.raises(InputError, match="at least one"):
        edits.delete_loadout(edits.delete_loadout(plan))
    with pytest.raises(InputError, match="1 to 80"):
        edits.rename_loadout(plan, "  ")
    with pytest.raises(InputError, match="already called"):
        edits.rename_loadout(plan, "Now")
    while len(plan.loadouts) < MAX_LOADOUTS:
        plan = DuplicateLoadout().change(plan)
    assert len({loadout.name for loadout in plan.loadouts}) == MAX_LOADOUTS
    with pytest.raises(InputError, match="at most 200"):
        DuplicateLoadout().change(plan)
