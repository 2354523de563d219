"""What the figures for Hack'EM rest on, and what they leave out."""

from planner.rules.accuracy import FigureKind
from planner.rules.games.evilhack import accuracy as evilhack
from planner.rules.games.shared.accuracy import SHAMBLESTICK
from planner.rules.omissions import Omission, any_of, having, using


class Accuracy(evilhack.Accuracy):
    version = "Hack'EM 1.3.0 (commit cebe2f36, February 2025)."
    left_out = (
        *evilhack.Accuracy.left_out,
        Omission(
            "Techniques other than blood magic, missile flurry and Reinforce memory, such as ice armor.",
            FigureKind.AC,
            FigureKind.BLOWS,
            conditions={"ice armor": "the ice armor technique"},
        ),
        Omission(
            "Firearm jams, and Windrider.",
            FigureKind.VOLLEY,
            found=any_of(
                using(lambda piece: (piece.weapon.skill or "").startswith("firearm"), "jams of {}"), having("Windrider")
            ),
        ),
        Omission(
            "Lit lightsabers.",
            FigureKind.AC,
            FigureKind.BLOWS,
            found=using(lambda piece: "lightsaber" in piece.name, "{} while it is lit"),
        ),
        Omission(
            "The Mystic Eyes, which double the damage of rays and beams.",
            FigureKind.SPELL_EFFECT,
            found=having("Mystic Eyes"),
        ),
        Omission(
            "Taming in the black market, which always fails, and on the Astral Plane, which fails 2 times in 3.",
            FigureKind.SPELL_EFFECT,
        ),
        SHAMBLESTICK,
    )
