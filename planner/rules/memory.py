"""How a spell is forgotten, and what keeps it (spell.c, age_spells and learn)."""

from typing import NamedTuple

from msgspec import Struct

from planner.catalog.records import Spell
from planner.character.build import FOREVER, MAX_MEMORY
from planner.character.scales import EXPERT
from planner.rules.chance import Distribution, certain, uniform
from planner.rules.hero import Hero


class MemoryGain(NamedTuple):
    """A successful cast adds a fair roll, and memory is then cut to the cap."""

    least: int
    most: int
    cap: int


class Reinforcing(Struct, frozen=True):
    """The Reinforce memory technique (tech.c, techeffects)."""

    works_at: int  # With from 1 to this many turns left.
    adds: int
    longest_wait: int


class Band(Struct, frozen=True):
    """What the spell menu prints for a range of memory."""

    label: str
    low: int
    high: int


class MemoryRules:
    start = 20_000
    learned = 20_001
    # The message that casting gives at or below each figure.
    warnings: dict[int, str] = {
        2_000: "gradually fading",
        1_000: "growing faint",
        500: "difficulty remembering",
        100: "straining to recall",
    }
    marked_at = 1_000  # At or below this, some menus mark the spell with "!".
    can_last_for_ever = False
    notes: tuple[str, ...] = ()
    notes_by_role: dict[str, str] = {}

    def decays(self, hero: Hero, spell: Spell) -> bool:
        return True

    def rest_every(self, hero: Hero) -> int | None:
        """Memory does not fall on turns whose number is a multiple of this."""
        return None

    def lost(self, hero: Hero, since: int, until: int) -> int:
        rest = self.rest_every(hero)
        return until - since - (until // rest - since // rest if rest else 0)

    def turn_when_lost(self, hero: Hero, since: int, amount: int) -> int:
        """The first turn by which that much memory has gone."""
        rest = self.rest_every(hero)
        if not rest or amount <= 0:
            return since + amount
        falls = since - since // rest + amount
        return falls + (falls - 1) // (rest - 1)

    def gains(self, hero: Hero, spell: Spell) -> tuple[MemoryGain, ...]:
        """What a successful cast does to memory, in order."""
        return ()

    def after_cast(self, hero: Hero, spell: Spell, memory: int) -> Distribution[int]:
        after = certain(memory)
        if memory != FOREVER:
            for gain in self.gains(hero, spell):
                rolls = uniform(gain.least, gain.most)
                after = Distribution((min(m + roll, gain.cap), p * q) for m, p in after for roll, q in rolls)
        return after

    def most(self, hero: Hero, spell: Spell) -> int:
        """The most turns that the spell can have left."""
        gains, technique = self.gains(hero, spell), self.reinforcing(hero)
        by_casting = MAX_MEMORY if gains else 0
        for gain in gains:
            by_casting = min(by_casting + gain.most, gain.cap)
        return max(self.learned, by_casting, technique.works_at + technique.adds if technique else 0)

    def reinforcing(self, hero: Hero) -> Reinforcing | None:
        return None

    def band_width(self, hero: Hero, spell: Spell) -> int | None:
        """The percentage points in one of the menu's bands; None where the menu shows no memory."""
        return (25, 10, 5, 2)[min(hero.rank(spell.school), EXPERT)]

    def turns_shown_as(self, low_percent: int, high_percent: int) -> tuple[int, int]:
        """The least and most turns for which the menu prints this range."""
        one_percent = self.start // 100
        least = max((low_percent - 1) * one_percent + 1, 1)
        return least, self.learned if high_percent == 100 else high_percent * one_percent

    def bands(self, hero: Hero, spell: Spell) -> list[Band]:
        width = self.band_width(hero, spell)
        if width is None:
            return []
        percent = self.start // 100
        return [
            Band(
                f"{top}%" if width == 1 else f"{top - width + 1}%-{top}%",
                (top - width) * percent + 1,
                top * percent,
            )
            for top in range(100, 0, -width)
        ]
