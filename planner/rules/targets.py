"""A monster as the target of a spell or a wand, and its roll to resist (zap.c, resist)."""

from enum import StrEnum
from typing import NamedTuple

from planner.catalog.records import Monster, Spell
from planner.character.plan import ChosenMonster
from planner.rules.chance import Distribution, certain
from planner.rules.hero import Hero

USUAL_DISTANCE, MOST_DISTANCE = 3, 4


class Target(NamedTuple):
    monster: Monster
    level: int
    race: str | None = None
    distance: int = USUAL_DISTANCE  # In squares. Only SLASH'EM's sigils read it.


class Immunity(StrEnum):
    """Why a spell does nothing to a monster."""

    IMMUNE = "immune"
    REFLECTS = "reflects"
    UNAFFECTED = "no effect"  # It is not of the kind that the spell is for.
    HARMLESS = "harmless"  # The spell is a cure, which hurts only a few kinds.


class LeftOut(NamedTuple):
    """Where the game does something that the rules here do not, so that a figure is not exact."""

    why: str
    monsters: tuple[str, ...]
    spells: tuple[str, ...] = ()  # With none, every spell.
    roles: tuple[str, ...] = ()  # With none, every role.
    changes_hp: bool = False


HEALING = ("healing", "extra healing", "critical healing", "full healing", "mass healing")
TAIL = LeftOut("its tail is hit too, on each square", ("long worm",))
PESTILENCE = LeftOut("healing hurts it", ("Pestilence",), HEALING)
PRIESTS = ("aligned priest", "high priest", "aligned cleric", "high cleric")
POSTED = LeftOut(
    "in play it has a post or a god, and stays untamed",
    ("shopkeeper", "guard", "Angel", *PRIESTS),
    ("charm monster", "pacify monster"),
)
IN_TEMPLE = LeftOut("a priest in a temple stays there", PRIESTS, ("teleport away",))
THIEVES = LeftOut("he is a quest leader in one game and a nemesis in another", ("Master of Thieves",))


class TargetRules:
    nemeses = {"Tourist": "Master of Thieves"}  # Each is covetous only against that role (role.c, role_init).
    left_out: tuple[LeftOut, ...] = (TAIL, PESTILENCE, POSTED, IN_TEMPLE)

    def not_exact(self, hero: Hero, target: Target, spell: Spell | None = None) -> str | None:
        """Why the figures for this spell are not exact against this monster; with no spell, why its HP is not."""
        if target.monster.varies:
            return "its figures differ from game to game"
        for each in self.left_out:
            applies = target.monster.name in each.monsters and (not each.roles or hero.role in each.roles)
            if applies and ((not each.spells or spell.name in each.spells) if spell else each.changes_hp):
                return each.why
        return None

    def resistances(self, hero: Hero, target: Target) -> tuple[str, ...]:
        return target.monster.resists

    def traits(self, hero: Hero, target: Target) -> tuple[str, ...]:
        traits = target.monster.traits
        return (*traits, "covetous") if self.nemeses.get(hero.role) == target.monster.name else traits

    def reflects(self, hero: Hero, target: Target) -> bool:
        """muse.c, mon_reflects."""
        return target.monster.reflects

    def ac(self, target: Target) -> int:
        """worn.c, find_mac."""
        return target.monster.ac

    def usual_level(self, monster: Monster) -> int:
        """A table level above 49 is a code for hit points (makemon.c, adj_lev)."""
        return monster.level if monster.level < 50 else (monster.level - 6) // 2

    def usual(self, monster: Monster) -> Target:
        return Target(monster, self.usual_level(monster), monster.race_if())

    def chosen(self, hero: Hero, choice: ChosenMonster) -> Target:
        monster = hero.catalog.monsters[choice.monster]
        level = self.usual_level(monster) if choice.level is None else choice.level
        return Target(monster, level, monster.race_if(choice.race))

    def magic_resistance(self, target: Target) -> int:
        return target.monster.mr

    def spell_attack_level(self, hero: Hero) -> Distribution[int]:
        """The level that the hero's spells set against the target's. A wand has its own."""
        return certain(hero.level)

    def defence_level(self, hero: Hero, target: Target) -> int:
        if target.level < 1:
            return hero.level if target.monster.rank == "player" else 1
        return min(target.level, 50)

    def resist_chance(self, hero: Hero, target: Target, attack_level: Distribution[int]) -> float:
        """It resists if a roll below 100 + attack level − defence level is under its MR."""
        mr = self.magic_resistance(target)
        if not mr:
            return 0.0
        against = 100 - self.defence_level(hero, target)
        return min(sum(p * min(mr / (against + level), 1) for level, p in attack_level), 1.0)


# A monster that resists nothing, and that every spell for the undead or the evil works on.
_PLAIN_MONSTER = Monster(
    name="", symbol="", level=1, mr=0, ac=10, sleep_resistant=False, rank=None, throws=False, speed=12, difficulty=1,
    attacks=(), resists=(), traits=("undead", "evil"),
)  # fmt: skip
PLAIN_TARGET = Target(_PLAIN_MONSTER, 10)
