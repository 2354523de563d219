"""The one error that bad input raises, and its wording."""

from collections.abc import Iterable

_LONGEST_QUOTE = 60


class InputError(Exception):
    """Input that cannot be used. The message names the cause in the player's words."""


def quoted(value: object) -> str:
    """A value as it may stand in a message: short, and on one line."""
    if isinstance(value, bool) or value is None:
        return {True: "true", False: "false", None: "null"}[value]
    if isinstance(value, dict | list | tuple):
        return "an object" if isinstance(value, dict) else "a list"
    text = " ".join(str(value)[: 2 * _LONGEST_QUOTE].split())
    text = "".join(letter if letter.isprintable() else "\ufffd" for letter in text)
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "…"
    return f'"{text}"' if isinstance(value, str) else text


def unknown_name(field: str, kind: str, name: str, known: Iterable[str]) -> InputError:
    from difflib import get_close_matches  # Only an error needs it, so start-up does not pay.

    by_lower = {choice.lower(): choice for choice in known}
    message = f"{field}: unknown {kind} {quoted(name)}."
    if nearest := get_close_matches(name[:_LONGEST_QUOTE].lower(), by_lower, n=1, cutoff=0.5):
        message += f' Did you mean "{by_lower[nearest[0]]}"?'
    elif 0 < len(by_lower) <= 20:
        message += f" The choices are: {', '.join(by_lower.values())}."
    return InputError(message)


def check_range(field: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise InputError(f"{field}: {quoted(value)} is out of range ({low:,} to {high:,}).")
