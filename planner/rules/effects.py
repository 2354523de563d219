"""What a spell does for the hero who casts it (zap.c, zapyourself; potion.c, peffects), and its description."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

import msgspec
from msgspec import Struct

from planner.catalog.records import Slot, Spell
from planner.catalog.resources import RESOURCES
from planner.character.scales import EXPERT, SKILLED
from planner.rules.chance import Distribution
from planner.rules.hero import Hero
from planner.rules.rolls import ZERO, Roll, flat, rolled
from planner.rules.working import Term

BASIC = SKILLED - 1
EVERY_RANK, FROM_SKILLED_UP = (BASIC, SKILLED, EXPERT), (SKILLED, EXPERT)


class EffectUnit(StrEnum):
    DAMAGE = "damage"
    HEALING = "HP healed"
    TURNS = "turns"


class Effect(Struct, frozen=True):
    """A spell's own dice, whether it is cast on the hero or at a monster."""

    measure: EffectUnit
    formula: str
    amount: Distribution[int]
    working: list[Term]


class HeroEffect(NamedTuple):
    measure: EffectUnit
    roll: Roll | None  # None where it lasts for good.
    remark: str = ""  # Why it is for good, or comes to nothing.


class Dice(NamedTuple):
    number: int
    sides: int
    bonus: int = 0

    def __str__(self) -> str:
        return f"{self.number if self.number != 1 else ''}d{self.sides}" + (f" + {self.bonus}" if self.bonus else "")

    @property
    def roll(self) -> Roll:
        return rolled("The spell's dice", self.number, self.sides).plus("Its fixed part", self.bonus)


def at_any_skill(dice: Dice) -> tuple[Dice, Dice]:
    return dice, dice


@cache
def _lines() -> dict[str, str]:
    return msgspec.json.decode((RESOURCES / "spells.json").read_bytes(), type=dict[str, str])


class EffectRules:
    healing = {"healing": Dice(6, 4), "extra healing": Dice(6, 8)}
    # Below Skilled, and from Skilled. None is a single look.
    durations: dict[str, tuple[Dice | None, Dice]] = {
        "haste self": (Dice(1, 10, 99), Dice(1, 10, 159)),
        "invisibility": at_any_skill(Dice(1, 15, 30)),
        "levitation": (Dice(1, 140, 10), Dice(1, 50, 250)),
        "detect monsters": (None, Dice(1, 40, 20)),
    }
    visible_cloaks: tuple[str, ...] = ("mummy wrapping",)
    lines: dict[str, str] = {}  # Descriptions that differ from the usual ones.
    # The ranks at which `by_skill` comes true, for the spells where that is not just Skilled.
    changing_ranks = {
        "jumping": EVERY_RANK,
        "protection": (EXPERT,),
        **dict.fromkeys(("flame sphere", "freeze sphere"), FROM_SKILLED_UP),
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
        return self.lines.get(spell.name) or _lines()[spell.name]

    def ranks_that_change(self, hero: Hero, spell: Spell) -> tuple[int, ...]:
        """The ranks at which the spell gains what `by_skill` tells of."""
        return self.changing_ranks.get(spell.name, (SKILLED,)) if self.by_skill.get(spell.name) else ()

    def takes_effect(self, hero: Hero, spell: Spell) -> float:
        """The chance that a spell which was cast then does its job."""
        return 1.0

    def fault(self, hero: Hero, spell: Spell) -> str | None:
        """How the game itself goes wrong on this spell."""
        return None

    def skill_with_gifts(self, hero: Hero, spell: Spell) -> int:
        """The skill that a spell's stronger form goes by, from 1 at Unskilled. Some heroes count a rank higher."""
        return min(hero.rank(spell.school), EXPERT) + 1

    def effect(self, hero: Hero, spell: Spell) -> Effect | None:
        """The dice, as if nothing missed or resisted. None for a spell that has none."""
        if own := self.on_hero(hero, spell):
            roll = own.roll
            return Effect(own.measure, roll.formula, roll.chances, roll.terms()) if roll and roll.steps else None
        from planner.rules.targets import PLAIN_TARGET  # The first window needs no monster.

        strike = hero.rules.damage.strike(hero, spell, PLAIN_TARGET)
        if strike is None or not strike.formula:
            return None
        sure = strike._replace(hits=(strike.hits[0]._replace(lands=1.0, kills=0.0), *strike.hits[1:]))
        return Effect(EffectUnit.DAMAGE, strike.formula, sure.damage, strike.hits[0].full.terms())

    def on_hero(self, hero: Hero, spell: Spell) -> HeroEffect | None:
        """One successful cast on the hero, with the effect not yet running."""
        if spell.name in self.healing:
            return HeroEffect(EffectUnit.HEALING, self.healed(hero, spell))
        if spell.name == "protection":
            return self.protection_lasts(hero, spell)
        if spell.name == "invisibility" and (cloak := hero.in_slot(Slot.CLOAK).name) in self.visible_cloaks:
            return HeroEffect(EffectUnit.TURNS, ZERO, f"It does nothing while you wear a {cloak}.")
        return self.lasts(hero, spell)

    def healed(self, hero: Hero, spell: Spell) -> Roll:
        return self.healing[spell.name].roll

    def lasts(self, hero: Hero, spell: Spell) -> HeroEffect | None:
        if spell.name not in self.durations:
            return None
        below_skilled, skilled = self.durations[spell.name]
        dice = skilled if self.skill_with_gifts(hero, spell) > SKILLED else below_skilled
        return HeroEffect(EffectUnit.TURNS, dice.roll if dice else ZERO, "" if dice else "It gives a single look.")

    def protection_lasts(self, hero: Hero, spell: Spell) -> HeroEffect:
        """Until the last point of one cast has gone (spell.c, cast_protection; timeout.c, nh_timeout)."""
        (first,) = hero.rules.protection.points_after(hero.changed(spell_protection=0), 1)
        points = flat("The points of AC from one cast", first)
        return HeroEffect(EffectUnit.TURNS, points.times("Turns for each point", self.protection_pace(hero, spell)))

    def protection_pace(self, hero: Hero, spell: Spell) -> int:
        return 20 if hero.rank(spell.school) >= EXPERT else 10
