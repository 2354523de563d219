"""The best order of skills, against trying every order."""

import json
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from planner.catalog.catalog import game_titles, load_catalog
from planner.character.scales import RANKS, SKILL_LEVELS
from planner.formats.builds import read_build
from planner.query.protocol import answer_line
from planner.rules.games import hero_of


def ask(build, **keys):
    return json.loads(answer_line(json.dumps({"ask": "path", "build": build, **keys})))


def levels_of(hero, order, free_slots):
    """The level of each step, or None if the slots run out."""
    rules, levels, spent = hero.rules.skills, [], 0
    for skill, rank in order:
        spent += rules.slots_for(hero, skill, rank)
        in_hand = {
            level: free_slots + rules.slots_earned(hero.changed(level=level)) - rules.slots_earned(hero)
            for level in range(hero.level, 31)
        }
        levels.append(next((level for level, slots in in_hand.items() if slots >= spent), None))
    return None if None in levels else levels


def first_reliable(hero, order, levels, spells, limit):
    first = dict.fromkeys(spells)
    for level in range(hero.level, 31):
        taken = {skill: SKILL_LEVELS[rank] for (skill, rank), at in zip(order, levels, strict=True) if at <= level}
        then = hero.changed(level=level, skills=hero.build.skills | taken)
        for name in [name for name in spells if first[name] is None]:
            if hero.rules.failure.fail_or_cost(then, hero.catalog.spells[name]) <= limit:
                first[name] = level
    return first


def every_order(hero, skills, free_slots, order=()):
    """Those that no step can be added to. A further step never harms, so the best is among them."""
    ranks = {skill: hero.rank(skill) for skill in skills} | dict(order)
    longer = [(*order, (skill, rank + 1)) for skill, rank in ranks.items() if rank < (hero.cap(skill) or 0)]
    longer = [each for each in longer if levels_of(hero, each, free_slots)]
    if not longer:
        yield order
    for each in longer:
        yield from every_order(hero, skills, free_slots, each)


def total(first):
    return sum(level or 31 for level in first.values())


def assert_is_best(build, spells, limit, free_slots):
    hero = hero_of(read_build(build)[0])
    key = "max_fail" if hero.rules.failure.can_fail else "max_cost"
    answer = ask(build, spells=spells, free_slots=free_slots, **{key: limit})
    order = [(step["skill"], RANKS[step["rank"]]) for step in answer["order"]]
    levels = [step["level"] for step in answer["order"]]
    assert levels == levels_of(hero, order, free_slots)
    assert answer["reliable_at"] == first_reliable(hero, order, levels, spells, limit)
    skills = {skill for name in spells for skill in hero.rules.failure.skills_read(hero, hero.catalog.spells[name])}
    assert total(answer["reliable_at"]) == min(
        total(first_reliable(hero, each, levels_of(hero, each, free_slots), spells, limit))
        for each in every_order(hero, skills, free_slots)
    )
    return answer


@pytest.mark.slow
@given(st.data())
def test_no_order_is_better(data):
    catalog = load_catalog(data.draw(st.sampled_from(list(game_titles()))))
    schools = data.draw(st.lists(st.sampled_from(catalog.schools), min_size=2, max_size=3, unique=True))
    names = [spell.name for spell in catalog.spells.values() if spell.school in schools]
    build = {
        "game": catalog.game,
        "role": data.draw(st.sampled_from(["Wizard", "Priest", "Knight", "Healer"])),
        "level": data.draw(st.integers(1, 28)),
        "attributes": dict.fromkeys(("int", "wis"), data.draw(st.integers(11, 18))),
        "skills": dict.fromkeys(schools[1:], "basic"),
        "skill_caps": dict.fromkeys(schools, "skilled"),
        "worn": [],
    }
    spells = data.draw(st.lists(st.sampled_from(names), min_size=2, max_size=6, unique=True))
    assert_is_best(build, spells, data.draw(st.integers(0, 60)), data.draw(st.integers(0, 3)))


@pytest.mark.slow
@pytest.mark.parametrize("game", game_titles())
def test_a_higher_level_never_makes_a_spell_worse(game):
    for role in ("Wizard", "Priest", "Knight"):
        hero = hero_of(read_build({"game": game, "role": role})[0])
        heroes = [hero.changed(level=level) for level in range(1, 31)]
        for spell in hero.catalog.spells.values():
            figures = [hero.rules.failure.fail_or_cost(each, spell) for each in heroes]
            assert all(later <= earlier for earlier, later in pairwise(figures)), spell.name


@pytest.mark.slow
@pytest.mark.parametrize("game", game_titles())
def test_no_other_school_changes_a_spell_than_those_that_its_rule_names(game):
    for role in load_catalog(game).roles:
        hero = hero_of(read_build({"game": game, "role": role, "level": 10, "skills": {}})[0])
        failure = hero.rules.failure
        for school in hero.catalog.schools:
            expert = hero.with_skill(school, "expert")
            for spell in hero.catalog.spells.values():
                if school not in failure.skills_read(hero, spell):
                    assert failure.fail_or_cost(expert, spell) == failure.fail_or_cost(hero, spell)


def test_a_new_wizard_spends_no_slot_that_buys_nothing():
    build = {"role": "Wizard", "race": "elf", "attributes": {"int": 18}, "skills": {"attack": "basic"}}
    answer = assert_is_best(build, ["force bolt", "finger of death"], 10, 0)
    assert [(step["skill"], step["rank"]) for step in answer["order"]] == [("attack", "skilled"), ("attack", "expert")]
    assert answer["reliable_at"]["force bolt"] == 1


def test_the_free_slots_are_those_earned_less_those_spent():
    build = {"game": "nethack-3.6", "role": "Wizard", "level": 4, "skills": {"attack": "skilled", "dagger": "basic"}}
    keys = {"spells": ["identify", "magic mapping"], "max_fail": 30}
    assert ask(build, **keys) == ask(build, free_slots=1, **keys) != ask(build, free_slots=3, **keys)


@pytest.mark.parametrize(
    ("game", "keys", "cause"),
    [
        ("nethack-3.6", {"max_cost": 10}, "max_fail"),
        ("fiqhack", {"max_fail": 10}, "max_cost"),
        ("nethack-3.6", {"max_fail": 101}, "max_fail"),
        ("nethack-3.6", {"max_fail": 5, "free_slots": -1}, "free_slots"),
        ("nethack-3.6", {"max_fail": 5, "spells": ["fireballl"]}, "fireballl"),
    ],
)
def test_a_bad_question_names_its_cause(game, keys, cause):
    assert cause in ask({"game": game}, **keys)["error"]
