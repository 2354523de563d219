"""Fail and casting in FIQHack (spell.c, percent_success, spellcost and spelleffects)."""

from collections.abc import Hashable

from msgspec.structs import replace

from planner.catalog.records import Slot, Spell
from planner.character.scales import EXPERT, SKILL_LEVELS
from planner.rules.casting import AfterStep, Attempt, CastContext, CastingRules, CastResult, CastStep, refused
from planner.rules.failure import FailureRules, MenuColumn
from planner.rules.games.fiqhack.body import is_brilliant
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import SILENT, Operation, Tally, Working


class Failure(FailureRules):
    menu_column = MenuColumn.COST
    column_title = "Cost"
    unit = " Pw"
    can_fail = False
    metal_penalties = {Slot.SUIT: 50, Slot.HELM: 20, Slot.GLOVES: 35, Slot.BOOTS: 10, Slot.SHIELD: 15}

    def best_possible(self, hero: Hero, spell: Spell) -> int:
        return 5 * spell.level * (2 if hero.has("amulet") else 1)

    def fail_or_cost(self, hero: Hero, spell: Spell, working: Working = SILENT) -> int:
        success = self.success(hero, spell, working)
        tally = working.tally("Cost", f"5 Pw × level {spell.level}", 5 * spell.level)
        tally.become("the Amulet doubles it", self.best_possible(hero, spell))
        if success:
            tally.become("× 100 / Success", tally.value * 100 // success)
        else:
            tally.become("at Success 0, it costs 200 times as much", tally.value * 200)
        return tally.value

    def weapon_terms(self, hero: Hero, spell: Spell) -> tuple[int, int]:
        return self.success(hero, spell), 0

    def success(self, hero: Hero, spell: Spell, working: Working = SILENT) -> int:
        intelligence = hero.attribute("int")
        tally = working.tally("Success", f"your role's base, as {hero.role}", hero.casting.base)
        tally.add(f"XL {hero.level} × 5", 5 * hero.level)
        tally.add(f"Int {intelligence} × 5", 5 * intelligence)
        if hero.wielded.name == "quarterstaff" or hero.cloak.name == "robe":
            tally.add(
                "a robe or quarterstaff counts as 5 more Int, up to Int 20", 5 * min(max(20 - intelligence, 0), 5)
            )
        tally.add(f"a level {spell.level} spell", -25 * spell.level)
        for piece in hero.armour:
            for label, amount in self._hindrances(piece):
                tally.add(f"{piece.label}: {label}", -amount)
        rank = min(hero.rank(spell.school), EXPERT)
        cap = 40 + 20 * rank
        if tally.value > cap:
            tally.become(f"{SKILL_LEVELS[rank].title()} in {spell.school} caps it at {cap}", cap, Operation.LIMIT)
        tally.hold(0, None)
        return tally.value

    def _hindrances(self, piece: Piece) -> list[tuple[str, int]]:
        if is_brilliant(piece):
            return []
        rows = [
            ("every shield hinders casting", 15 if piece.slot == Slot.SHIELD else 0),
            ("a bulky piece hinders casting", 15 if piece.row.bulky else 0),
            ("metallic", self.metal_penalties.get(piece.slot, 0) if piece.material.metallic else 0),
        ]
        return [row for row in rows if row[1]]

    def piece_penalty(self, hero: Hero, piece: Piece, spell: Spell, tally: Tally) -> None:
        for label, amount in self._hindrances(piece):
            tally.add(label, amount)

    def heavy_shield(self, hero: Hero, shield: Piece) -> str | None:
        return None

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

    def refusal_steps(self) -> list[CastStep]:
        return [
            self.refuse_low_strength,
            self.backfire,
            self.refuse_hungry,
            self.refuse_no_free_hand,
            self.refuse_overtaxed,
            self.refuse_cancelled,
        ]

    def cost(self, hero: Hero, spell: Spell) -> int:
        return hero.rules.failure.fail_or_cost(hero, spell)

    def amulet_die(self, hero: Hero, spell: Spell) -> int:
        return 0

    def success_chance(self, hero: Hero, spell: Spell) -> float:
        return 1.0

    def hunger_relief(self, hero: Hero) -> int:
        return 0

    def refuse_cancelled(self, cast: CastContext, attempt: Attempt) -> AfterStep:
        return (
            refused(attempt, "you are cancelled", "your cancellation ends") if cast.hero.has("cancelled") else attempt
        )

    def fail(self, cast: CastContext, attempt: Attempt) -> Attempt:
        return replace(attempt, result=CastResult.FAILED)
