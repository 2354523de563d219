"""Fail and casting in EvilHack (spell.c, percent_success, rejectcasting and spelleffects)."""

from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from planner.catalog.records import Slot, Spell
from planner.character.scales import SKILLED
from planner.rules.arithmetic import banded
from planner.rules.casting import AfterStep, Attempt, CastContext, CastingRules, CastResult, lose_health, refused
from planner.rules.games.evilhack.body import FIRST_CIRCLE
from planner.rules.games.shared.magic import SchoolStaves
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import Tally

PSIONIC_WAVE = "psionic wave"
_DEXTERITY_SUCCESS = ((3, -10), (7, -5), (10, 0), (16, 5), (19, 10), (21, 15), (24, 20))


class Failure(SchoolStaves):
    knight_school = "clerical"
    metal_exempt: tuple[str, ...] = ()
    # Roles that a suit hinders only from level 4.
    casters: tuple[str, ...] = ("Druid", "Healer", "Infidel", "Priest", "Wizard")

    def blocks(self, hero: Hero, piece: Piece, spell: Spell) -> bool:
        return piece.artifact.name != "Gauntlets of Purity" and super().blocks(hero, piece, spell)

    def counts_as_shield(self, hero: Hero, shield: Piece) -> bool:
        return shield.artifact.name != FIRST_CIRCLE

    def heavy_shield(self, hero: Hero, shield: Piece) -> str | None:
        if shield.material.metallic and not shield.row.bracers and self.counts_as_shield(hero, shield):
            return f"{shield.label} is metallic"
        return super().heavy_shield(hero, shield)

    def special_spell(self, hero: Hero) -> str | None:
        return None if hero.race == "draugr" else super().special_spell(hero)

    def _blessing_penalty(self, hero: Hero, piece: Piece) -> int:
        return {"blessed": 2, "cursed": -1}.get(piece.item.buc, 0) if hero.role == "Infidel" else 0

    def hero_penalty(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        if hero.role == "Infidel":
            penalty = sum(self._blessing_penalty(hero, piece) for piece in hero.armour)
            tally.add("an Infidel in blessed armour", max(penalty, 0))

    def staff_aids(self, staff: Piece, spell: Spell) -> bool:
        return staff.name == "ashwood staff" or super().staff_aids(staff, spell)

    def suit_hinders(self, hero: Hero, suit: Piece) -> bool:
        return suit.name not in ("", "crystal plate mail")

    def adjust_success(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        dex = hero.attribute("dex")
        tally.add(f"Dex {dex}", banded(dex, _DEXTERITY_SUCCESS))
        super().adjust_success(hero, spell, tally)
        if self.suit_hinders(hero, hero.suit):
            spared = 30 if hero.role in self.casters else 0
            tally.add(f"{hero.suit.label}: every suit hinders casting", min(spared - 10 * spell.level, 0))

    def overrule_success(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        if spell.name == PSIONIC_WAVE and hero.race == "illithid":
            tally.become("an illithid never fails at its own power", 100)
        if hero.role == "Druid" and any(piece.material.metallic for piece in hero.armour):
            tally.become("a Druid cannot cast in metal armour", 0)

    def attributes_read(self, hero: Hero, spell: Spell) -> set[str]:
        return {"dex", *super().attributes_read(hero, spell)}

    def burdens(self, hero: Hero, piece: Piece, spells: Sequence[Spell]) -> list[int]:
        return [*super().burdens(hero, piece, spells), self._blessing_penalty(hero, piece)]

    def traits(self, hero: Hero, piece: Piece) -> list[Hashable]:
        if hero.role == "Druid" and piece.material.metallic:
            return ["metal", *(["suit"] if piece.slot == Slot.SUIT else [])]
        hinders = piece.slot == Slot.SUIT and self.suit_hinders(hero, piece)
        return super().traits(hero, piece) + (["suit"] if hinders else [])


class InfidelCasting(CastingRules):
    backfire_drains = True

    def amulet_die(self, hero: Hero, spell: Spell) -> int:
        spared = spell.name == PSIONIC_WAVE or (hero.role == "Infidel" and hero.has("imbued"))
        return 0 if spared else super().amulet_die(hero, spell)

    def hp_rate(self, hero: Hero, spell: Spell) -> int:
        """HP paid for each Pw of a success; 0 for a hero who pays in Pw."""
        if hero.role != "Infidel" or spell.name == PSIONIC_WAVE:
            return 0
        if hero.has("amulet") or hero.has("imbued") or hero.wears("helm of opposite alignment"):
            return 0
        return {"healing": 6, "extra healing": 4, "critical healing": 3}.get(spell.name, 1)

    def price_key(self, hero: Hero, spell: Spell) -> Hashable:
        return super().price_key(hero, spell), self.hp_rate(hero, spell)

    def health_rule(self, hero: Hero, spell: Spell) -> str | None:
        if self.hp_rate(hero, spell):
            return "Without the Amulet, an Infidel must have the Pw but pays in HP. The game does not ask first."
        return None

    def succeed(self, cast: CastContext, attempt: Attempt) -> Attempt:
        if rate := self.hp_rate(cast.hero, cast.spell):
            return lose_health(replace(attempt, result=CastResult.CAST), rate * attempt.cost)
        return super().succeed(cast, attempt)

    def fail(self, cast: CastContext, attempt: Attempt) -> Attempt:
        if self.hp_rate(cast.hero, cast.spell):
            return lose_health(replace(attempt, result=CastResult.FAILED), attempt.cost // 2)
        return super().fail(cast, attempt)


class Casting(InfidelCasting):
    def cost(self, hero: Hero, spell: Spell) -> int:
        if spell.name == "force bolt" and hero.role == "Wizard":
            return 1 if hero.rank(spell.school) < SKILLED else min(hero.rank(spell.school), 3)
        return super().cost(hero, spell)

    def refuse_speechless(self, cast: CastContext, attempt: Attempt) -> AfterStep:
        if cast.hero.race == "draugr":
            return refused(attempt, "a draugr cannot chant")
        return super().refuse_speechless(cast, attempt)
