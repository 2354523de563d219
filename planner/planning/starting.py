"""A new character, as the game deals one."""

from msgspec.structs import replace

from planner.catalog.catalog import DEFAULT_GAME, load_catalog
from planner.character.build import Build
from planner.character.plan import Plan, plan_of
from planner.planning.edits import add_to_wardrobe, held_to_caps
from planner.rules.games import hero_of

DEFAULT_ROLE = "Wizard"


def starting_build(
    game: str = DEFAULT_GAME,
    role: str = DEFAULT_ROLE,
    race: str | None = None,
    gender: str | None = None,
    alignment: str | None = None,
) -> Build:
    """Median attributes, the commonest kit and the likeliest spells."""
    catalog = load_catalog(game)
    build = Build(game=game, role=role, race=race or catalog.usual_race(role), gender=gender, alignment=alignment)
    hero = hero_of(build)
    start, rules = hero.profile.start, hero.rules
    spells = rules.skills.starting_spells(hero)
    skills, lifted = rules.skills.starting_skills(hero, spells)
    forgotten = [name for name, count in (start.forgotten or {}).items() if count == start.trials]
    return replace(
        build,
        attributes=dict(start.attributes or {}),
        skills=skills,
        skill_caps=lifted,
        worn=start.worn or (),
        wielded=start.wielded,
        hp=start.hp or 1,
        max_hp=start.hp or 1,
        pw=start.pw_filled or start.pw or 0,
        max_pw=start.pw or 0,
        luck=start.luck or 0,
        conditions=start.conditions or (),
        spells=dict.fromkeys(forgotten, 0) | dict.fromkeys(spells, rules.memory.start),
    )


def starting_plan(build: Build | None = None) -> Plan:
    """A plan for a starting build, with its books, missiles and spare launcher."""
    hero = hero_of(build or starting_build())
    start = hero.profile.start
    known = [hero.catalog.spells[name] for name, memory in hero.build.spells.items() if memory]
    books = [hero.rules.books.starting_book(hero, spell) for spell in known]
    plan = replace(plan_of(hero.build), books=tuple(filter(None, books)), missiles=start.missiles or ())
    if start.launcher and start.launcher != start.wielded:
        plan, _ = add_to_wardrobe(plan, start.launcher)
    return held_to_caps(plan)
