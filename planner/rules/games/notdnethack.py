"""notdNetHack 2026.5.15, against dNetHack 3.25.0."""

from planner.catalog.records import Spell
from planner.rules.arithmetic import banded
from planner.rules.games import dnethack
from planner.rules.games.dnethack import body, learning, magic, volleys, wands
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import Spread, Tally


def _is_treant(hero: Hero, species: str) -> bool:
    return hero.race == "treant" and hero.build.species == species


class Gear(body.Gear):
    def curses_stick(self, hero: Hero) -> bool:
        return not _is_treant(hero, "willow") and super().curses_stick(hero)

    def welded(self, hero: Hero) -> bool:
        return hero.race != "silverfish" and super().welded(hero)


class Armour(body.Armour):
    def body_points(self, hero: Hero) -> int:
        if hero.race in ("aasimar", "dokkimar"):
            return banded(hero.level, ((1, 1), (7, 2), (21, 3)))
        return {"treant": 3, "etherealoid": hero.level}.get(hero.race) or super().body_points(hero)

    def raise_cancellation(self, hero: Hero, tally: Tally) -> None:
        super().raise_cancellation(hero, tally)
        if _is_treant(hero, "yew"):
            tally.become("a yew treant", 3)


class Failure(magic.Failure):
    def is_magical_by_nature(self, hero: Hero) -> bool:
        return _is_treant(hero, "elder") or super().is_magical_by_nature(hero)

    def blocks(self, hero: Hero, piece: Piece, spell: Spell | None = None) -> bool:
        return not (hero.race == "silverknight" and piece.material.name == "silver") and super().blocks(hero, piece)


class Multishot(volleys.Multishot):
    def settle(self, bow: str, shots: Spread, sure: dict[str, bool]) -> None:
        if bow in volleys.GREAT_BOWS:
            shots.remark(f"{bow} fires them all, with no roll")
        else:
            super().settle(bow, shots, sure)


class MonsterMultishot(volleys.MonsterMultishot):
    terms = Multishot()


class Light(wands.Light):
    dark_races = ("drow", "drider", "dark fey'ri", "dokkimar")
    notes = (
        "The spell of a drow, drider, dark fey'ri or dokkimar makes darkness instead.",
        *wands.Light.notes[1:],
    )


class Recovery(magic.Recovery):
    race_bonuses = magic.Recovery.race_bonuses | {"leprechaun": 45, "dark fey'ri": 3, "dokkimar": 3}


class Skills(learning.Skills):
    quick_learners = (*learning.Skills.quick_learners, "silverknight")


RULES = dnethack.RULES.but(
    *(Gear, Armour, Failure, Multishot, MonsterMultishot, Light, Recovery),
    Skills,
    relative="dnethack",
    source="notdNetHack 2026.5.15 (commit b8ea7b1e).",
    left_out=(
        *dnethack.RULES.left_out,
        "Tattoos, racial traits, power armor that is switched on, and which weapons take a treant both hands.",
    ),
)
