"""What each figure rests on, and what the planner leaves out. The window and the docs both speak from this."""

from enum import Enum, StrEnum
from typing import NamedTuple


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

    def __init__(self, text: str, *figures: FigureKind) -> None:
        self.text = text
        self.figures = frozenset(figures)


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
        FigureKind.PW_REGENERATION: FROM_SOURCE,
        FigureKind.HP_REGENERATION: FROM_SOURCE,
        FigureKind.RAY_HIT: RECORDED,
        FigureKind.SPELL_EFFECT: RECORDED,
        FigureKind.MONSTER_HP: RECORDED,
        FigureKind.WRITING: FROM_SOURCE,
        FigureKind.SKILL_SLOTS: RECORDED,
        FigureKind.WAND_BREAKING: FROM_SOURCE,
        FigureKind.GROWTH: RECORDED,
    }
    left_out: tuple[Omission, ...] = (
        Omission(
            "Polymorphed heroes.",
            FigureKind.ATTRIBUTES,
            FigureKind.AC,
            FigureKind.MC,
            FigureKind.CAST,
            FigureKind.HP_REGENERATION,
        ),
        Omission("Burden.", FigureKind.CAST, FigureKind.PW_REGENERATION, FigureKind.HP_REGENERATION),
        Omission(
            "Riding, blind or engulfed heroes, and life saving.",
            FigureKind.CAST,
            FigureKind.READING,
            FigureKind.LIT_AREA,
        ),
        Omission("A protection spell that is already active.", FigureKind.AC, FigureKind.MC, FigureKind.SPELL_EFFECT),
        Omission(
            "Monsters' own gear, confused monsters, and shapeshifters in a borrowed form.",
            FigureKind.SLEEP,
            FigureKind.VOLLEY,
            FigureKind.RAY_HIT,
            FigureKind.SPELL_EFFECT,
        ),
        Omission("The greater HP of dragons and elementals on the Planes.", FigureKind.MONSTER_HP),
        Omission("Max HP and Pw from potions, fountains and corpses, and levels that are lost.", FigureKind.GROWTH),
        Omission("The Book of the Dead.", FigureKind.READING),
    )

    def borrowed_from(self, figure: FigureKind) -> str | None:
        """The game whose rule stands in for this one's, if any does."""
        return self.evidence[figure].borrowed_from

    def figures_with(self, basis: Basis) -> list[FigureKind]:
        return [figure for figure, evidence in self.evidence.items() if evidence.basis == basis]

    def omissions_for(self, figure: FigureKind) -> list[Omission]:
        return [omission for omission in self.left_out if figure in omission.figures]
