"""What the figures for SlashTHEM rest on, and what they leave out."""

from planner.rules.accuracy import OF_RESTING, OF_THE_BODY, FigureKind
from planner.rules.games.slashem_0_0_7 import accuracy as slashem_0_0_7
from planner.rules.hero import Hero
from planner.rules.omissions import Omission, having, using, when

_HUNGRY_PW = 150


def _is_starving_incantifier(hero: Hero) -> bool:
    if hero.race != "incantifier":
        return False
    return hero.build.pw <= _HUNGRY_PW or hero.rules.attributes.base(hero, "str") == 3


class Accuracy(slashem_0_0_7.Accuracy):
    version = "SlashTHEM 0.9.7 (commit d828e641, January 2023), without its optional modes."
    left_out = (
        *slashem_0_0_7.Accuracy.left_out,
        Omission("Songs and the musicalize skill.", FigureKind.SKILL_SLOTS),
        Omission(
            "The optional modes of play.", *OF_THE_BODY, conditions={"optional mode": "the optional modes of play"}
        ),
        Omission(
            "The shield block technique.", FigureKind.BLOWS, conditions={"shield block": "the shield block technique"}
        ),
        Omission(
            "The 2 AC that The Burned Moth Relay gives from the pack.",
            FigureKind.AC,
            FigureKind.BLOWS,
            found=having("The Burned Moth Relay"),
        ),
        Omission(
            "Gauntlets of power that were enchanted while worn.",
            FigureKind.ATTRIBUTES,
            FigureKind.LOAD,
            found=using(
                lambda piece: piece.name == "gauntlets of power" and piece.enchantment, "the enchantment of {}"
            ),
        ),
        Omission(
            "What hunger does to an incantifier who is low on Pw or at Str 3.",
            FigureKind.CAST,
            *OF_RESTING,
            found=when(_is_starving_incantifier, "an incantifier's fainting and weakness"),
        ),
        Omission("Acorns as sling ammunition.", FigureKind.VOLLEY, missiles=("acorn",)),
    )
