"""What the figures for notdNetHack rest on, and what they leave out."""

from planner.catalog.records import Slot
from planner.rules.accuracy import OF_CASTING, OF_DEFENCE, OF_THE_BODY, FigureKind
from planner.rules.games.dnethack import accuracy as dnethack
from planner.rules.hero import Hero
from planner.rules.omissions import Omission, any_of, named, using, when

_GAIN_TRAITS = ("tiefling", "dark fey'ri", "aasimar", "dokkimar")


def _weapons_in_doubt(hero: Hero) -> list[str]:
    held = hero.wielded
    things = [f"any upgrades of {named(held)}"] if held.name == "pest glaive" else []
    if held.cursed and held.weapon.skill == "spear":
        things.append(f"the point of {named(held)}, which may stop it welding")
    if held.cursed and held.weapon.name and hero.race == "treant":
        things.append(f"whether {named(held)} takes a treant both hands")
    return things


class Accuracy(dnethack.Accuracy):
    version = "notdNetHack 2026.5.15 (commit b8ea7b1e)."
    left_out = (
        *dnethack.Accuracy.left_out,
        Omission("Tattoos.", *OF_THE_BODY, conditions={"tattoos": "tattoos"}),
        Omission(
            "The traits that tieflings, aasimar and their kin gain, and a seraph's eyes.",
            *OF_CASTING,
            *OF_DEFENCE,
            FigureKind.REDUCTION,
            found=when(lambda hero: hero.race in _GAIN_TRAITS, "the traits that your race gains"),
        ),
        Omission(
            "Power armor that is switched on, and the powers that silverknight armour copies.",
            *OF_THE_BODY,
            FigureKind.REDUCTION,
            found=any_of(
                using(lambda piece: piece.name == "power armor", "{} while it is switched on"),
                using(
                    lambda piece: piece.name.startswith("silverknight") and piece.slot != Slot.HELD,
                    "any powers copied into {}",
                ),
            ),
        ),
        Omission(
            "A pest glaive's upgrades, spear points, and which weapons take a treant both hands.",
            *OF_CASTING,
            found=_weapons_in_doubt,
        ),
        Omission(
            "Clockwork bodies of mithril, the snow cloud form, and armour altered to bare the shoulders or to fit "
            "horns.",
            *OF_THE_BODY,
            FigureKind.REDUCTION,
            conditions={
                "mithril body": "a clockwork body of mithril",
                "snow cloud": "the snow cloud form",
                "altered armour": "altered armour",
            },
        ),
        Omission(
            "A Monk's chi healing, and a salamander's healing in lava.",
            FigureKind.HP_REGENERATION,
            conditions={"chi healing": "chi healing", "in lava": "healing in lava"},
        ),
    )
