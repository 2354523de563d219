from random import Random

import pytest
from msgspec.structs import replace

from planner.catalog.errors import InputError
from planner.catalog.item import Item
from planner.character.plan import MAX_BOOKS, Book, Step, plan_of
from planner.planning.actions.base import CHARACTER, Scope, Several
from planner.planning.actions.books import AddBook, RemoveBook
from planner.planning.actions.character import SetStat
from planner.planning.actions.gear import AddItem, ChangeItem, PutOn, SetSlot, WearOutfit
from planner.planning.actions.growth import SetLevel
from planner.planning.actions.loadouts import DeleteLoadout, DuplicateLoadout
from planner.planning.actions.schedule import RemoveStep
from planner.planning.actions.spells import JustCast, JustReread
from planner.planning.present import hero_in
from planner.planning.trimmed import lasting_hero
from tests.heroes import GAMES, draw_hero, hero


def after(plan, *actions):
    return Several("", actions).apply(plan).plan


@pytest.fixture
def plan():
    return after(plan_of(hero(worn=["robe"], level=5).build), DuplicateLoadout())


def test_an_action_on_another_loadout_leaves_the_active_one_alone(plan):
    changed = after(plan, SetSlot("suit", None, scope=Scope(0)), SetLevel(9, scope=Scope(0)))
    assert (changed.active, changed.loadout) == (1, plan.loadout)
    assert (changed.loadouts[0].worn, changed.loadouts[0].level) == ((), 9)
    assert after(plan, DeleteLoadout(scope=Scope(0))).loadout == plan.loadout


def test_the_character_can_be_changed_beneath_an_override(plan):
    changed = after(plan, SetLevel(20, scope=Scope(1)), SetLevel(6, scope=CHARACTER))
    assert [hero_in(changed, loadout).level for loadout in changed.loadouts] == [6, 20]


def test_a_later_part_goes_to_the_loadout_that_an_earlier_one_added(plan):
    changed = after(plan, Several("", (DuplicateLoadout(), WearOutfit(()))).scoped(plan))
    assert [len(loadout.worn) for loadout in changed.loadouts] == [1, 1, 0]


@pytest.mark.parametrize(
    "action",
    [
        SetLevel(3, scope=Scope(7)),
        ChangeItem(99, "enchantment", 1),
        RemoveBook(0),
        RemoveStep(Step(1, "light")),
        JustCast("light"),
        SetStat("luck", 99),
    ],
)
def test_an_action_that_does_not_fit_is_refused(plan, action):
    with pytest.raises(InputError):
        action.apply(plan)


def test_a_book_past_the_limit_is_refused_and_not_dropped(plan):
    with pytest.raises(InputError, match="at most 1,000 books"):
        AddBook(Book("light")).apply(replace(plan, books=(Book("sleep"),) * MAX_BOOKS))


@pytest.mark.parametrize(
    ("copies", "worn_out"),
    [(("cursed", "blessed", "uncursed"), "blessed"), (("cursed", "uncursed"), "uncursed"), (("cursed",), "cursed")],
)
def test_a_reread_wears_out_the_safest_copy(copies, worn_out):
    plan = plan_of(hero("nethack-3.6", spells={"light": 500}).build)
    plan = after(plan, *(AddBook(Book("light", buc)) for buc in copies), JustReread("light"))
    assert [book.buc for book in plan.books if book.times_read] == [worn_out]


@pytest.mark.parametrize(("game", "race", "room"), [("slashem-0.0.7", "human", 2), ("notnotdnethack", "octopode", 8)])
def test_a_ring_takes_anothers_place_only_when_no_slot_is_free(game, race, room):
    plan = plan_of(hero(game, race=race).build)
    for count in range(1, room + 2):
        plan = after(plan, AddItem(Item("ring of protection", enchantment=count)))
        plan = after(plan, PutOn(plan.wardrobe[-1].id))
        assert len(plan.loadout.worn) == min(count, room)
        assert plan.wardrobe[-1].id in plan.loadout.worn


@pytest.mark.parametrize("game", GAMES)
def test_trimming_a_hero_changes_no_figure_that_slow_work_asks_for(game):
    def figures(caster):
        return (
            caster.ac,
            caster.mc,
            [caster.rules.failure.fail_or_cost(caster, s) for s in caster.catalog.spells.values()],
        )

    for seed in range(3):
        caster = draw_hero(Random(seed), game)
        assert figures(lasting_hero(caster)) == figures(caster)
