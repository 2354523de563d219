"""Remembered work, keyed by its real inputs.

The key is the function and its arguments, so it cannot leave an input out. For that to hold, the function must be a
plain one: a closure or a method could read something else. To be spared work when some figure changes, hand it a hero
without that figure, as `planning.trimmed` makes.
"""

from collections.abc import Callable
from types import FunctionType
from typing import Any, ParamSpec, TypeVar, cast

from planner.rules.hero import Hero

P = ParamSpec("P")
T = TypeVar("T")


def _comparable(value: object) -> object:
    return value.build if isinstance(value, Hero) else value


class Cache:
    """The result of the last call."""

    def __init__(self) -> None:
        self._key: object = None
        self._result: Any = None

    def get(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        if not isinstance(work, FunctionType) or work.__closure__:
            raise TypeError(f"{work!r} may read more than its arguments, so its result cannot be cached.")
        key = (work, [_comparable(arg) for arg in args], {name: _comparable(arg) for name, arg in kwargs.items()})
        if key != self._key:
            self._result, self._key = work(*args, **kwargs), key
        return cast(T, self._result)

    def clear(self) -> None:
        self._key = self._result = None
