"""What each figure rests on, and what the planner leaves out. The window and the docs both speak from this."""

from collections.abc import Collection, Iterable
from enum import Enum, StrEnum
from functools import cached_property

from msgspec import Struct

from planner.rules.hero import Hero
from planner.rules.omissions import LeftOutThing, Omission


class FigureKind(Enum):
    """A kind of number that the planner shows. The value is its name in a sentence."""

    ATTRIBUTES = "attributes with items on"
    AC = "AC"
    MC = "MC"
    FAIL = "Fail or cost"
    CAST = "the outcomes of a cast"
    READING = "reading a book"
    VOLLEY = "volleys"
    SLEEP = "resisting sleep and turns asleep"
    LIT_AREA = "the lit area"
    MEMORY = "memory's decay and warnings"
    PW_REGENERATION = "Pw regeneration"
    HP_REGENERATION = "HP regeneration"
    RAY_HIT = "a ray's chance to hit"
    SPELL_EFFECT = "spell dice and durations"
    MONSTER_HP = "a new monster's HP"
    WRITING = "writing a book"
    SKILL_SLOTS = "skill slots and practice"
    WAND_BREAKING = "breaking a wand"
    GROWTH = "max Pw and HP at later levels"
    BLOWS = "monsters' attacks"
    MONSTER_TURN = "a monster's damage a turn and special attacks"
    REDUCTION = "damage reduction"
    LOAD = "what you can carry"


# Figures that tend to be changed together.
OF_CASTING = (FigureKind.FAIL, FigureKind.CAST)
OF_DEFENCE = (FigureKind.AC, FigureKind.MC, FigureKind.BLOWS)
OF_RESTING = (FigureKind.PW_REGENERATION, FigureKind.HP_REGENERATION)
OF_THE_BODY = (FigureKind.ATTRIBUTES, *OF_CASTING, *OF_DEFENCE, *OF_RESTING, FigureKind.VOLLEY, FigureKind.LOAD)


def things_left_out(doubts: Iterable[LeftOutThing], figures: Collection[FigureKind]) -> list[str]:
    """Those that may change any of these figures."""
    return [doubt.thing for doubt in doubts if not doubt.figures.isdisjoint(figures)]


class Basis(StrEnum):
    RECORDED = "recorded"
    SOURCE = "read from the source"
    BORROWED = "borrowed"  # Another game's rule stands in, so the figure is marked "Not exact".
    MISSING = "not worked out"


class Evidence(Struct, frozen=True):
    basis: Basis
    borrowed_from: str | None = None


RECORDED, FROM_SOURCE, MISSING = Evidence(Basis.RECORDED), Evidence(Basis.SOURCE), Evidence(Basis.MISSING)


def borrowed(game_title: str) -> Evidence:
    return Evidence(Basis.BORROWED, game_title)


class AccuracyRules:
    version = "NetHack 3.6.7, the DevTeam's release (commit ed600d9f)."
    evidence: dict[FigureKind, Evidence] = {
        FigureKind.ATTRIBUTES: RECORDED,
        FigureKind.AC: RECORDED,
        FigureKind.MC: RECORDED,
        FigureKind.FAIL: RECORDED,
        FigureKind.CAST: RECORDED,
        FigureKind.READING: RECORDED,
        FigureKind.VOLLEY: RECORDED,
        FigureKind.SLEEP: RECORDED,
        FigureKind.LIT_AREA: RECORDED,
        FigureKind.MEMORY: FROM_SOURCE,
        FigureKind.PW_REGENERATION: RECORDED,
        FigureKind.HP_REGENERATION: RECORDED,
        FigureKind.RAY_HIT: RECORDED,
        FigureKind.SPELL_EFFECT: RECORDED,
        FigureKind.MONSTER_HP: RECORDED,
        FigureKind.WRITING: RECORDED,
        FigureKind.SKILL_SLOTS: RECORDED,
        FigureKind.WAND_BREAKING: FROM_SOURCE,
        FigureKind.GROWTH: RECORDED,
        FigureKind.BLOWS: RECORDED,
        FigureKind.MONSTER_TURN: FROM_SOURCE,
        FigureKind.REDUCTION: RECORDED,
        FigureKind.LOAD: RECORDED,
    }
    left_out: tuple[Omission, ...] = (
        Omission("Polymorphed heroes.", *OF_THE_BODY, conditions={"polymorphed": "being polymorphed"}),
        Omission(
            "Riding.",
            FigureKind.VOLLEY,
            FigureKind.BLOWS,
            FigureKind.LOAD,
            FigureKind.CAST,
            conditions={"riding": "riding"},
        ),
        Omission(
            "Blind or engulfed heroes.",
            FigureKind.CAST,
            FigureKind.READING,
            FigureKind.WRITING,
            FigureKind.LIT_AREA,
            FigureKind.RAY_HIT,
            FigureKind.BLOWS,
            conditions={"blind": "being blind", "engulfed": "being engulfed"},
        ),
        Omission(
            "Monsters' own gear, confused monsters, and shapeshifters in a borrowed form.",
            FigureKind.SLEEP,
            FigureKind.VOLLEY,
            FigureKind.RAY_HIT,
            FigureKind.SPELL_EFFECT,
            FigureKind.BLOWS,
        ),
        Omission("The greater HP of dragons and elementals on the Planes.", FigureKind.MONSTER_HP),
        Omission("Max HP and Pw from potions, fountains and corpses, and levels that are lost.", FigureKind.GROWTH),
        Omission("The Book of the Dead, and the book that looks dull in your game.", FigureKind.READING),
    )
    # Spirits that can be bound, but that are in no table since no rule here reads them.
    other_spirits: tuple[str, ...] = ()

    @cached_property
    def conditions(self) -> dict[str, str]:
        """The left-out states that a build may name, each with its words."""
        return {name: words for omission in self.left_out for name, words in omission.conditions.items()}

    def doubts(self, hero: Hero) -> tuple[LeftOutThing, ...]:
        """Whatever this hero has that is left out. `Hero.doubts` remembers it."""
        figures: dict[str, frozenset[FigureKind]] = {}
        for omission in self.left_out:
            for thing in omission.things_of(hero):
                figures[thing] = omission.figures.union(figures.get(thing, ()))
        return tuple(LeftOutThing(*each) for each in figures.items())

    def missile_doubts(self, missile: str) -> tuple[LeftOutThing, ...]:
        return tuple(LeftOutThing(f"the {missile}", each.figures) for each in self.left_out if missile in each.missiles)

    def borrowed_from(self, figure: FigureKind) -> str | None:
        """The game whose rule stands in for this one's, if any does."""
        return self.evidence[figure].borrowed_from

    def figures_with(self, basis: Basis) -> list[FigureKind]:
        return [figure for figure, evidence in self.evidence.items() if evidence.basis == basis]
