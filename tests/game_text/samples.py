"""The labelled samples, and the ways in which an import can depart from a label."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from planner.catalog.catalog import game_titles
from planner.character.plan import Plan
from planner.character.scales import from_scale
from planner.formats.builds import read_build
from planner.rules.games import hero_of

PLAYED = Path(__file__).parent / "played"
REPORTED = Path(__file__).parent / "reported"
# Other people's games are not in this repository.
PUBLIC = Path(__file__).parents[3] / "shared" / "game-text" / "public"
ITEM_DEFAULTS = {"enchantment": 0, "buc": "uncursed", "erosion": 0}


def played(name: str) -> str:
    return (PLAYED / f"{name}.txt").read_text(encoding="utf-8")


def label_of(path: Path) -> dict[str, Any]:
    label: dict[str, Any] = json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
    return label


def labelled_in(folder: Path) -> list[Path]:
    """The samples of the games that the planner has."""
    texts = (label.with_suffix(".txt") for label in sorted(folder.glob("*.json")))
    return [path for path in texts if label_of(path)["game"] in game_titles()]


def without_screens(plan: Plan) -> Plan:
    """Without what is kept in the text's own letter case and spelling."""
    return replace(plan, name="", shown=None, worked_out=None)


def _is(item: dict[str, Any] | None, labelled: dict[str, Any]) -> bool:
    return item is not None and all(item.get(key, ITEM_DEFAULTS.get(key)) == value for key, value in labelled.items())


def departures(printed: dict[str, Any], label: dict[str, Any]) -> Iterator[str]:
    build, expected = printed["build"], label["build"]
    hero = hero_of(read_build(build)[0])
    for key, value in expected.items():
        found = build.get(key)
        if key == "attributes_shown":
            found = {name: from_scale(name, hero.attribute(name)) for name in value}
        elif key == "worn":
            found = found or []
            if len(found) == len(value) and all(map(_is, found, value)):
                continue
        elif key == "wielded" and _is(found, value):
            continue
        elif key == "spells":
            found = found or {}
            found = {name: None if turns and value.get(name) is None else turns for name, turns in found.items()}
        elif key == "skills" and any("page of the skill list" in line for line in printed["unread"]):
            found = {name: found.get(name) for name in value}
        if found != value and key != "game":
            yield f"{key}: {found} for {value}"
    for key in ("wielded", "conditions"):
        if "worn" in expected and key not in expected and key in build:
            yield f"{key}: {build[key]} for none"
    if hero.ac != label.get("ac", hero.ac):
        yield f"AC {hero.ac} for {label['ac']}"
    for name, cost in label.get("cost", {}).items():
        if cost is not None and hero.rules.failure.fail_or_cost(hero, hero.catalog.spells[name]) != cost:
            yield f"cost of {name}"
    for name, fail in label.get("fail", {}).items():
        if hero.rules.failure.fail(hero, hero.catalog.spells[name]) != fail:
            yield f"Fail of {name}"
    for name, (low, high) in label.get("retention", {}).items():
        if not low <= -(-build["spells"][name] * 100 // hero.rules.memory.start) <= high:
            yield f"memory of {name}"
