"""What the figures for notnotdNetHack rest on, and what they leave out."""

from planner.catalog.records import Slot
from planner.rules.accuracy import OF_CASTING, OF_DEFENCE, FigureKind
from planner.rules.games.notdnethack import accuracy as notdnethack
from planner.rules.omissions import Omission, when


class Accuracy(notdnethack.Accuracy):
    version = "notnotdNetHack 2025.5.16 (commit c587408d)."
    left_out = (
        *notdnethack.Accuracy.left_out,
        Omission(
            "More than two rings.",
            FigureKind.ATTRIBUTES,
            *OF_CASTING,
            *OF_DEFENCE,
            found=when(
                lambda hero: sum(piece.slot == Slot.RING for piece in hero.worn) > 2, "wearing more than two rings"
            ),
        ),
    )
