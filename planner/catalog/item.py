"""One object, as a build or a starting kit gives it."""

import sys

from msgspec import Struct
from msgspec.structs import force_setattr

BUC = ("blessed", "uncursed", "cursed")


class Item(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    item: str | None = None
    appearance: str | None = None
    artifact: str | None = None
    enchantment: int = 0
    buc: str = "uncursed"
    erosion: int = 0
    material: str | None = None
    count: int | None = None  # None is plenty.
    properties: tuple[str, ...] = ()
    size: str | None = None
    scales: str | None = None
    quality: str | None = None
    # What an unidentified item can still be. With none given, it can be anything that has its look.
    candidates: tuple[str, ...] = ()
    # The candidate that a single figure takes it for, where the plainest would not give what the game has shown.
    likeliest: str | None = None

    def __post_init__(self) -> None:
        # msgspec knows a default by identity, so equal items would otherwise be written in two ways.
        force_setattr(self, "buc", sys.intern(self.buc))

    @property
    def name(self) -> str:
        return self.artifact or self.item or self.appearance or ""
