"""Heroes and plans with less in them, for slow work that should not start again when the rest changes."""

from msgspec.structs import replace

from planner.character.build import Build
from planner.character.plan import Plan, Recall
from planner.character.shown import Shown
from planner.rules.games import hero_of
from planner.rules.hero import Hero

# What changes from turn to turn, as a build has it by default.
_PASSING = {"hp": 1, "max_hp": 1, "pw": 0, "max_pw": 0, "nutrition": 900, "turn": 1}


def _passing(build: Build) -> dict[str, int]:
    hero = hero_of(build) if build.spirits else None  # Only a spirit makes AC follow HP.
    if hero and hero.rules.armour.reads_health(hero):
        return _PASSING | {"hp": build.hp, "max_hp": build.max_hp}
    return _PASSING


def lasting_hero(hero: Hero) -> Hero:
    """Without HP, Pw, nutrition, turn and spell memory, but for any that this hero's AC reads."""
    return hero.changed(spells={}, **_passing(hero.build))


def lasting_loadouts(plan: Plan) -> Plan:
    """The loadouts alone, on a character who is trimmed as in `lasting_hero`."""
    return Plan(
        replace(plan.character, **_passing(plan.character)),
        plan.loadouts,
        plan.active,
        plan.wardrobe,
        path=plan.path,
        looking_at=plan.looking_at,
    )


def lasting_with_spells(plan: Plan, hero: Hero) -> tuple[Plan, Hero]:
    """As `lasting_loadouts` and `lasting_hero`, but with the books, and the same spells as if just learned."""
    spells = dict.fromkeys(plan.spells, hero.rules.memory.learned)
    notes = plan.worked_out and replace(plan.worked_out, hero=replace(plan.worked_out.hero, spells={}, **_PASSING))
    ac_alone = plan.shown and Shown(numbers={key: value for key, value in plan.shown.numbers.items() if key == "ac"})
    lasting = replace(lasting_loadouts(plan), shown=ac_alone, worked_out=notes, books=plan.books)
    return lasting, lasting_hero(hero).changed(spells=spells)


def active_loadout_alone(plan: Plan) -> Plan:
    """With the spells, but no other loadouts, spare gear or books."""
    worn = tuple(entry for entry in plan.wardrobe if entry.id in plan.loadout.ids)
    return Plan(
        plan.character, (plan.loadout,), wardrobe=worn, spells=plan.spells, path=plan.path, looking_at=plan.looking_at
    )


def path_alone(plan: Plan) -> Plan:
    """Without what the path does not read, so that a new turn or a cast does not start its work again."""
    character = replace(plan.character, hp=plan.character.max_hp, pw=plan.character.max_pw, nutrition=900, turn=1)
    spells = dict.fromkeys(plan.spells, Recall(1, 1, 1))
    return Plan(character, plan.loadouts, plan.active, plan.wardrobe, spells, path=plan.path)


def bare_hero(hero: Hero) -> Hero:
    """Only the game, role and race."""
    return hero_of(Build(game=hero.build.game, role=hero.role, race=hero.race))
