"""What the figures for SpliceHack rest on, and what they leave out."""

from planner.rules.accuracy import OF_THE_BODY, AccuracyRules, FigureKind
from planner.rules.games.shared.accuracy import SHAMBLESTICK, hated_materials
from planner.rules.omissions import Omission


class Accuracy(AccuracyRules):
    version = "SpliceHack 1.2.0, the last beta (commit 8d70ade6, September 2022)."
    left_out = (
        *AccuracyRules.left_out,
        Omission(
            "Levels in a second role, and the role skills other than blood magic and wild magic.",
            *OF_THE_BODY,
            FigureKind.SKILL_SLOTS,
            FigureKind.GROWTH,
            conditions={"second role": "levels in a second role", "role skills": "the other role skills"},
        ),
        Omission(
            "A spell that wild magic changes, or that blood magic raises in skill.",
            FigureKind.SPELL_EFFECT,
            found=lambda hero: [
                f"what {name} does to a spell" for name in ("wild magic", "blood magic") if hero.rank(name)
            ],
        ),
        Omission(
            "Encyclopedias, a Cartomancer's cards, and monsters with a template.", FigureKind.READING, FigureKind.SLEEP
        ),
        Omission("The later harm from the gas that poison blast may leave.", FigureKind.SPELL_EFFECT),
        Omission("Taming in the black market, which always fails.", FigureKind.SPELL_EFFECT),
        SHAMBLESTICK,
        hated_materials({"elf": "iron", "drow": "iron", "vampire": "silver", "infernal": "silver"}),
    )
