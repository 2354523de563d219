"""Counting and listing in English, which the advice needs as well as the reports."""

from collections.abc import Iterable


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(names: Iterable[str], most: int = 99, *, last: str = "and") -> str:
    """As in "a, b and c"; past `most` names, as in "a, b and 3 more"."""
    words = list(names)
    if len(words) > most:
        words = [*words[:most], f"{len(words) - most} more"]
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
