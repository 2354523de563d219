"""Fail in dNetHack (spell.c, percent_success; spell.h, metal_blocks_spellcasting)."""

from collections.abc import Hashable

from planner.catalog.records import Slot, Spell
from planner.rules.arithmetic import div
from planner.rules.failure import FailureRules
from planner.rules.games.dnethack.aids import aid_thirds, favours_every_spell, makes_certain, spells_made_certain
from planner.rules.games.dnethack.gear import in_straitjacket, is_band, size_above_medium
from planner.rules.games.dnethack.skills import ARCANE_ARCHER
from planner.rules.games.dnethack.spirits import (
    casting_stat,
    casts_by_charisma,
    holds_mercurial,
    soul_lens,
    stat_choice,
)
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import Tally

_FACELESS_ROBES = {"white faceless robe": -1, "black faceless robe": -2, "smoky violet faceless robe": -4}
_MONKS_GLOVES = ("Premium Heart", "Godhands")
_MADE_FOR_THE_SPELL = -200
_PIOUS = 20  # As an alignment record.


class Failure(FailureRules):
    light_shield = "buckler"
    lucky_weapon: str | None = "Luck Blade"
    unblocking_properties = frozenset({"brilliance", "casting", "blasting"})
    spoon_spells: tuple[str, ...] = ("dig", "teleport away", "stone to flesh")

    def stat(self, hero: Hero, spell: Spell) -> str:
        return "cha" if hero.role == "Troubadour" and spell.school == "enchantment" else casting_stat(hero)

    def blocks(self, hero: Hero, piece: Piece, spell: Spell | None = None) -> bool:
        if piece.properties and not piece.properties.isdisjoint(self.unblocking_properties):
            return False
        if piece.artifact.name == "The Platinum Dragon Plate":
            return True
        if not piece.material.metallic or piece.name == "helm of brilliance" or piece.name.startswith("imperial elven"):
            return False
        return not (piece.name == "helm of telepathy" and casts_by_charisma(hero))

    def _metal_penalty(self, hero: Hero, piece: Piece) -> int:
        suit, by_charisma, slot = hero.casting.suit, casts_by_charisma(hero), piece.slot
        if slot in (Slot.SUIT, Slot.SHIRT) and piece.row.covers_chest:
            return 6 if by_charisma else suit
        if slot in (Slot.SHIELD, Slot.BELT) or (hero.role == "Monk" and slot in (Slot.HELM, Slot.GLOVES, Slot.BOOTS)):
            return 0
        if slot == Slot.HELM and by_charisma:
            if piece.row.faceless:
                return 4 * suit
            return div(suit, 2) if is_band(piece) else suit if piece.name == "orcish helm" else 2 * suit
        return 2 if by_charisma else self.metal_penalties.get(slot, 2)

    def piece_penalty(self, hero: Hero, piece: Piece, spell: Spell, tally: Tally) -> None:
        casting, name = hero.casting, piece.name
        if self.blocks(hero, piece):
            tally.add(f"{piece.label}: metallic", self._metal_penalty(hero, piece))
        if piece.slot == Slot.GLOVES and hero.role == "Monk" and piece.material.hard:
            tally.add(f"{piece.label}: hard gloves on a Monk", 0 if piece.artifact.name in _MONKS_GLOVES else 6)
        elif piece.slot == Slot.SHIELD and not casts_by_charisma(hero):
            tally.add(f"{piece.label}: every shield hinders casting", casting.shield)
        elif name == "robe":
            doubled, halved = 2 if piece.artifact.name else 1, 2 if self.blocks(hero, hero.suit) else 1
            tally.add(piece.label, -div(casting.suit * doubled, halved))
        elif name in _FACELESS_ROBES:
            tally.add(piece.label, _FACELESS_ROBES[name])
        elif name == "healer uniform" and spell.emergency:
            tally.add("healer uniform, for an emergency spell", casting.healing)
        mitre = piece.artifact.name == "The Mitre of Holiness" and (hero.role == "Priest" or spell.school == "clerical")
        if mitre or name == "droven chain mail":
            tally.add(piece.label, -casting.suit)

    def is_magical_by_nature(self, hero: Hero) -> bool:
        return hero.race == "incantifier"

    def hero_penalty(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        suit = hero.casting.suit
        if hero.wielded:
            self._weapon_penalty(hero, spell, tally)
        if self.is_magical_by_nature(hero):
            tally.add("your race is magical by nature", max(-3 * suit, hero.casting.special_bonus))
        if hero.has_bound("Paimon"):
            tally.add("Paimon is bound", -suit)
        if hero.artifacts:
            self._carried_penalty(hero, spell, tally)
        if lens := soul_lens(hero):
            self._lens_penalty(hero, lens, tally)
        for piece in (*hero.worn, hero.wielded):
            if (piece.item.artifact or piece.properties) and makes_certain(piece, spell):
                tally.add(f"{piece.label}: made for this spell", _MADE_FOR_THE_SPELL)
                break

    def weapon_terms(self, hero: Hero, spell: Spell) -> tuple[int, int]:
        """Only what a weapon bears on, since the picker asks this of 500 weapons for each school."""
        penalty, success = Tally(0), Tally(0)
        if held := hero.wielded:
            self._weapon_penalty(hero, spell, penalty)
        if hero.artifacts:
            self._carried_penalty(hero, spell, penalty)
        if (held.item.artifact or held.properties) and makes_certain(held, spell):
            penalty.add("", _MADE_FOR_THE_SPELL)
        self.adjust_success(hero, spell, success)
        return penalty.value, success.value

    def _carried_penalty(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        if hero.carries("The Black Crystal"):
            tally.add("you carry The Black Crystal", -hero.casting.suit)
        if spell.name in self.spoon_spells and hero.carries("The Iron Spoon of Liberation"):
            tally.add("you carry The Iron Spoon of Liberation", -hero.casting.suit)

    def _weapon_penalty(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        held, suit = hero.wielded, hero.casting.suit
        if favours_every_spell(hero):
            tally.add(f"wielded {held.label}", -suit)
        for thirds in aid_thirds(hero, spell):
            tally.add(f"wielded {held.label}: it helps with this spell", -div(suit * thirds, 3))
        if holds_mercurial(hero):
            tally.add(f"wielded {held.label}: it is mercurial", -20)
        if held.artifact.name == "The Death-Spear of Keptolo" and spell.school == "attack":
            who = (hero.profile.alignment, hero.profile.gender, hero.race, hero.role)
            if who == ("neutral", "male", "drow", "Nobleman") and hero.build.alignment_record >= _PIOUS:
                tally.add(f"wielded {held.label}: it serves a pious follower of Keptolo", -suit)

    def _lens_penalty(self, hero: Hero, lens: Piece, tally: Tally) -> None:
        suit, record = hero.casting.suit, hero.build.alignment_record
        if casts_by_charisma(hero) or hero.race == "elf":
            amount = suit
        elif hero.role == "Monk":
            amount = suit if lens.artifact.name == "The Eye of the Overworld" else div(suit, 2)
        else:
            return
        if lens.cursed or record < 0:
            tally.add(f"{lens.label}: {'cursed' if lens.cursed else 'you have strayed from your god'}", amount)
        elif record >= _PIOUS:
            tally.add(f"{lens.label}: you are pious", -amount)

    def spell_penalty(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        super().spell_penalty(hero, spell, tally)
        race = hero.profile.race

        def is_related(special: str | None) -> bool:
            """Whether the special spell's book would teach this one to this hero."""
            book = hero.catalog.spells[special] if special else None
            return book is not None and book.related == spell.name and bool(hero.rules.books.also_teaches(hero, book))

        if is_related(hero.casting.special):
            tally.add("your role's special spell, or one related to it", hero.casting.special_bonus)
        if spell.name == race.special or is_related(race.special):
            tally.add("your race's special spell, or one related to it", race.special_bonus)

    def shield_weight_limit(self, hero: Hero) -> int:
        return super().shield_weight_limit(hero) * max(1, size_above_medium(hero) + 1)

    def heavy_shield(self, hero: Hero, shield: Piece) -> str | None:
        if casts_by_charisma(hero):
            return None
        return f"{shield.label} is metallic" if self.blocks(hero, shield) else super().heavy_shield(hero, shield)

    def adjust_fail(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        if nulling := next((piece for piece in hero.worn if "null magic" in piece.grants), None):
            tally.become(nulling.label, 100)
        elif not casts_by_charisma(hero) and hero.rules.gear.hands_tied(hero):
            tally.become("you have no hand free to cast with", 100)
        elif hero.wielded.artifact.name == self.lucky_weapon:
            tally.become("the Luck Blade lowers it to Fail × Fail / 100", tally.value**2 // 100)

    def skills_read(self, hero: Hero, spell: Spell) -> set[str]:
        books = [hero.catalog.spells[name] for name in (hero.casting.special, hero.profile.race.special) if name]
        return {spell.school, *(book.school for book in books if book.related == spell.name)}

    def attributes_read(self, hero: Hero, spell: Spell) -> set[str]:
        return super().attributes_read(hero, spell) | set(stat_choice(hero).among)

    def traits(self, hero: Hero, piece: Piece) -> list[Hashable]:
        traits: list[Hashable] = []
        if piece.slot == Slot.SUIT and self.blocks(hero, piece):
            traits.append("metal suit")
        if piece.name == "robe":
            traits.append(("robe", bool(piece.artifact.name)))
        if piece.slot == Slot.SHIELD and self.heavy_shield(hero, piece):
            traits.append("heavy shield")
        if in_straitjacket(piece) or (piece.slot == Slot.SHIELD and piece.cursed and hero.rules.gear.welded(hero)):
            traits.append("tied hands")
        if "null magic" in piece.grants:
            traits.append("null magic")
        if piece.artifact.name == ARCANE_ARCHER:
            traits.append(ARCANE_ARCHER)
        return [*traits, *spells_made_certain(piece)]
