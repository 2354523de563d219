"""UnNetHack 6.0.15: NetHack 3.4.3 with some of 3.6's rules."""

from collections.abc import Hashable

from planner.catalog.records import Spell
from planner.character.scales import BASIC
from planner.rules.failure import FailureRules
from planner.rules.games import nethack_3_4, nethack_3_6
from planner.rules.games.shared import LONGBOW, AsksBeforeReading, HeavyCrossbow, SlingOfGiants
from planner.rules.gear import GearRules
from planner.rules.hero import Hero
from planner.rules.light import LightRules
from planner.rules.memory import MemoryRules
from planner.rules.multishot import Shot, Throw
from planner.rules.piece import Piece
from planner.rules.skills import SkillRules
from planner.rules.working import Spread, Tally


class Gear(GearRules):
    reads_alternate = True


class Armour(nethack_3_4.Armour):
    def hero_ac(self, hero: Hero, tally: Tally) -> None:
        if hero.role == "Monk" and hero.has("confused") and not hero.suit:
            tally.add("a confused Monk with no suit", -1)

    def traits(self, hero: Hero, piece: Piece) -> list[Hashable]:
        return ["suit"] if hero.role == "Monk" and piece.slot == "suit" else []


class Failure(FailureRules):
    def special_spell(self, hero: Hero) -> str | None:
        return None

    def piece_penalty(self, hero: Hero, piece: Piece, spell: Spell, tally: Tally) -> None:
        super().piece_penalty(hero, piece, spell, tally)
        if piece.name == "tinfoil hat":
            tally.add("tinfoil hat: screens the mind", 4)

    def counts_as_shield(self, hero: Hero, shield: Piece) -> bool:
        return not (hero.role == "Archeologist" and shield.artifact.name == "Itlachiayaque")


class Casting(nethack_3_4.OldCasting):
    backfire_drains = True


class Memory(MemoryRules):
    learned = 20_000
    warnings = nethack_3_4.Memory.warnings


class Books(AsksBeforeReading, nethack_3_4.Books):
    wizard_writing_odds = 5


class Multishot(HeavyCrossbow):
    notes = (
        HeavyCrossbow.notes[0],
        "Stones go singly without a sling. Arrows and bolts volley even by hand.",
    )

    def why_unfit(self, throw: Throw) -> str | None:
        return None if throw.is_ammo and throw.skill != "sling" else super().why_unfit(throw)

    def further_bonuses(self, shot: Shot, shots: Spread) -> None:
        shots.add(LONGBOW, shot.skill == "bow" and shot.launcher.artifact.name == LONGBOW)
        self.slow_crossbow(shot, shots)

    def roll(self, shot: Shot, shots: Spread) -> None:
        super().roll(shot, shots)
        shots.roll("a second roll from 1 to that")


class Light(LightRules):
    cursed_wand_explodes = 30


class Skills(SkillRules):
    practice = (0, 100, 200, 400, 800, 1600)

    def practice_per_cast(self, spell: Spell, rank: int) -> int:
        return spell.level * (4 if rank <= BASIC else 2)


RULES = nethack_3_6.VARIANT.but(
    *(Gear, SlingOfGiants, Armour, Failure, Casting, Memory, Books),
    *(Multishot, Light, Skills, nethack_3_4.BorrowedEffects),
    relative="nethack-3.6",
    source="UnNetHack 6.0.15 (commit 24dce727), with its default options.",
    left_out=(
        *nethack_3_6.RULES.left_out,
        "The Convict's ball and chain, and which name each kind of dragon has in your game.",
    ),
)
