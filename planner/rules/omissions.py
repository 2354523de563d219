"""Things in a game that the planner leaves out, and how to tell that a hero has one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    from planner.rules.accuracy import FigureKind
    from planner.rules.hero import Hero
    from planner.rules.piece import Piece

# Names each such thing that the hero has, in words that fit "The planner leaves out ...".
Finder = Callable[["Hero"], Iterable[str]]


class Omission:
    """Something in the game that the planner leaves out, and the figures that it may change.

    A hero has it if `found` names anything, or if the build has one of `conditions`. That maps each name that a build
    may give to its words in a sentence. One with neither is no part of a hero, such as a monster's gear.
    """

    def __init__(
        self,
        text: str,
        *figures: FigureKind,
        found: Finder | None = None,
        conditions: Mapping[str, str] | None = None,
        missiles: tuple[str, ...] = (),
    ) -> None:
        self.text = text
        self.figures = frozenset(figures)
        self.found = found
        self.conditions = conditions or {}
        self.missiles = missiles

    def things_of(self, hero: Hero) -> list[str]:
        states = [self.conditions[name] for name in hero.build.conditions if name in self.conditions]
        return [*states, *self.found(hero)] if self.found else states


class LeftOutThing(Struct, frozen=True):
    """One left-out thing that a hero has."""

    thing: str
    figures: frozenset[FigureKind]


def in_use(hero: Hero) -> tuple[Piece, ...]:
    return (*hero.worn, hero.wielded) if hero.wielded else hero.worn


def named(piece: Piece) -> str:
    return piece.label if piece.item.artifact else f"the {piece.label}"


def having(*artifacts: str, words: str = "{}") -> Finder:
    """Anywhere, even in the pack. `words` has a place for the name."""
    return lambda hero: [words.format(name) for name in artifacts if name in hero.artifacts]


def using(test: Callable[[Piece], object], words: str = "{}") -> Finder:
    """Worn or wielded."""
    return lambda hero: [words.format(named(piece)) for piece in in_use(hero) if test(piece)]


def using_artifacts(*artifacts: str, words: str = "{}") -> Finder:
    return using(lambda piece: piece.artifact.name in artifacts, words)


def when(test: Callable[[Hero], object], words: str) -> Finder:
    return lambda hero: [words] if test(hero) else []


def any_of(*finders: Finder) -> Finder:
    return lambda hero: [thing for finder in finders for thing in finder(hero)]


def unread_properties(hero: Hero) -> list[str]:
    return [
        f"the property “{name}” of {named(piece)}"
        for piece in in_use(hero)
        for name in piece.item.properties
        if name not in piece.properties
    ]
