"""What each figure rests on, and what the planner leaves out. The window and the docs both speak from this."""

from enum import Enum, StrEnum
from typing import NamedTuple


class Figure(Enum):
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
    WRITING = "writing a book"
    SKILL_SLOTS = "skill slots and practice"
    WAND_BREAKING = "breaking a wand"
    GROWTH = "max Pw and HP at later levels"


class Basis(StrEnum):
    RECORDED = "recorded"
    SOURCE = "read from the source"
    BORROWED = "borrowed"  # Another game's rule stands in, so the figure is marked "Not exact".
    MISSING = "not worked out"


class Evidence(NamedTuple):
    basis: Basis
    borrowed_from: str | None = None


RECORDED, FROM_SOURCE, MISSING = Evidence(Basis.RECORDED), Evidence(Basis.SOURCE), Evidence(Basis.MISSING)


def borrowed(game_title: str) -> Evidence:
    return Evidence(Basis.BORROWED, game_title)


class Omission:
    """Something in the game that the planner leaves out, and the figures that it may change."""

    def __init__(self, text: str, *figures: Figure) -> None:
        self.text = text
        self.figures = frozenset(figures)


class AccuracyRules:
    version = "NetHack 3.6.7, the DevTeam's release (commit ed600d9f)."
    evidence: dict[Figure, Evidence] = {
        Figure.ATTRIBUTES: RECORDED,
        Figure.AC: RECORDED,
        Figure.MC: RECORDED,
        Figure.FAIL: RECORDED,
        Figure.CAST: RECORDED,
        Figure.READING: RECORDED,
        Figure.VOLLEY: RECORDED,
        Figure.SLEEP: RECORDED,
        Figure.LIT_AREA: RECORDED,
        Figure.MEMORY: FROM_SOURCE,
        Figure.PW_REGENERATION: FROM_SOURCE,
        Figure.HP_REGENERATION: FROM_SOURCE,
        Figure.RAY_HIT: FROM_SOURCE,
        Figure.SPELL_EFFECT: FROM_SOURCE,
        Figure.WRITING: FROM_SOURCE,
        Figure.SKILL_SLOTS: RECORDED,
        Figure.WAND_BREAKING: FROM_SOURCE,
        Figure.GROWTH: RECORDED,
    }
    left_out: tuple[Omission, ...] = (
        Omission("Polymorphed heroes.", Figure.ATTRIBUTES, Figure.AC, Figure.MC, Figure.CAST, Figure.HP_REGENERATION),
        Omission("Burden.", Figure.CAST, Figure.PW_REGENERATION, Figure.HP_REGENERATION),
        Omission("Riding, blind or engulfed heroes, and life saving.", Figure.CAST, Figure.READING, Figure.LIT_AREA),
        Omission("A protection spell that is already active.", Figure.AC, Figure.MC, Figure.SPELL_EFFECT),
        Omission("Monsters' equipment against sleep, and confused monsters.", Figure.SLEEP, Figure.VOLLEY),
        Omission("Max HP and Pw from potions, fountains and corpses, and levels that are lost.", Figure.GROWTH),
        Omission("The Book of the Dead.", Figure.READING),
    )

    def borrowed_from(self, figure: Figure) -> str | None:
        """The game whose rule stands in for this one's, if any does."""
        return self.evidence[figure].borrowed_from

    def figures_with(self, basis: Basis) -> list[Figure]:
        return [figure for figure, evidence in self.evidence.items() if evidence.basis == basis]

    def omissions_for(self, figure: Figure) -> list[Omission]:
        return [omission for omission in self.left_out if figure in omission.figures]
