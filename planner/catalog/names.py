"""Finding a name as people type it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, ValuesView
from functools import lru_cache
from typing import TypeVar

from planner.catalog.errors import unknown_name

T = TypeVar("T")
Name = TypeVar("Name", bound=str)

COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_SPELLINGS = (("armour", "armor"), ("grey", "gray"), ("’", "'"), ("-", " "))
_PREFIXES = ("the ", "pair of ", "set of ")


@lru_cache(maxsize=4096)  # A followed game's pack is read again at every change.
def fold(name: str) -> str:
    """The form in which names are compared: case, spacing and spelling set aside."""
    folded = unicodedata.normalize("NFKC", COLOUR_CODE.sub("", name)).casefold()
    for typed, usual in _SPELLINGS:
        folded = folded.replace(typed, usual)
    folded = " ".join(folded.split())
    for prefix in _PREFIXES:
        folded = folded.removeprefix(prefix)
    return folded


def choose(field: str, kind: str, name: str, choices: Iterable[Name]) -> Name:
    """The one of a few `choices` that `name` means."""
    known = list(choices)
    if name in known:  # The choice itself, as a default is left out of saved files only if it is the very same object.
        return next(choice for choice in known if choice == name)
    return Names(kind, {choice: choice for choice in known}).require(field, name)


class Names(Mapping[str, T]):
    """Records by their exact name, which can also be looked up loosely."""

    def __init__(self, kind: str, records: dict[str, T], aliases: Mapping[str, str] | None = None) -> None:
        self._kind = kind
        self._records = records
        self._aliases = aliases or {}
        self._folded: dict[str, T] | None = None

    def __getitem__(self, name: str) -> T:
        return self._records[name]

    def __contains__(self, name: object) -> bool:
        return name in self._records

    def __iter__(self) -> Iterator[str]:
        return iter(self._records)

    def __len__(self) -> int:
        return len(self._records)

    def values(self) -> ValuesView[T]:
        return self._records.values()  # Mapping's own would look each one up in Python.

    def find(self, name: str) -> T | None:
        if name in self._records:
            return self._records[name]
        if self._folded is None:
            records = self._records
            self._folded = {fold(alias): records[to] for alias, to in self._aliases.items() if to in records}
            self._folded |= {fold(exact): record for exact, record in records.items()}
        return self._folded.get(fold(name))

    def require(self, field: str, name: str) -> T:
        found = self.find(name)
        if found is None:
            raise unknown_name(field, self._kind, name, self._records)
        return found


def with_article(name: str) -> str:
    begins_with_vowel = name[0].lower() in "aeiou" and not name.lower().startswith(("uni", "eu"))
    return f"{'an' if begins_with_vowel else 'a'} {name}"
