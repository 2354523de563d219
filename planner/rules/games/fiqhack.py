"""FIQHack 4.3.1, by way of NetHack 4. Spells never fail: the old failure rate raises their cost."""

from collections.abc import Hashable

from msgspec.structs import replace

from planner.catalog.records import Spell
from planner.character.plan import Book
from planner.character.scales import EXPERT, SKILL_LEVELS, STRENGTH_25
from planner.rules.attributes import AttributeRules
from planner.rules.books import KNOWN, Reading, Study
from planner.rules.casting import FAILED, Attempt, Cast, CastingRules, Next, Step, refused
from planner.rules.chance import Distribution, certain
from planner.rules.failure import FailureRules
from planner.rules.games import nethack_3_4, nethack_4
from planner.rules.games.nethack_3_6 import BorrowedRecovery
from planner.rules.games.shared import StaffLeavesHandFree
from planner.rules.gear import GearRules
from planner.rules.hero import Hero
from planner.rules.multishot import Shot
from planner.rules.piece import Piece
from planner.rules.recovery import Regeneration, steady
from planner.rules.working import LIMIT, SILENT, Spread, Tally, Working


def _brilliant(piece: Piece) -> bool:
    return piece.name == "helm of brilliance" or "brilliance" in piece.item.properties


class Gear(StaffLeavesHandFree):
    item_keys = ("properties",)
    properties = ("brilliance", "power")
    conditions = GearRules.conditions | {"cancelled": "A cancelled hero cannot cast."}


class Attributes(AttributeRules):
    exceptional_strength = False

    def before_items(self, hero: Hero, name: str, tally: Tally) -> None:
        if name == "str" and tally.value > 18:
            tally.value = max(tally.value - 100, 18)

    def boost(self, hero: Hero, piece: Piece, name: str) -> int:
        return piece.enchantment if name in ("int", "wis") and _brilliant(piece) else super().boost(hero, piece, name)

    def after_items(self, hero: Hero, name: str, tally: Tally) -> None:
        # Rings add on a plain scale from 3 to 25; the other rules expect the long one.
        if name == "str" and tally.value > 18:
            tally.value += 100

    def setting(self, piece: Piece, name: str) -> int | None:
        mighty = "power" in piece.item.properties and piece.slot not in ("ring", "amulet")
        return STRENGTH_25 if name == "str" and mighty else super().setting(piece, name)


