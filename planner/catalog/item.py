"""One object, as a build or a starting kit gives it."""

from msgspec import Struct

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

    @property
    def name(self) -> str:
        return self.artifact or self.item or self.appearance or ""
