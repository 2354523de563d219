"""The one door: scopes, undo, and what a followed game shows outside undo."""

from pathlib import Path

import pytest

from planner.catalog.item import Item
from planner.character.plan import plan_of
from planner.formats.origin import Origin
from planner.gui.document.cache import Cache
from planner.gui.document.document import Actor, Document
from planner.planning.actions.base import CHARACTER, Scope, Several
from planner.planning.actions.character import SetIdentity, SetStat
from planner.planning.actions.gear import SetSlot
from planner.planning.actions.growth import SetAttribute, SetLevel, SetSkill
from planner.planning.actions.importing import ReplaceCharacter
from planner.planning.actions.loadouts import DeleteLoadout, DuplicateLoadout, RenameLoadout
from planner.planning.actions.spells import JustCast, SetKnown, SetReadOn
from planner.planning.present import hero_in
from planner.planning.starting import starting_plan
from tests.heroes import hero


@pytest.fixture
def document(qapp):
    return Document(starting_plan())


def figures(document):
    return document.hero.level, document.hero.build.hp


@pytest.mark.parametrize("action", [SetLevel(9), SetAttribute("int", 9), SetSkill("attack", "skilled")])
def test_with_own_figures_a_change_stays_in_the_loadout(document, action):
    document.apply(DuplicateLoadout())
    before, document.own_figures = document.plan, True
    document.apply(Several("take advice", (action,)))
    assert (document.plan.character, document.plan.loadouts[0]) == (before.character, before.loadouts[0])
    assert document.plan.loadout.overrides


def test_a_refused_action_changes_nothing_and_says_why(document):
    said = []
    document.noticed.connect(lambda text, _: said.append(text))
    assert not document.apply(Several("both", (SetLevel(5), SetReadOn("force bolt", 99))))
    assert (document.plan, document.history.count()) == (starting_plan(), 0)
    assert "after the present turn" in said[0]


def test_a_run_of_changes_to_one_box_is_one_step(document):
    for action in (SetLevel(2), SetLevel(3), SetStat("hp", 4), SetStat("hp", 5), SetStat("pw", 1)):
        document.apply(action)
    assert document.history.count() == 3
    document.history.setIndex(0)
    assert document.plan == starting_plan()


def test_undo_and_redo_keep_what_the_game_has_shown_since(document):
    document.apply(SetLevel(9))
    document.apply(SetStat("hp", 3), Actor.GAME)
    assert document.history.count() == 1
    document.history.undo()
    assert figures(document) == (1, 3)
    document.apply(SetStat("hp", 4), Actor.GAME)
    document.apply(SetStat("hp", 2), Actor.GAME)
    document.history.redo()
    assert figures(document) == (9, 2)


def test_a_figure_that_the_game_confirmed_survives_undoing_the_typing(document):
    document.apply(SetStat("hp", 3))
    document.apply(SetStat("hp", 3), Actor.GAME)
    document.history.undo()
    assert document.hero.build.hp == 3


def test_a_followed_cast_counts_once_however_often_the_player_undoes(document):
    document.apply(SetStat("turn", 9_000), Actor.GAME)
    document.apply(SetLevel(2))
    before = document.plan.spells
    for _ in range(2):
        document.apply(JustCast("force bolt"), Actor.GAME)
    after = document.plan.spells
    assert after != before
    for step in (document.history.undo, document.history.redo) * 2:
        step()
        assert document.plan.spells == after


def test_what_the_game_shows_finds_its_loadout_through_renaming_and_deleting(document):
    document.apply(DuplicateLoadout("Game"))
    document.apply(DeleteLoadout(scope=Scope(0)))
    document.apply(RenameLoadout("Mine"))
    document.apply(SetSlot("helm", Item("dunce cap"), scope=Scope(0)), Actor.GAME)
    document.history.setIndex(1)
    plan = document.plan
    assert {each.name: hero_in(plan, each).wears("dunce cap") for each in plan.loadouts} == {"Now": False, "Game": True}


def test_what_did_not_fit_a_what_if_is_there_once_it_is_undone(document):
    document.apply(SetIdentity("game", "nethack-3.6"))
    assert not document.apply(SetKnown("acid stream", True), Actor.GAME)
    document.history.undo()
    assert "acid stream" in document.plan.spells


def test_following_leaves_notices_alone_and_needs_saving(document):
    said = []
    document.noticed.connect(lambda text, _: said.append(text))
    document.apply(SetLevel(7, scope=CHARACTER), Actor.GAME)
    assert (said, document.is_saved, document.history.canUndo()) == ([], False, False)


def test_a_new_heros_game_never_reaches_the_old_hero(document):
    document.apply(ReplaceCharacter(plan_of(hero(role="Priest").build)))
    document.apply(SetLevel(7), Actor.GAME)
    document.history.undo()
    assert document.plan == starting_plan()
    document.history.redo()
    assert (document.hero.role, document.hero.level) == ("Priest", 7)


def test_each_character_keeps_its_file_through_undo_and_redo(document):
    old, new = Origin(Path("old"), "1"), Origin(Path("new"), "2")
    document.mark_saved(old)
    document.apply(ReplaceCharacter(plan_of(hero(role="Priest").build)))
    assert document.origin is None
    document.mark_saved(new)
    document.history.undo()
    assert document.origin == old
    document.history.redo()
    assert (document.origin, document.is_saved) == (new, True)


def levels_of(caster, *, times=1):
    return [caster.level] * times


def test_the_cache_works_again_only_for_other_arguments():
    cache, wizard = Cache(), hero()
    first = cache.get(levels_of, wizard)
    assert cache.get(levels_of, wizard.changed()) is first
    assert cache.get(levels_of, wizard.with_skill("attack", "expert")) is not first
    assert cache.get(levels_of, wizard.changed(level=3), times=2) == [3, 3]
    with pytest.raises(TypeError, match="more than its arguments"):
        cache.get(lambda: wizard.level)
