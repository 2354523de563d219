"""What the figures for dNetHack rest on, and what they leave out."""

from planner.rules.accuracy import MISSING, Figure, Omission, borrowed
from planner.rules.games.nethack_3_4 import accuracy as nethack_3_4


class Accuracy(nethack_3_4.Accuracy):
    version = "dNetHack 3.25.0, as on dNAO (commit 2e97378b)."
    evidence = nethack_3_4.Accuracy.evidence | {
        Figure.SPELL_EFFECT: MISSING,
        Figure.HP_REGENERATION: MISSING,
        Figure.WAND_BREAKING: borrowed("NetHack 3.6.7"),
    }
    left_out = (
        *nethack_3_4.Accuracy.left_out,
        Omission("Bound spirits, which change the casting stat, skills, AC and MC.", Figure.FAIL, Figure.AC, Figure.MC),
        Omission(
            "Insight, madnesses, glyphs, parasites, mutations, Words, upgrades, fighting forms and object properties.",
            Figure.ATTRIBUTES,
            Figure.AC,
            Figure.FAIL,
            Figure.CAST,
        ),
        Omission(
            "Maintained spells, songs, two-weapon combat, descendants, and most artifacts' own effects.",
            Figure.FAIL,
            Figure.AC,
            Figure.PW_REGENERATION,
        ),
        Omission(
            "Damage reduction (DR), spell damage, HP regeneration, and the HP lost on becoming Weak at Str 3.",
            Figure.SPELL_EFFECT,
            Figure.HP_REGENERATION,
            Figure.CAST,
        ),
    )
