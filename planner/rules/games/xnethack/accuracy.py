"""What the figures for xNetHack rest on, and what they leave out."""

import re

from planner.rules.accuracy import OF_CASTING, OF_RESTING, FigureKind
from planner.rules.games.nethack_5_0 import accuracy as nethack_5_0
from planner.rules.games.shared.accuracy import hated_materials
from planner.rules.hero import Hero
from planner.rules.omissions import Omission, when

_UNIDENTIFIED = re.compile(r"\b(?:wand|spellbook)(?: called .*)?$")


def _unidentified_in_hand(hero: Hero) -> list[str]:
    held = hero.wielded
    return [f"what the unidentified {held.label} in your hand is"] if _UNIDENTIFIED.search(held.name) else []


class Accuracy(nethack_5_0.Accuracy):
    version = "xNetHack 9.1.0 (commit 3dd346ca, February 2026)."
    left_out = (
        *nethack_5_0.Accuracy.left_out,
        Omission(
            "The archfiends, who hamper you from when you first pick up the Amulet until each is killed or bribed.",
            *OF_CASTING,
            *OF_RESTING,
            FigureKind.WRITING,
            FigureKind.BLOWS,
            FigureKind.LOAD,
            found=when(lambda hero: hero.has("amulet"), "the hampering of any archfiend who is left"),
            conditions={"hampered": "an archfiend's hampering"},
        ),
        Omission(
            "An unidentified wand or book in the hand, which helps if it is a wand of nothing or the spell's own book.",
            *OF_CASTING,
            found=_unidentified_in_hand,
        ),
        Omission(
            "The plain form of fireball and cone of cold, which you can still choose from Skilled.",
            FigureKind.CAST,
            FigureKind.SPELL_EFFECT,
        ),
        hated_materials({"elf": "iron"}),
        Omission(
            "Geryon on his own level, and the further harm of a monster's iron weapon to an elf.", FigureKind.BLOWS
        ),
        Omission("The book that looks dusty in your game.", FigureKind.READING),
    )
