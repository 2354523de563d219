"""The chance that a spell fails (spell.c, percent_success)."""

from collections.abc import Hashable, Sequence
from enum import StrEnum
from math import isqrt

from planner.catalog.records import Slot, Spell
from planner.character.scales import SKILL_LEVELS
from planner.rules.arithmetic import div
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import SILENT, Tally, Working

# The cost of a spell that cannot be cast at all. It is above every real cost and any hero's Pw, so that searches and
# sorting need no special case. It is never shown: see `fail_text` in reports, and `fail_or_cost_answer` in query.
CANNOT_CAST = 987_654_321


class MenuColumn(StrEnum):
    """What a game's spell menu shows, which a player wants low. The value is its key in `query`."""

    FAIL = "fail"
    COST = "cost"


class FailureRules:
    menu_column = MenuColumn.FAIL
    # How that column is written. Logic reads `menu_column` or `can_fail`, and never these.
    column_title = "Fail"
    unit = "%"
    can_fail = True
    can_bar = False  # Whether a cost can be CANNOT_CAST.
    penalty_limits: tuple[int | None, int | None] = (None, 20)
    metal_penalties = {Slot.HELM: 4, Slot.GLOVES: 6, Slot.BOOTS: 2}
    metal_exempt: tuple[str, ...] = ("helm of brilliance",)
    # The school in which metal does not hinder a Knight.
    knight_school: str | None = None
    light_shield = "small shield"

    def fail_or_cost(self, hero: Hero, spell: Spell, working: Working = SILENT) -> int:
        return self.fail(hero, spell, working)

    def best_possible(self, hero: Hero, spell: Spell) -> int:
        """The Fail or cost below which nothing can bring this spell."""
        return 0

    def can_be_cast(self, hero: Hero, spell: Spell) -> bool:
        return not self.can_bar or self.fail_or_cost(hero, spell) != CANNOT_CAST

    def own_aids(self, spell: Spell) -> tuple[str, ...]:
        """Things outside the weapon table that help this one spell when they are wielded."""
        return ()

    def fail(self, hero: Hero, spell: Spell, working: Working = SILENT) -> int:
        fail = 100 - self.success(hero, spell, working)
        tally = working.tally("Fail", "100 − Success", fail)
        self.adjust_fail(hero, spell, tally)
        return tally.value

    def success(self, hero: Hero, spell: Spell, working: Working = SILENT) -> int:
        penalty = self.penalty(hero, spell, working)
        chance = self.chance(hero, spell, working)
        value = div(chance * (20 - penalty), 15) - penalty
        tally = working.tally("Success", "Chance × (20 − Penalty) / 15 − Penalty", value)
        self.adjust_success(hero, spell, tally)
        tally.hold(0, 100)
        self.overrule_success(hero, spell, tally)
        return tally.value

    def adjust_success(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        pass

    def overrule_success(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        pass

    def adjust_fail(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        pass

    # The penalty

    def penalty(self, hero: Hero, spell: Spell, working: Working) -> int:
        tally = working.tally("Penalty", f"your role's base, as {hero.role}", hero.casting.base)
        for piece in hero.armour:
            self.piece_penalty(hero, piece, spell, tally)
        self.hero_penalty(hero, spell, tally)
        self.spell_penalty(hero, spell, tally)
        self.limit_penalty(hero, tally)
        return tally.value

    def piece_penalty(self, hero: Hero, piece: Piece, spell: Spell, tally: Tally) -> None:
        slot = piece.slot
        if slot == Slot.SUIT:
            self.suit_penalty(hero, piece, spell, tally)
        elif slot == Slot.CLOAK:
            self.cloak_penalty(hero, piece, spell, tally)
        elif slot == Slot.SHIELD:
            if self.counts_as_shield(hero, piece):
                tally.add(f"{piece.label}: every shield hinders casting", hero.casting.shield)
        elif slot in self.metal_penalties and self.blocks(hero, piece, spell):
            tally.add(f"{piece.label}: metallic", self.metal_penalties[slot])

    def blocks(self, hero: Hero, piece: Piece, spell: Spell) -> bool:
        if not piece.material.metallic or piece.name in self.metal_exempt:
            return False
        return not (hero.role == "Knight" and spell.school == self.knight_school)

    def suit_penalty(self, hero: Hero, suit: Piece, spell: Spell, tally: Tally) -> None:
        if self.blocks(hero, suit, spell):
            if hero.cloak.name == "robe":
                tally.add(f"{suit.label}: metallic, but the robe halves its penalty", div(hero.casting.suit, 2))
            else:
                tally.add(f"{suit.label}: metallic", hero.casting.suit)

    def cloak_penalty(self, hero: Hero, cloak: Piece, spell: Spell, tally: Tally) -> None:
        if cloak.name == "robe" and not self.blocks(hero, hero.suit, spell):
            tally.add(cloak.label, -self.robe_bonus(hero))

    def robe_bonus(self, hero: Hero) -> int:
        return hero.casting.suit

    def counts_as_shield(self, hero: Hero, shield: Piece) -> bool:
        return True

    def hero_penalty(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        """What is wielded, and anything else that is no one piece of armour's doing."""

    def special_spell(self, hero: Hero) -> str | None:
        return hero.casting.special

    def spell_penalty(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        if spell.name == self.special_spell(hero):
            tally.add("your role's special spell", hero.casting.special_bonus)
        if spell.emergency:
            tally.add("your role's modifier for healing and other emergency spells", hero.casting.healing)

    def limit_penalty(self, hero: Hero, tally: Tally) -> None:
        tally.hold(*self.penalty_limits)

    # The chance

    def stat(self, hero: Hero, spell: Spell) -> str:
        return hero.casting.stat or "int"

    def difficulty(self, hero: Hero, spell: Spell, working: Working) -> int:
        rank = hero.rank(spell.school)
        tally = working.tally("Difficulty", f"a level {spell.level} spell", 4 * (spell.level - 1) - 1)
        if rank:
            tally.add(f"{SKILL_LEVELS[rank].title()} in {spell.school}", -6 * rank)
        tally.add(f"XL {hero.level} / 3", -(hero.level // 3))
        return tally.value

    def chance(self, hero: Hero, spell: Spell, working: Working) -> int:
        difficulty, stat = self.difficulty(hero, spell, working), self.stat(hero, spell)
        score = hero.attribute(stat)
        tally = working.tally("Chance", f"{stat.capitalize()} {score} × 11 / 2", 11 * score // 2)
        if difficulty > 0:
            tally.add("a hard spell: √(900 × Difficulty + 2000)", -isqrt(900 * difficulty + 2000))
        else:
            ease = 15 * -difficulty // spell.level
            tally.add("an easy spell: 15 × −Difficulty / level, up to 20", min(ease, 20))
        self.adjust_chance(hero, spell, tally)
        tally.hold(0, 120)
        if hero.shield and (test := self.heavy_shield(hero, hero.shield)):
            share = 2 if spell.name == self.special_spell(hero) else 4
            tally.become(f"heavy shield, ÷ {share}: {test}", tally.value // share)
        return tally.value

    def adjust_chance(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        pass

    def shield_weight_limit(self, hero: Hero) -> int:
        return hero.catalog.wearables[self.light_shield].weight

    def heavy_shield(self, hero: Hero, shield: Piece) -> str | None:
        """The test by which a shield cuts the chance, if it does."""
        limit = self.shield_weight_limit(hero)
        if shield.weight > limit and self.counts_as_shield(hero, shield):
            return f"{shield.label} weighs {shield.weight}, more than a {self.light_shield}'s {limit}"
        return None

    # What the outfit search needs to know of these rules. See advice/outfits/parts.py.

    def skills_read(self, hero: Hero, spell: Spell) -> set[str]:
        """Those whose rank can change the spell's Fail or cost. The search for an order of skills relies on it."""
        return {spell.school}

    def attributes_read(self, hero: Hero, spell: Spell) -> set[str]:
        return {self.stat(hero, spell)}

    def burdens(self, hero: Hero, piece: Piece, spells: Sequence[Spell]) -> list[int]:
        """Numbers that add up over an outfit's pieces, and of which less is never worse."""
        tallies = [Tally(0) for _ in spells]
        for spell, tally in zip(spells, tallies, strict=True):
            self.piece_penalty(hero, piece, spell, tally)
        return [tally.value for tally in tallies]

    def weapon_terms(self, hero: Hero, spell: Spell) -> tuple[int, int]:
        """The steps that read the weapon: a quick way to tell that one does not help. An artifact may act elsewhere."""
        penalty, success = SILENT.tally("", "", 0), SILENT.tally("", "", 0)
        self.hero_penalty(hero, spell, penalty)
        self.adjust_success(hero, spell, success)
        return penalty.value, success.value

    def traits(self, hero: Hero, piece: Piece) -> list[Hashable]:
        """What the piece does to Fail or cost beyond its `burdens`."""
        if piece.slot == Slot.SHIELD:
            return ["heavy shield"] if self.heavy_shield(hero, piece) else []
        if piece.slot == Slot.SUIT:
            return ["metal suit"] if piece.material.metallic else []
        return ["robe"] if piece.name == "robe" else []