class Failure(FailureRules):
    headline = "Cost"
    unit = " Pw"
    can_fail = False
    metal_penalties = {"suit": 50, "helm": 20, "gloves": 35, "boots": 10, "shield": 15}

    def best_figure(self, hero: Hero, spell: Spell) -> int:
        return 5 * spell.level * (2 if hero.has("amulet") else 1)

    def figure(self, hero: Hero, spell: Spell, working: Working = SILENT) -> int:
        success = self.success(hero, spell, working)
        tally = working.tally("Cost", f"5 Pw × level {spell.level}", 5 * spell.level)
        tally.become("the Amulet doubles it", self.best_figure(hero, spell))
        if success:
            tally.become("× 100 / Success", tally.value * 100 // success)
        else:
            tally.become("× 200, as Success is 0", tally.value * 200)
        return tally.value

    def success(self, hero: Hero, spell: Spell, working: Working = SILENT) -> int:
        intelligence = hero.attribute("int")
        tally = working.tally("Success", f"{hero.role} base", hero.casting.base)
        tally.add(f"XL {hero.level} × 5", 5 * hero.level)
        tally.add(f"Int {intelligence} × 5", 5 * intelligence)
        if hero.wielded.name == "quarterstaff" or hero.cloak.name == "robe":
            tally.add("a robe or quarterstaff: 5 more Int, up to 20", 5 * min(max(20 - intelligence, 0), 5))
        tally.add(f"a level {spell.level} spell", -25 * spell.level)
        for piece in hero.armour:
            for label, amount in self._hindrances(piece):
                tally.add(f"{piece.label}: {label}", -amount)
        rank = min(hero.rank(spell.school), EXPERT)
        cap = 40 + 20 * rank
        if tally.value > cap:
            tally.become(f"{SKILL_LEVELS[rank].title()} in {spell.school} caps it at {cap}", cap, LIMIT)
        tally.hold(0, None)
        return tally.value

    def _hindrances(self, piece: Piece) -> list[tuple[str, int]]:
        if _brilliant(piece):
            return []
        rows = [
            ("any shield", 15 * (piece.slot == "shield")),
            ("bulky", 15 * piece.row.bulky),
            ("metallic", self.metal_penalties.get(piece.slot, 0) * piece.material.metallic),
        ]
        return [row for row in rows if row[1]]

    def piece_penalty(self, hero: Hero, piece: Piece, spell: Spell, tally: Tally) -> None:
        for label, amount in self._hindrances(piece):
            tally.add(label, amount)

    def traits(self, hero: Hero, piece: Piece) -> list[Hashable]:
        return ["robe"] if piece.name == "robe" else []


class Casting(CastingRules):
    free_spell = None
    spell_for_the_weak = None
    notes = (
        "Light, protection, speed monster and a few others can be maintained. The upkeep comes out of Pw "
        "regeneration, and is not in these figures.",
        "Monsters cast your spells, by the same cost rule.",
    )

    def gates(self) -> list[Step]:
        return [
            self.refuse_feeble,
            self.backfire,
            self.refuse_hungry,
            self.refuse_tied,
            self.refuse_cancelled,
        ]

    def cost(self, hero: Hero, spell: Spell) -> int:
        return hero.rules.failure.figure(hero, spell)

    def amulet_die(self, hero: Hero, spell: Spell) -> int:
        return 0

    def success_chance(self, hero: Hero, spell: Spell) -> float:
        return 1.0

    def hunger_relief(self, hero: Hero) -> int:
        return 0

    def refuse_cancelled(self, cast: Cast, attempt: Attempt) -> Next:
        return refused(attempt, "you are cancelled") if cast.hero.has("cancelled") else attempt

    def fail(self, cast: Cast, attempt: Attempt) -> Attempt:
        return replace(attempt, result=FAILED)


class Memory(nethack_4.Memory):
    start = learned = 60_000
    can_last_for_ever = True
    notes = ("Crowning teaches the role's special spell for ever. Reading its book afterwards undoes that.",)


class Books(nethack_4.Books):
    fades_at = None
    notes = ("A book is used up when it teaches.",)

    def finish(self, study: Study, delay: int) -> Reading:
        reading = super().finish(study, delay)
        return replace(reading, destroyed=reading.result != KNOWN)

    def readings_left(self, book: Book) -> int:
        return 0 if book.times_read else 1

    def starting_book(self, hero: Hero, spell: Spell) -> Book | None:
        return None

    def writing_chance(self, hero: Hero, spell: Spell) -> float | None:
        return (hero.level + (20 if hero.role == "Priest" else 0)) / 50


class Multishot(nethack_3_4.Multishot):
    def further_bonuses(self, shot: Shot, shots: Spread) -> None:
        shots.add("an artifact launcher", shot.launched and bool(shot.launcher.artifact.name))


class Sleep(nethack_4.Sleep):
    self_zap = "Zapping yourself rolls the same dice, with no roll to resist."

    def wand_dice(self, power: int) -> int:
        return 3 if power == 1 else 6

    def wand_strength(self, hero: Hero) -> Distribution[int]:
        return certain((5, 10, 20, 30)[min(hero.rank("wands"), EXPERT)] if "wands" in hero.caps else 1)


class Recovery(BorrowedRecovery):
    def pw(self, hero: Hero) -> Regeneration:
        wisdom = hero.attribute("wis")
        points = 4 * hero.level + (2 * wisdom if wisdom > 3 else 0) + 33 * (hero.role == "Wizard")
        return steady(points + 100 * ("energy regeneration" in hero.properties), 100)


class Effects(nethack_3_4.BorrowedEffects):
    by_skill = (
        nethack_3_4.Effects.by_skill
        | dict.fromkeys(("identify", "summoning", "cancellation"), "Its effect grows with each rank of skill.")
        | {
            "magic missile": "It has XL / 5, 4, 3 or 2, plus 1, dice from Unskilled to Expert.",
            "protection": "It gives nothing under a suit. It wears off half as fast at Expert.",
            "summon nasty": "From Skilled it can be aimed.",
            "cause fear": "From Skilled it has the blessed effect.",
        }
    )

    def protection_totals(self, hero: Hero) -> list[int] | None:
        return None if hero.suit else super().protection_totals(hero)

    def ray_dice(self, hero: Hero, spell: Spell) -> int:
        if spell.name == "magic missile" and spell.school in hero.caps:
            return hero.level // (5 - min(hero.rank(spell.school), EXPERT)) + 1
        return super().ray_dice(hero, spell)


RULES = nethack_3_4.VARIANT.but(
    *(Gear, Attributes, Failure, Casting, Memory, Books, Multishot),
    *(Sleep, nethack_4.Light, Recovery, nethack_4.Skills, Effects),
    relative="nethack-3.4",
    source="FIQHack 4.3.1 (commit 2a810aa6), with its default options.",
    left_out=(
        *nethack_3_4.RULES.left_out,
        "Maintained spells, easy mode, and object properties other than brilliance and power.",
    ),
)
