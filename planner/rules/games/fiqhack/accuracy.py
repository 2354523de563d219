"""What the figures for FIQHack rest on, and what they leave out."""

from planner.rules.accuracy import OF_THE_BODY, FigureKind, borrowed
from planner.rules.games.nethack_3_4 import accuracy as nethack_3_4
from planner.rules.games.shared.accuracy import unread_item_properties
from planner.rules.omissions import Omission


class Accuracy(nethack_3_4.Accuracy):
    version = "FIQHack 4.3.1 (commit 2a810aa6), with its default options."
    evidence = nethack_3_4.Accuracy.evidence | {
        FigureKind.WAND_BREAKING: borrowed("NetHack 3.6.7"),
    }
    left_out = (
        *nethack_3_4.Accuracy.left_out,
        unread_item_properties("Object properties other than brilliance, carrying and power."),
        Omission(
            "Maintained spells, and their upkeep.",
            FigureKind.PW_REGENERATION,
            FigureKind.CAST,
            FigureKind.AC,
            conditions={"maintained spell": "maintained spells"},
        ),
        Omission("The easy mode.", *OF_THE_BODY, conditions={"easy mode": "the easy mode"}),
    )
