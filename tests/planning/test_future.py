"""The hero at later levels."""

import json

import pytest
from msgspec.structs import replace

from planner.catalog.errors import InputError
from planner.character.plan import BuildPath, Loadout, SkillStep, plan_of
from planner.formats.builds import read_build
from planner.formats.plan_file import read_plan, write_plan
from planner.planning.conversion import convert
from planner.planning.future import Future
from planner.planning.present import hero_in
from planner.rules.growth import Maximum


def wizard(game="nethack-3.6", path=None, *stages):
    attributes = {"int": 18, "wis": 10, "con": 12}
    build = {"game": game, "role": "Wizard", "attributes": attributes, "max_pw": 8, "max_hp": 12, "worn": []}
    plan = plan_of(read_build(build | {"skills": {"attack": "basic"}})[0])
    return replace(plan, path=path or BuildPath(), loadouts=(*plan.loadouts, *stages))


def steps(*names):
    return tuple(SkillStep(*name.split(":")) for name in names)


def test_max_pw_is_the_sum_of_each_levels_roll():
    # A human Wizard with Wis 10 gains twice 2 + d7 − 1 at each early level.
    future = Future(wizard())
    at_three = dict(future.distributions(Maximum.PW))[3]
    assert at_three.span() == (8 + 2 * 4, 8 + 2 * 16)
    assert dict(at_three)[16] == pytest.approx(1 / 49)
    assert future.likely(3, Maximum.PW) == 28


@pytest.mark.parametrize("game", ["slashem-0.0.7", "dnethack", "fiqhack"])
@pytest.mark.parametrize("maximum", Maximum)
def test_the_likely_figure_is_the_mean_of_the_exact_one(game, maximum):
    future = Future(wizard(game, None, Loadout("Castle", from_level=18, attributes={"wis": 18, "con": 18, "int": 20})))
    for level, exact in future.distributions(maximum):
        assert abs(future.likely(level, maximum) - exact.mean()) <= 0.5 + 1e-9


def test_a_stage_has_its_level_its_own_figures_and_the_planned_skills():
    castle = Loadout("Castle", from_level=18, max_pw=200)
    plan = wizard("nethack-3.6", BuildPath(steps=steps("attack:expert")), castle)
    hero = hero_in(plan, castle)
    assert (hero.level, hero.build.pw, hero.build.max_pw, hero.build.skills["attack"]) == (18, 200, 200, "expert")
    assert hero.build.max_hp == Future(plan).likely(18, Maximum.HP) > 50
    assert dict(Future(plan).distributions(Maximum.PW))[19].span()[0] > 200
    assert hero_in(plan).level == 1


def test_a_stage_that_is_reached_is_a_loadout_like_any_other():
    castle = Loadout("Castle", from_level=18, max_pw=200)
    plan = wizard("nethack-3.6", None, castle)
    hero = hero_in(replace(plan, character=replace(plan.character, level=20)), castle)
    assert (hero.level, hero.build.max_pw) == (20, 8)


def test_in_fiqhack_a_stages_wisdom_counts_for_every_earlier_level():
    plain, wise = wizard("fiqhack"), wizard("fiqhack", None, Loadout("Wise", from_level=10, attributes={"wis": 18}))
    born_wise = replace(plain, character=replace(plain.character, attributes=plain.character.attributes | {"wis": 18}))
    assert Future(plain).likely(9, Maximum.PW) == Future(wise).likely(9, Maximum.PW)
    assert Future(plain).likely(10, Maximum.PW) < Future(wise).likely(10, Maximum.PW)
    assert Future(wise).likely(10, Maximum.PW) == Future(born_wise).likely(10, Maximum.PW)


def test_steps_wait_for_their_slots_and_those_already_taken_fall_away():
    path = BuildPath(steps=steps("attack:basic", "attack:expert", "dagger:basic", "healing:expert"))
    timed = [(step.skill, step.rank, step.level) for step in Future(wizard("nethack-3.6", path)).steps]
    assert timed == [("attack", 2, 2), ("attack", 3, 4), ("dagger", 1, 5), ("healing", 1, 6), ("healing", 2, 7)]
    kept = Future(wizard("nethack-3.6", replace(path, kept_slots=2))).steps
    assert [step.level for step in kept] == [4, 6, 2, 7, 8]


def test_looking_ahead_changes_the_hero_and_is_not_saved():
    plan = wizard("nethack-3.6", BuildPath(wanted=("identify",), steps=steps("divination:basic")))
    ahead = replace(plan, looking_at=14)
    assert (hero_in(ahead).level, hero_in(ahead).rank("divination")) == (14, 1)
    assert read_plan(json.loads(write_plan(ahead)))[0] == plan


def test_a_path_loses_what_another_game_lacks():
    plan = wizard(
        "slashem-0.0.7", BuildPath(wanted=("identify", "passwall"), steps=steps("body:basic", "attack:expert"))
    )
    converted, dropped = convert(plan, game="nethack-3.6")
    assert converted.path == BuildPath(wanted=("identify",), steps=steps("attack:expert"))
    assert {"the wish for passwall", "the planned steps in body"} <= set(dropped)


@pytest.mark.parametrize(
    ("path", "cause"),
    [({"wanted": ["nap"]}, "path.wanted"), ({"steps": [{"skill": "attack", "rank": "best"}]}, "path.steps")],
)
def test_a_path_that_is_nonsense_is_refused(path, cause):
    with pytest.raises(InputError, match=cause):
        read_plan(json.loads(write_plan(wizard())) | {"path": path})


def test_the_last_kept_slot_pays_for_a_weapon_skill_too():
    path = BuildPath(steps=steps("attack:expert", "dagger:basic"), kept_slots=1)
    assert [step.level for step in Future(wizard("nethack-3.6", path)).steps] == [3, 5, 2]
