"""Refusing a path or a stage that is nonsense."""

from msgspec.structs import replace

from planner.catalog.catalog import UNTABLED_SKILLS, Catalog
from planner.catalog.errors import InputError, check_range
from planner.catalog.names import choose
from planner.character.build import MAX_LEVEL, MAX_POINTS
from planner.character.plan import MAX_EXTRA_COST, MAX_PATH_ENTRIES, MAX_SLOTS, BuildPath, Loadout, SkillStep
from planner.character.scales import SKILL_LEVELS


def check_stage(loadout: Loadout, field: str) -> None:
    for key, least, most in (("from_level", 1, MAX_LEVEL), ("max_hp", 0, MAX_POINTS), ("max_pw", 0, MAX_POINTS)):
        if (value := getattr(loadout, key)) is not None:
            check_range(f"{field}.{key}", value, least, most)


def check_path(catalog: Catalog, path: BuildPath) -> BuildPath:
    """The path with every name as its game spells it."""
    for key, count in (("wanted", len(path.wanted)), ("steps", len(path.steps))):
        if count > MAX_PATH_ENTRIES:
            raise InputError(f"path.{key}: {count:,} entries are more than the limit of {MAX_PATH_ENTRIES:,}.")
    check_range("path.max_fail", path.max_fail, 0, 100)
    check_range("path.max_extra_cost", path.max_extra_cost, 0, MAX_EXTRA_COST)
    check_range("path.kept_slots", path.kept_slots, 0, MAX_SLOTS)
    check_range("path.extra_slots", path.extra_slots, -MAX_SLOTS, MAX_SLOTS)
    steps = tuple(
        SkillStep(
            choose(f"path.steps[{index}].skill", "skill", step.skill, (*catalog.skills, *UNTABLED_SKILLS)),
            choose(f"path.steps[{index}].rank", "rank", step.rank, SKILL_LEVELS[1:]),
        )
        for index, step in enumerate(path.steps)
    )
    wanted = dict.fromkeys(catalog.spells.require("path.wanted", name).name for name in path.wanted)
    return replace(path, wanted=tuple(wanted), steps=steps)
