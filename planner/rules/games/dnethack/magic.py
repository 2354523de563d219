"""Fail and casting in dNetHack (spell.c, percent_success, base_casting_stat and spellhunger)."""

from collections.abc import Hashable
from fractions import Fraction

from planner.catalog.records import Slot, Spell
from planner.rules.arithmetic import div
from planner.rules.casting import AfterStep, Attempt, CastContext
from planner.rules.failure import FailureRules
from planner.rules.games.dnethack.body import in_straitjacket, is_band, size_above_medium
from planner.rules.games.nethack_3_4 import magic as nethack_3_4
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import Tally

_FACELESS_ROBES = {"white faceless robe": -1, "black faceless robe": -2, "smoky violet faceless robe": -4}
_HOLY_AIDS = ("bell", "Bell of Opening", "effigy", "khakkhara")
# In thirds of the role's suit figure.
_SCHOOL_AIDS = {
    "quarterstaff": (2, ("attack",)),
    "athame": (1, ("attack", "enchantment")),
    "shepherd's crook": (2, ("enchantment",)),
    "crystal ball": (2, ("divination",)),
}


def _is_wand(piece: Piece) -> bool:
    return piece.name.startswith("wand of ") or piece.name.rpartition(" ")[2] == "wand"


def casting_stat(hero: Hero) -> str:
    if hero.race == "incantifier":
        return "int"
    return hero.casting.stat or ("int" if hero.attribute("wis") > hero.attribute("int") else "wis")


def casts_by_charisma(hero: Hero) -> bool:
    return hero.casting.stat == "cha" and hero.race != "incantifier"


