"""What a spell does once it is cast (spell.c, spelleffects; zap.c, zhitm, bhitm and spell_damage_bonus)."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

import msgspec

from planner.catalog.records import Spell
from planner.catalog.resources import RESOURCES
from planner.character.scales import EXPERT, SKILLED
from planner.rules.arithmetic import div
from planner.rules.chance import Distribution, dice, uniform
from planner.rules.hero import Hero

_BEAMS = {"force bolt": (2, 12), "turn undead": (1, 8), "drain life": (1, 8)}
_MIRROR = "The Magic Mirror of Merlin"


class EffectUnit(StrEnum):
    DAMAGE = "damage"
    HEALING = "HP healed"
    TURNS = "turns"


class Effect(NamedTuple):
    measure: EffectUnit
    formula: str
    amount: Distribution[int]

    def times(self, factor: int) -> "Effect":
        if factor == 1:
            return self
        return Effect(self.measure, f"{factor} × ({self.formula})", self.amount.map(lambda each: factor * each))


class Dice(NamedTuple):
    number: int
    sides: int
    bonus: int = 0
    times: int = 1  # Of the roll, before the bonus.

    def __str__(self) -> str:
        rolled = f"{self.number if self.number != 1 else ''}d{self.sides}"
        rolled = rolled if self.times == 1 else f"{self.times} × {rolled}"
        return f"{rolled} {'+' if self.bonus > 0 else '−'} {abs(self.bonus)}" if self.bonus else rolled

    def of(self, measure: EffectUnit, least: int | None = 0) -> Effect:
        totals = dice(self.number, self.sides).map(lambda roll: self.times * roll + self.bonus)
        return Effect(measure, str(self), totals if least is None else totals.map(lambda total: max(total, least)))


@cache
def _lines() -> dict[str, str]:
    return msgspec.json.decode((RESOURCES / "spells.json").read_bytes(), type=dict[str, str])


class EffectRules:
    rays: tuple[str, ...] = ("magic missile", "cone of cold")
    exploding: tuple[str, ...] = ("fireball", "cone of cold")
    least_damage = 1
    least_beam_damage: int | None = 1  # None where a beam can heal.
    healing = {"healing": Dice(6, 4), "extra healing": Dice(6, 8)}
    # Below Skilled, and from Skilled.
    durations: dict[str, tuple[Dice | None, Dice | None]] = {
        "haste self": (Dice(1, 10, 99), Dice(1, 10, 159)),
        "invisibility": (Dice(1, 15, 30), Dice(1, 15, 30)),
        "levitation": (Dice(1, 140, 10), Dice(1, 50, 250)),
        "detect monsters": (None, Dice(1, 40, 20)),
    }
    # What skill changes, beyond Fail. An empty line cancels the parent game's.
    by_skill = {
        "fireball": "From Skilled it is 2 to 9 small explosions around a spot that you choose.",
        "cone of cold": "From Skilled it is 2 to 9 small explosions around a spot that you choose.",
        "healing": "From Skilled it also cures blindness.",
        "remove curse": "From Skilled it uncurses the whole pack.",
        "identify": "From Skilled it always gives 1 to 4 items or all; below, that is 1 time in 5.",
        "confuse monster": "From Skilled the next 2 to 9 hits confuse.",
        "detect food": "From Skilled it also warns of one dangerous meal.",
        "detect monsters": "From Skilled you go on sensing them for 21 to 60 turns.",
        "detect treasure": "From Skilled it also shows the objects' looks.",
        "clairvoyance": "From Skilled it shows which monsters they are, and the objects' looks.",
        "haste self": "From Skilled it lasts 60 turns longer.",
        "levitation": "From Skilled it lasts over 250 turns, and you can come down at will.",
        "restore ability": "From Skilled it restores every attribute.",
        "jumping": "The squared reach is 9, 12, 15 and 18, from Unskilled to Expert.",
        "protection": "A point wears off every 10 turns, or every 20 at Expert.",
    }

    def line(self, spell: Spell) -> str:
        return _lines()[spell.name]

    def takes_effect(self, hero: Hero, spell: Spell) -> float:
        """The chance that a spell which was cast then does its job."""
        return 1.0

    def damage_bonus(self, hero: Hero, spell: Spell) -> int:
        intelligence = hero.attribute("int")
        if intelligence <= 9:
            return -3
        if hero.level < 5 or intelligence <= 13:
            return 0
        return 1 if intelligence <= 18 else 3 if intelligence >= 25 and hero.level >= 14 else 2

    def ray_dice(self, hero: Hero, spell: Spell) -> int:
        return hero.level // 2 + 1

    def fault(self, hero: Hero, spell: Spell) -> str | None:
        """How the game itself goes wrong on this spell."""
        return None

    def effect(self, hero: Hero, spell: Spell) -> Effect | None:
        skilled = hero.rank(spell.school) >= SKILLED
        if spell.name in self.healing:
            return self.healing[spell.name].of(EffectUnit.HEALING)
        if spell.name in self.durations:
            duration = self.durations[spell.name][skilled]
            return duration.of(EffectUnit.TURNS) if duration else None
        return None if self.fault(hero, spell) else self.damage(hero, spell, skilled=skilled)

    def damage_multiplier(self, hero: Hero) -> int:
        """A Knight who has the quest artifact does double damage with rays and beams."""
        return 2 if hero.role == "Knight" and hero.carries(_MIRROR) else 1

    def ray_damage(self, hero: Hero, count: int, bonus: int) -> Effect:
        return Dice(count, 6, bonus).of(EffectUnit.DAMAGE, self.least_damage).times(self.damage_multiplier(hero))

    def damage(self, hero: Hero, spell: Spell, *, skilled: bool) -> Effect | None:
        name, bonus, count = spell.name, self.damage_bonus(hero, spell), self.ray_dice(hero, spell)
        if skilled and name in self.exploding:
            each = max(count + bonus, self.least_damage)
            return Effect(EffectUnit.DAMAGE, f"2 to 9 explosions of {each}", uniform(2, 9).map(lambda n: n * each))
        if name == "fireball":
            return Dice(12, 6).of(EffectUnit.DAMAGE)
        if name in self.rays:
            return self.ray_damage(hero, count, bonus)
        if name in _BEAMS:
            beam = Dice(*_BEAMS[name], bonus, self.damage_multiplier(hero)).of(
                EffectUnit.DAMAGE, self.least_beam_damage
            )
            return beam.times(2 if name == "drain life" else 1)
        return None

    def protection_totals(self, hero: Hero) -> list[int] | None:
        """The points of AC that the spell gives after each further cast (spell.c, cast_protection)."""
        totals, given = [], 0
        while (gain := hero.level.bit_length() - given // (4 - min(self.ac_tens(hero.ac, given), 3))) > 0:
            given += gain
            totals.append(given)
        return totals

    def ac_tens(self, ac: int, given: int) -> int:
        return div(10 - ac, 10)

    def protection_pace(self, hero: Hero, spell: Spell) -> int:
        return 20 if hero.rank(spell.school) >= EXPERT else 10
