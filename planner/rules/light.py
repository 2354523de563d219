"""The light spell and the wand of light (read.c, litroom; zap.c, zapnodir)."""

from msgspec import Struct

from planner.rules.chance import Distribution, die
from planner.rules.effects import Dice
from planner.rules.hero import Hero
from planner.rules.rays import Source

# Squares lit in each row from the hero's outward, by radius.
_HALVES = {
    3: (7, 7, 5, 3),
    5: (11, 11, 11, 9, 7, 5),
    9: (19, 19, 19, 19, 17, 17, 15, 13, 11, 7),
    15: (31, 31, 31, 31, 29, 29, 29, 27, 27, 25, 23, 21, 19, 17, 13, 7),
}


class Glow(Struct, frozen=True):
    radius: int | None = 5  # None is the whole level.
    darkens: bool = False
    explodes: bool = False

    @property
    def rows(self) -> tuple[int, ...]:
        half = _HALVES[self.radius] if self.radius else ()
        return (*half[:0:-1], *half)


class Breaking(Struct, frozen=True):
    """What breaking a wand of light does."""

    hero_damage: Distribution[int]
    resisted: bool  # The hero is magic resistant, and takes none.
    monster_damage: Distribution[int]
    hero_blindness: Dice  # In turns.
    gremlin_damage: Dice  # On top of `monster_damage`.


class LightRules:
    cursed_wand_explodes: int | None = 100  # One time in this many.
    # What a broken wand's blast is divided by.
    blast_shares = {"Monk": 5, "Priest": 5, "Wizard": 5, "Healer": 2, "Knight": 2}
    breaking_needs = "Str 10, or 5 for a balsa wand"
    blast_blinds = "for good"
    gremlins: str | None = "A gremlin in the lit area takes d5."
    where_it_fails = "Nothing is lit while engulfed, under water or on the Plane of Water."
    rogue_level: str | None = "On the Rogue level the whole room is lit."
    notes: tuple[str, ...] = ()

    def glow(self, hero: Hero, source: Source, buc: str = "uncursed") -> Glow:
        return Glow()

    def breaking(self, hero: Hero, charges: int) -> Breaking:
        """For a wand that has charges (apply.c, do_break_wand; uhitm.c, flash_hits_mon)."""
        blast, share = die(4 * charges), self.blast_shares.get(hero.role, 1)
        resisted = "magic resistance" in hero.properties
        hero_damage = blast.map(lambda damage: 0 if resisted else damage // share)
        return Breaking(hero_damage, resisted, blast, Dice(charges + 1, 25), Dice(charges + 1, 4))
