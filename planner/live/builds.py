"""A followed hero as the line that `replay` prints."""

from typing import Any

from msgspec import to_builtins

from planner.character.scales import STRENGTH_25, from_scale
from planner.game_text.facts.gathering import Facts, facts_of
from planner.live.view import HeroView
from planner.planning.starting import DEFAULT_ROLE

_NUMBERS = ("level", "hp", "max_hp", "pw", "max_pw", "turn")


def replay_line(view: HeroView, frames: int) -> dict[str, Any]:
    line: dict[str, Any] = {"frames": frames, "build": {}, "memory": view.memory}
    if view.game and view.is_playing:
        facts = facts_of(view.sheet.screens(), view.game)
        line["build"] = _build(view, facts)
        line["ac"] = facts.numbers.get("ac")
        line["attributes_shown"] = {name: from_scale(name, value) for name, value in view.sheet.attributes.items()}
    return line | {"letters": view.letters, "unseen": view.unseen}


def _before_items(view: HeroView, facts: Facts) -> dict[str, int | str]:
    """A build's attributes are those without the gear. One that a piece sets outright stays as it is shown."""
    boosters, found = facts.rules.attributes.boosters, {}
    for name, value in view.sheet.attributes.items():
        boost = sum(t.item.enchantment for t in facts.pack.worn if name in boosters.get(t.item.item or "", ()))
        found[name] = from_scale(name, min(max(value - boost, 3), STRENGTH_25 if name == "str" else 25))
    return found


def _build(view: HeroView, facts: Facts) -> dict[str, Any]:
    role = facts.roles[0] if facts.roles else DEFAULT_ROLE
    build = {
        "game": view.game,
        "role": role,
        "race": facts.race or facts.catalog.usual_race(role),
        **{key: facts.numbers[key] for key in _NUMBERS if key in facts.numbers},
        "attributes": _before_items(view, facts),
        "skills": {skill: rank for skill, rank in facts.skills.items() if rank != "unskilled"},
        "worn": [to_builtins(thing.item) for thing in facts.pack.worn],
        "spells": {name: low for name, (low, _) in view.memory.items()},
    }
    return build | ({"wielded": to_builtins(facts.pack.wielded.item)} if facts.pack.wielded else {})