class Failure(FailureRules):
    light_shield = "buckler"
    lucky_weapon: str | None = "Luck Blade"

    def stat(self, hero: Hero, spell: Spell) -> str:
        return "cha" if hero.role == "Troubadour" and spell.school == "enchantment" else casting_stat(hero)

    def blocks(self, hero: Hero, piece: Piece, spell: Spell | None = None) -> bool:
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
            return div(suit, 2) if is_band(piece.item) else suit if piece.name == "orcish helm" else 2 * suit
        return 2 if by_charisma else self.metal_penalties.get(slot, 2)

    def piece_penalty(self, hero: Hero, piece: Piece, spell: Spell, tally: Tally) -> None:
        casting, name = hero.casting, piece.name
        if self.blocks(hero, piece):
            tally.add(f"{piece.label}: metallic", self._metal_penalty(hero, piece))
        if piece.slot == Slot.GLOVES and hero.role == "Monk" and piece.material.hard:
            tally.add(f"{piece.label}: hard gloves on a Monk", 6)
        elif piece.slot == Slot.SHIELD and not casts_by_charisma(hero):
            tally.add(f"{piece.label}: any shield", casting.shield)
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

    def _aid_thirds(self, hero: Hero, spell: Spell) -> list[int]:
        held, healer = hero.wielded, hero.role == "Healer"
        thirds, schools = _SCHOOL_AIDS.get(held.name, (0, ()))
        aids = [thirds] if spell.school in schools else []
        heals = held.name == "scalpel" or held.artifact.name == "The Staff of Aesculapius"
        if heals and (healer or spell.school == "healing"):
            aids.append(2)
        devout = healer or hero.profile.priestly or (hero.role == "Monk" and held.name == "khakkhara")
        if held.name in _HOLY_AIDS and (devout or spell.school in ("clerical", "healing")):
            aids.append(2)
        if _is_wand(held) and hero.profile.wizardly:
            aids.append(1)
        return aids

    def is_magical_by_nature(self, hero: Hero) -> bool:
        return hero.race == "incantifier"

    def hero_penalty(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        held, suit = hero.wielded, hero.casting.suit
        if held:
            artifact = held.artifact.name
            if (
                artifact in ("The Tentacle Rod", "The Garnet Rod")
                or (artifact == "The Magic Mirror of Merlin" and hero.role == "Knight")
                or held.name in (hero.profile.start.favoured_weapons or ())
            ):
                tally.add(f"wielded {held.label}", -suit)
            doubled = 2 if artifact or held.name == "Bell of Opening" else 1
            for thirds in self._aid_thirds(hero, spell):
                tally.add(f"wielded {held.label}: a casting aid", -div(suit * thirds * doubled, 3))
        if self.is_magical_by_nature(hero):
            tally.add("magical by nature", max(-3 * suit, hero.casting.special_bonus))

    def spell_penalty(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        super().spell_penalty(hero, spell, tally)
        race = hero.profile.race

        def is_related(special: str | None) -> bool:
            """Whether the special spell's book would teach this one to this hero."""
            book = hero.catalog.spells[special] if special else None
            return book is not None and book.related == spell.name and bool(hero.rules.books.also_teaches(hero, book))

        if is_related(hero.casting.special):
            tally.add("related to the role's special spell", hero.casting.special_bonus)
        if spell.name == race.special or is_related(race.special):
            tally.add("the race's special spell, or one related to it", race.special_bonus)

    def shield_weight_limit(self, hero: Hero) -> int:
        return super().shield_weight_limit(hero) * max(1, size_above_medium(hero) + 1)

    def heavy_shield(self, hero: Hero, shield: Piece) -> str | None:
        if casts_by_charisma(hero):
            return None
        return f"{shield.label} is metallic" if self.blocks(hero, shield) else super().heavy_shield(hero, shield)

    def adjust_fail(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        if "null magic" in hero.in_slot(Slot.AMULET).grants:
            tally.become(hero.in_slot(Slot.AMULET).label, 100)
        elif not casts_by_charisma(hero) and hero.rules.gear.hands_tied(hero):
            tally.become("no hand is free", 100)
        elif hero.wielded.artifact.name == self.lucky_weapon:
            tally.become("the Luck Blade: Fail × Fail / 100", tally.value**2 // 100)

    def skills_read(self, hero: Hero, spell: Spell) -> set[str]:
        books = [hero.catalog.spells[name] for name in (hero.casting.special, hero.profile.race.special) if name]
        return {spell.school, *(book.school for book in books if book.related == spell.name)}

    def attributes_read(self, hero: Hero, spell: Spell) -> set[str]:
        return super().attributes_read(hero, spell) | (set() if hero.casting.stat else {"int", "wis"})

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
        if piece.slot == Slot.AMULET and "null magic" in piece.grants:
            traits.append("null magic")
        return traits


class Casting(nethack_3_4.OldCasting):
    def _hunger_scale(self, hero: Hero) -> Fraction:
        extra_size = size_above_medium(hero)
        return Fraction(extra_size + 1) if extra_size >= 0 else Fraction(1, 1 - extra_size)

    def backfire(self, cast: CastContext, attempt: Attempt) -> AfterStep:
        hero = cast.hero
        specials = (hero.casting.special, hero.profile.race.special)
        by_heart = hero.role == "Wizard" and hero.level >= 14 and cast.spell.name in specials
        return attempt if by_heart else super().backfire(cast, attempt)

    def lives_on_pw(self, hero: Hero) -> bool:
        return hero.race == "incantifier"

    def has_nutrition(self, hero: Hero) -> bool:
        return not self.lives_on_pw(hero)

    def too_hungry(self, hero: Hero, nutrition: int) -> bool:
        return nutrition <= 10 * self._hunger_scale(hero)

    def hunger(self, hero: Hero, spell: Spell, cost: int) -> int:
        intelligence = hero.attribute("int") - (0 if hero.profile.wizardly else 10)
        if spell.name == self.free_spell or intelligence >= 20:
            return 0
        scale = self._hunger_scale(hero)
        return (
            2
            * cost
            // (4 if intelligence >= 16 else 2 if intelligence == 15 else 1)
            * scale.numerator
            // scale.denominator
        )

    def price_key(self, hero: Hero, spell: Spell) -> Hashable:
        return super().price_key(hero, spell), hero.profile.eats, hero.profile.size

    def refuse_low_strength(self, cast: CastContext, attempt: Attempt) -> AfterStep:
        return attempt if casts_by_charisma(cast.hero) else super().refuse_low_strength(cast, attempt)

    def refuse_no_free_hand(self, cast: CastContext, attempt: Attempt) -> AfterStep:
        return attempt if casts_by_charisma(cast.hero) else super().refuse_no_free_hand(cast, attempt)
