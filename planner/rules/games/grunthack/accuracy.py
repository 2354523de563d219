"""What the figures for GruntHack rest on, and what they leave out."""

from planner.rules.games.nethack_3_4 import accuracy as nethack_3_4
from planner.rules.games.shared.accuracy import unread_item_properties


class Accuracy(nethack_3_4.Accuracy):
    version = "GruntHack 0.3.0 (commit 6506191e)."
    left_out = (
        *nethack_3_4.Accuracy.left_out,
        unread_item_properties("Object properties other than brilliance, dexterity and power."),
    )
