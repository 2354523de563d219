"""SporkHack 0.7.0, against NetHack 3.4.3."""

from collections.abc import Hashable

from planner.catalog.records import Spell
from planner.character.scales import EXPERT
from planner.rules.games import nethack_3_4
from planner.rules.games.nethack_3_6 import BorrowedRecovery
from planner.rules.games.shared import (
    PARTIAL_RESISTANCE,
    UNCHECKED_MISHAPS,
    CavemanReadsBadly,
    CavemanSlings,
    LevelAidsAim,
    SchoolStaves,
    SlingOfGiants,
)
from planner.rules.gear import GearRules
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.recovery import Regeneration
from planner.rules.working import Tally


class Gear(GearRules):
    reads_alternate = True

    def has_condition(self, hero: Hero, condition: str) -> bool:
        if condition in ("confused", "stunned") and hero.suit.name.startswith("yellow dragon"):
            return False
        return super().has_condition(hero, condition)


class Failure(SchoolStaves):
    knight_school = "clerical"

    def robe_bonus(self, hero: Hero) -> int:
        return hero.casting.suit // 2

    def adjust_success(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        super().adjust_success(hero, spell, tally)
        most = 90 - 10 * spell.level
        if hero.role == "Wizard" and hero.suit and tally.value > most:
            tally.become(f"{hero.suit.label}: a Wizard in any suit has at most {most}", most)

    def traits(self, hero: Hero, piece: Piece) -> list[Hashable]:
        return super().traits(hero, piece) + (["suit"] if hero.role == "Wizard" and piece.slot == "suit" else [])


class Casting(nethack_3_4.Casting):
    free_spell = "obtain food"


class Books(CavemanReadsBadly, nethack_3_4.Books):
    notes = (UNCHECKED_MISHAPS,)


class Multishot(CavemanSlings, nethack_3_4.Multishot):
    pass


class Sleep(LevelAidsAim):
    skill_aims = (-4, 0, 4, 8)
    notes = (*LevelAidsAim.notes, PARTIAL_RESISTANCE)


class Light(nethack_3_4.Light):
    notes = (
        "Light blinds. Each awake monster with a clear line to you, at any distance, is blinded 1 time in 4, "
        "for d20 turns. That angers a peaceful one and abuses a pet.",
    )


class Recovery(BorrowedRecovery):
    def pw(self, hero: Hero) -> Regeneration:
        regeneration = super().pw(hero)
        if "energy regeneration" not in hero.properties:
            return regeneration
        every = (25 - hero.level) * 2 // 6 if hero.role == "Wizard" else (30 - hero.level) * 3 // 6
        return Regeneration(max(every, 1), regeneration.gain)


class Effects(nethack_3_4.BorrowedEffects):
    by_skill = nethack_3_4.Effects.by_skill | {
        "obtain food": "From Basic it also makes a food ration; from Skilled it warns of one dangerous meal.",
        "magic missile": "It has XL / 4 + 1 dice, or XL / 3 + 1 at Expert.",
    }

    def ray_dice(self, hero: Hero, spell: Spell) -> int:
        if spell.name == "magic missile":
            return hero.level // (3 if hero.rank(spell.school) >= EXPERT else 4) + 1
        return super().ray_dice(hero, spell)


RULES = nethack_3_4.VARIANT.but(
    *(Gear, SlingOfGiants, Failure, Casting, nethack_3_4.PercentMemory, Books, Multishot),
    *(Sleep, Light, Recovery, Effects),
    relative="nethack-3.4",
    source="SporkHack 0.7.0 (commit 4ed114fc).",
    left_out=(*nethack_3_4.RULES.left_out, "Partial resistances, and the shambling horror of your game."),
)
