"""Cost and casting in xNetHack (spell.c, percent_success, energy_cost and spelleffects_check)."""

from collections.abc import Hashable

from planner.catalog.names import fold
from planner.catalog.records import Slot, Spell
from planner.character.scales import EXPERT, SKILL_LEVELS
from planner.rules.casting import AfterStep, Attempt, CastContext, refused
from planner.rules.failure import CANNOT_CAST, MenuColumn
from planner.rules.games.nethack_5_0 import magic as nethack_5_0
from planner.rules.games.xnethack.body import WAND_OF_NOTHING
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import SILENT, Operation, Tally, Working


def _book_of(spell: Spell) -> str:
    return f"spellbook of {spell.name}"


def _wields(hero: Hero, name: str | None) -> bool:
    held = hero.wielded
    return bool(held) and not held.weapon.name and fold(held.name) == name


class Failure(nethack_5_0.Failure):
    menu_column = MenuColumn.COST
    column_title = "Cost"
    unit = " Pw"
    can_fail = False
    can_bar = True
    metal_penalties = {Slot.SUIT: 50, Slot.HELM: 20, Slot.GLOVES: 35, Slot.BOOTS: 10, Slot.SHIELD: 15}

    def best_possible(self, hero: Hero, spell: Spell) -> int:
        return 5 * spell.level

    def own_aids(self, spell: Spell) -> tuple[str, ...]:
        return (spell.wand, _book_of(spell)) if spell.wand else (_book_of(spell),)

    def fail_or_cost(self, hero: Hero, spell: Spell, working: Working = SILENT) -> int:
        success, least = self.success(hero, spell, working), self.best_possible(hero, spell)
        if not success:
            return CANNOT_CAST
        tally = working.tally("Cost", f"5 Pw × level {spell.level}", least)
        tally.become("× 100 / Success", least * 100 // success)
        if _wields(hero, _book_of(spell)):
            tally.become("wielding its book halves the cost", (tally.value + 1) // 2)
            tally.hold(least, None)
        return tally.value

    def success(self, hero: Hero, spell: Spell, working: Working = SILENT) -> int:
        penalty, intelligence = self.penalty(hero, spell, working), hero.attribute("int")
        tally = working.tally("Success", f"your role's base, as {hero.role}", hero.casting.base)
        tally.add(f"Int {intelligence} × 5", 5 * intelligence)
        tally.add(f"XL {hero.level} × 5", 5 * hero.level)
        tally.add(f"a level {spell.level} spell", -25 * spell.level)
        tally.add("the armour penalty", -penalty)
        if _wields(hero, spell.wand):
            tally.add(f"wielded {spell.wand}", 30)
        rank = min(hero.rank(spell.school), EXPERT)
        if rank or hero.cap(spell.school) is not None:
            skill, ceiling = SKILL_LEVELS[rank].title(), 40 + 20 * rank
        else:
            skill, ceiling = "Restricted", 30
        if tally.value > ceiling:
            tally.become(f"{skill} in {spell.school} caps it at {ceiling}", ceiling, Operation.LIMIT)
        tally.hold(0, None)
        if not tally.value:
            tally.remark("at Success 0 the spell cannot be cast")
        return tally.value

    def penalty(self, hero: Hero, spell: Spell, working: Working) -> int:
        tally = working.tally("Armour penalty", "with nothing on", 0)
        for piece in hero.armour:
            self.piece_penalty(hero, piece, spell, tally)
        if hero.cloak.name == "robe":
            tally.become(f"halved by the {hero.cloak.label}", (tally.value + 1) // 2)
        elif self._wields_a_focus(hero):
            tally.become(f"halved by the wielded {hero.wielded.label}", (tally.value + 1) // 2)
        return tally.value

    def _wields_a_focus(self, hero: Hero) -> bool:
        return hero.wielded.name in ("quarterstaff", WAND_OF_NOTHING)

    def piece_penalty(self, hero: Hero, piece: Piece, spell: Spell, tally: Tally) -> None:
        if piece.slot == Slot.SHIELD:
            if (hero.role, piece.artifact.name) == ("Archeologist", "Itlachiayaque"):
                return
            tally.add(f"{piece.label}: {'a bulky' if piece.row.bulky else 'any'} shield", 30 if piece.row.bulky else 15)
        if piece.slot in self.metal_penalties and self.blocks(hero, piece, spell):
            tally.add(f"{piece.label}: metallic", self.metal_penalties[piece.slot])

    def heavy_shield(self, hero: Hero, shield: Piece) -> str | None:
        return None

    def weapon_terms(self, hero: Hero, spell: Spell) -> tuple[int, int]:
        return self.penalty(hero, spell, SILENT), 0

    def traits(self, hero: Hero, piece: Piece) -> list[Hashable]:
        return ["robe"] if piece.name == "robe" else []


class Casting(nethack_5_0.Casting):
    notes = (
        "A spell never fails by chance. A low Success raises its cost, and at 0 it is uncastable.",
        "Wielding a spell's own wand, once identified, adds 30 to its Success. Wielding its book halves its cost.",
    )

    def cost(self, hero: Hero, spell: Spell) -> int:
        return hero.rules.failure.fail_or_cost(hero, spell)

    def amulet_die(self, hero: Hero, spell: Spell) -> int:
        return super().amulet_die(hero, spell) if hero.rules.failure.can_be_cast(hero, spell) else 0

    def success_chance(self, hero: Hero, spell: Spell) -> float:
        return float(hero.rules.failure.can_be_cast(hero, spell))

    def backfire_die(self, cast: CastContext, attempt: Attempt) -> int:
        return 5 * cast.spell.level

    def too_hungry(self, hero: Hero, nutrition: int) -> bool:
        return self.hunger_relief(hero) < 17 and super().too_hungry(hero, nutrition)

    def refuse_low_pw(self, cast: CastContext, attempt: Attempt) -> AfterStep:
        if attempt.cost == CANNOT_CAST:
            return refused(attempt, "it is too hard at any Pw")
        return super().refuse_low_pw(cast, attempt)
