"""What the figures for UnNetHack rest on, and what they leave out."""

from planner.catalog.records import Slot
from planner.rules.accuracy import OF_THE_BODY, AccuracyRules, FigureKind
from planner.rules.games.shared.accuracy import ALTERNATE_GIANTSLAYER
from planner.rules.hero import Hero
from planner.rules.omissions import Omission, using, when


def _may_hate_ring(hero: Hero) -> bool:
    return hero.race in ("elf", "vampire") and bool(hero.in_slot(Slot.RING))


class Accuracy(AccuracyRules):
    version = "UnNetHack 6.0.15 (commit 24dce727), with its default options."
    left_out = (
        *AccuracyRules.left_out,
        ALTERNATE_GIANTSLAYER,
        Omission(
            "The optional conducts and modes of play.",
            *OF_THE_BODY,
            conditions={"optional mode": "the optional conducts and modes"},
        ),
        Omission(
            "The Convict's ball and chain.",
            FigureKind.LOAD,
            FigureKind.VOLLEY,
            FigureKind.CAST,
            found=using(lambda piece: piece.name.endswith("iron ball")),
            conditions={"punished": "the ball and chain"},
        ),
        Omission(
            "What a ring is made of in your game, which an elf or a vampire may hate.",
            FigureKind.HP_REGENERATION,
            found=when(_may_hate_ring, "what your ring is made of"),
        ),
        Omission("Which name each kind of dragon has in your game.", FigureKind.SLEEP),
    )
