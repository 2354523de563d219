"""Reading the saved settings. The file may hold anything, and a value that makes no sense counts as not set."""

import re

from PySide6.QtCore import QByteArray, QSettings

WAYS_IN_CLOSED = "ways_in_closed"
FOLLOWED_HERO = "followed_hero"


def _saved(settings: QSettings, key: str) -> object:
    try:
        return settings.value(key)
    except (RuntimeError, TypeError, ValueError, EOFError):  # A Qt value that Python has no type for.
        return None


def saved_text(settings: QSettings, key: str) -> str | None:
    value = _saved(settings, key)
    return value if isinstance(value, str) else None


def saved_lines(settings: QSettings, key: str) -> list[str] | None:
    text = saved_text(settings, key)
    return None if text is None else [line for line in text.splitlines() if line and "\0" not in line]


def saved_number(settings: QSettings, key: str, limits: tuple[int, int], default: int = 0) -> int:
    text = str(_saved(settings, key))
    if re.fullmatch(r"-?[0-9]{1,9}", text) and limits[0] <= int(text) <= limits[1]:
        return int(text)
    return default


def saved_bytes(settings: QSettings, key: str) -> QByteArray | None:
    value = _saved(settings, key)
    return value if isinstance(value, QByteArray) else None
