"""What several unrelated games leave out."""

from planner.rules.accuracy import OF_THE_BODY, FigureKind
from planner.rules.hero import Hero
from planner.rules.omissions import Omission, in_use, named, unread_properties, using_artifacts, when


def hated_materials(by_race: dict[str, str]) -> Omission:
    def found(hero: Hero) -> list[str]:
        hated = [piece for piece in in_use(hero) if piece.material.name == by_race.get(hero.race)]
        return [f"harm from touching {named(piece)}" for piece in hated]

    return Omission("Harm from touching a hated material.", FigureKind.HP_REGENERATION, found=found)


def unread_item_properties(text: str) -> Omission:
    return Omission(text, *OF_THE_BODY, found=unread_properties)


SHAMBLESTICK = Omission(
    "Shamblestick, whose powers are drawn afresh in every game.", *OF_THE_BODY, found=using_artifacts("Shamblestick")
)
ALTERNATE_GIANTSLAYER = Omission(
    "Giantslayer as the alternate weapon, whose Str was only read from the source.",
    FigureKind.ATTRIBUTES,
    FigureKind.VOLLEY,
    FigureKind.LOAD,
    found=when(lambda hero: hero.alternate.artifact.name == "Giantslayer", "Giantslayer as the alternate weapon"),
)
