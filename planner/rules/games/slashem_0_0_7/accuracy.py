"""What the figures for SLASH'EM rest on, and what they leave out."""

from planner.rules.accuracy import FigureKind
from planner.rules.games.nethack_3_4 import accuracy as nethack_3_4
from planner.rules.gear import TWO_WEAPONS
from planner.rules.hero import Hero
from planner.rules.omissions import Omission, when


def _may_need_saving(hero: Hero) -> bool:
    """Only a hero who may be short of Pw is asked to cast from health."""
    if not hero.wears("amulet of life saving"):
        return False
    return any(hero.rules.casting.price(hero, spell).needs[1] > hero.build.pw for spell in hero.catalog.spells.values())


class Accuracy(nethack_3_4.Accuracy):
    version = "SLASH'EM 0.0.7E7F3, the upstream release (commit f428e1cc)."
    left_out = (
        *nethack_3_4.Accuracy.left_out,
        Omission(
            "Invulnerability, and life saving when a cast from health would kill you.",
            FigureKind.CAST,
            found=when(_may_need_saving, "the amulet of life saving"),
            conditions={"invulnerable": "being invulnerable"},
        ),
        Omission("A Monk's chained blitz.", FigureKind.CAST, FigureKind.PW_REGENERATION),
        Omission("Sigils near walls, or at a monster that is far off or not in line.", FigureKind.SPELL_EFFECT),
        Omission(
            "Firing two launchers at once.", FigureKind.VOLLEY, conditions={TWO_WEAPONS: "firing two launchers at once"}
        ),
    )
