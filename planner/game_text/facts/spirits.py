"""The rows of a list of bound spirits, as one game's spirits."""

from planner.catalog.catalog import Catalog
from planner.catalog.names import fold
from planner.rules.ruleset import Ruleset


def spirits_among(catalog: Catalog, rules: Ruleset, rows: list[str]) -> tuple[str, ...]:
    """A row may have a bit of the map before the name."""
    names = {f" {fold(name)}": name for name in (*catalog.spirits, *rules.accuracy.other_spirits)}
    found = (name for row in rows for ending, name in names.items() if f" {fold(row)}".endswith(ending))
    return tuple(dict.fromkeys(found))
