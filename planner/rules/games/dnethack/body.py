"""Gear, attributes, AC and MC in dNetHack (do_wear.c, arm_ac_bonus and base_uac; worn.c, magic_negation)."""

from collections.abc import Hashable

from planner.catalog.item import Item
from planner.catalog.records import Material, Slot
from planner.character.items import SIZES
from planner.character.scales import ATTRIBUTES, EXPERT, SKILLED, STRENGTH_25
from planner.rules.arithmetic import div
from planner.rules.armour import ArmourRules
from planner.rules.attributes import AttributeRules
from planner.rules.gear import GearRules
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import Tally

_CRYSTAL = ("crystal plate mail", "crystal helm", "crystal boots", "crystal gauntlets", "crystal shield")
_DRESSES = ("plain dress", "noble's dress")
_UNUSUAL_MATERIALS = ("liquid", "wax", "none")


def size_above_medium(hero: Hero) -> int:
    return SIZES[hero.profile.size] - 2


def is_band(item: Item) -> bool:
    return item.appearance in ("band", "golden band")


def is_crystal(piece: Piece) -> bool:
    return piece.name in _CRYSTAL


def is_thin_half_dragon(hero: Hero) -> bool:
    return hero.role == "Madman" or (hero.role == "Nobleman" and hero.profile.gender == "female")


def bare_ac(hero: Hero) -> int:
    """The part of AC that owes nothing to armour, and which a touch meets."""
    armour = hero.rules.armour
    assert isinstance(armour, Armour)
    rings = sum(piece.enchantment for piece in hero.worn if piece.name == "ring of protection")
    return 10 - rings - armour.bare_points(hero) + (2 if hero.wears("victorian underwear") else 0)


def in_straitjacket(piece: Piece) -> bool:
    return piece.name == "straitjacket" and piece.cursed


class Gear(GearRules):
    item_keys = ("material", "appearance", "size")
    looks_with_effect = ("band", "visored helmet", "combat boots", "opera cloak", "padded gloves", "hiking boots")
    tools = ("bell", "Bell of Opening", "effigy", "crystal ball", "wand of light", "wand of sleep")

    def usual_material(self, item: Item, table_material: str | None) -> str | None:
        return "gold" if is_band(item) else table_material

    def weight(self, table_weight: int, material: Material, usual: Material, size: str) -> int:
        weight, steps = super().weight(table_weight, material, usual, size), SIZES[size]
        return weight * (steps - 1) if steps >= 2 else weight // (3 - steps)

    def choices(self, hero: Hero, piece: Piece, key: str) -> tuple[str, ...]:
        if key == "material" and (piece.slot == Slot.HELD or piece.slot in hero.catalog.armour_slots):
            return tuple(name for name in hero.catalog.materials if name not in _UNUSUAL_MATERIALS)
        if key == "size":
            return tuple(SIZES) if piece.slot == Slot.SHIELD else ()
        return super().choices(hero, piece, key)

    def further_choices(self, hero: Hero) -> dict[str, tuple[str, ...]]:
        # Gender also changes a drow's regeneration and a noble half-dragon's AC.
        genders = hero.profile.genders
        return ({"gender": genders} if len(genders) > 1 else {}) | super().further_choices(hero)

    def two_handed(self, hero: Hero, weapon: Piece) -> bool:
        return weapon.weapon.two_handed and hero.role != "Caveman"

    def curses_stick(self, hero: Hero) -> bool:
        return not hero.profile.weldproof

    def weapon_sticks(self, hero: Hero) -> bool:
        return hero.wielded.cursed and bool(hero.wielded.weapon.name) and self.curses_stick(hero)

    def hands_tied(self, hero: Hero) -> bool:
        return in_straitjacket(hero.suit) or super().hands_tied(hero)


class Attributes(AttributeRules):
    setters = AttributeRules.setters | {"belt of power": {"str": STRENGTH_25}, "belt of weakness": {"str": 3}}

    def shown(self, hero: Hero) -> tuple[str, ...]:
        return ATTRIBUTES

    def _dress_charisma(self, hero: Hero, piece: Piece) -> int:
        """The part of a dress's Cha that comes from its enchantment."""
        hidden = piece.name == "plain dress" and hero.suit.row.covers_chest
        return 0 if hidden else piece.row.adds["cha"][1] * piece.enchantment

    def boost(self, hero: Hero, piece: Piece, name: str) -> int:
        if name == "str":
            return super().boost(hero, piece, name)
        flat, per_point = piece.row.adds.get(name, (0, 0))
        if name != "cha":
            return flat + per_point * piece.enchantment
        if piece.name in _DRESSES:
            return flat
        if piece.name == "cornuthaum" and (hero.profile.wizardly or hero.race == "incantifier"):
            flat = 1
        if piece.item.appearance == "opera cloak" and hero.race == "vampire":
            flat += 1
        return flat + (per_point + is_band(piece.item)) * piece.enchantment

    def after_items(self, hero: Hero, name: str, tally: Tally) -> None:
        if hero.race == "orc" and name in ("str", "dex", "con"):
            tally.add("an orc grows with XL", hero.level // 3)
        if name == "cha":
            if hero.race == "yuki-onna":
                tally.become("a yuki-onna has at least 18", max(tally.value, 18))
            for piece in hero.armour:
                if piece.name in _DRESSES:
                    tally.add(f"{piece.label}'s enchantment", self._dress_charisma(hero, piece))

    def overrule(self, hero: Hero, name: str, tally: Tally) -> None:
        if name == "str" and hero.wears("belt of weakness") and hero.wears("gauntlets of power"):
            tally.become("gauntlets of power against a belt of weakness", 14)
        else:
            super().overrule(hero, name, tally)

    def traits(self, hero: Hero, piece: Piece, name: str) -> list[Hashable]:
        traits = super().traits(hero, piece, name)
        if name == "cha" and piece.name in _DRESSES and piece.enchantment:
            traits.append((piece.name, piece.enchantment))
        if name == "cha" and piece.slot == Slot.SUIT and piece.row.covers_chest:
            traits.append("covered chest")
        return traits


class Armour(ArmourRules):
    uncounted = "damage reduction (DR)"

    def _of_material(self, ac: int, piece: Piece) -> int:
        material, usual = piece.material, piece.usual
        if ac:
            return div(ac * material.defence + usual.defence // 2, usual.defence)
        flat = (material.flat_ac + 1) // 2 if material.hard and not usual.hard else material.flat_ac
        gained = max(0, flat - usual.flat_ac)
        return gained if piece.slot == Slot.SUIT else (gained + 1) // 2

    def _own_points(self, piece: Piece) -> int:
        look = piece.item.appearance
        magic = 2 if piece.name == "cloak of protection" else 0
        points = self._of_material(piece.row.ac - magic + (look == "visored helmet"), piece)
        points += magic + (look == "combat boots") - min(piece.item.erosion, points)
        if is_band(piece.item):
            points = div(points, 2)
        if piece.slot == Slot.BELT and piece.name != "kidney belt":
            return points
        halves = (2 if piece.slot == Slot.SHIELD else 1) * (2 if is_crystal(piece) else 1)
        return points + div(piece.enchantment * halves, 2)

    def points(self, hero: Hero, piece: Piece) -> int:
        points = self._own_points(piece)
        if piece.slot == Slot.SHIELD:
            return max(0, points + SIZES[piece.item.size or hero.profile.size] - SIZES[hero.profile.size])
        return points - 2 if piece.name == "victorian underwear" else points

    def piece_ac(self, hero: Hero, piece: Piece, tally: Tally) -> None:
        super().piece_ac(hero, piece, tally)
        if piece.slot == Slot.SHIELD:
            tally.add("shield skill", -self._shield_skill(hero, piece))
            if hero.wielded.weapon.skill in ("spear", "polearms", "trident", "lance"):
                tally.add(f"a shield with a {hero.wielded.name}", -2)

    def _shield_skill(self, hero: Hero, guard: Piece) -> int:
        extra_size = size_above_medium(hero)
        heavy = extra_size < 0 or guard.weight > hero.catalog.wearables["buckler"].weight * (extra_size + 1)
        return ((0, 1, 3, 8) if heavy else (0, 0, 1, 3))[min(hero.rank("shield"), EXPERT)]

    def protection(self, hero: Hero) -> int:
        return div(hero.build.protection + 1, 2)

    def hero_ac(self, hero: Hero, tally: Tally) -> None:
        tally.add(f"dodging, at Dex {hero.attribute('dex')}", -self._dodge(hero))
        tally.add(f"wielded {hero.wielded.label}", -self._weapon_points(hero))
        tally.add(f"a {hero.race}'s body", -self.body_points(hero))

    def bare_points(self, hero: Hero) -> int:
        """What the hero's own self gives to the `bare_ac`."""
        return self.protection(hero) + self._dodge(hero)

    def spell_ac(self, hero: Hero, tally: Tally) -> None:
        if hero.build.spell_protection:
            tally.add("under the protection spell, your AC without armour is at most 0", -max(bare_ac(hero), 0))
        super().spell_ac(hero, tally)

    def _is_martial(self, hero: Hero) -> bool:
        return hero.role in ("Monk", "Kensei")

    def _dodge(self, hero: Hero) -> int:
        dodge = div(hero.attribute("dex") - 11, 2)
        if hero.race == "orc":
            dodge += (hero.level + 1) // 3
        if self._is_martial(hero) and not hero.suit.row.covers_chest:
            dodge = div(dodge, 2) if dodge < 0 else dodge
            dodge += max(0, (hero.attribute("wis") - 1) // 2 - 5) + 1 + hero.level // (6 if hero.role == "Monk" else 8)
        if hero.wears("victorian underwear"):
            dodge = min(dodge - 2, 0)
        dodge = max(dodge - (5 if in_straitjacket(hero.suit) else 0), -5)
        return {"medium": dodge // 2, "heavy": 0}.get(hero.suit.row.bulk or "", dodge) if dodge > 0 else dodge

    def _weapon_points(self, hero: Hero) -> int:
        held = hero.wielded
        weapon, rank, half = held.weapon, min(hero.rank(held.weapon.skill), EXPERT), div(held.enchantment, 2)
        points = 0
        if weapon.guards_hand:
            points += 2 * (self._of_material(2, held) + half - min(held.item.erosion, 2))
        if weapon.parries:
            points += max(0, min(div(hero.attribute("dex") - 13, 4), rank))
        if hero.shield:
            return points
        if weapon.blade_dance and hero.race == "elf":
            points += {SKILLED: 1, EXPERT: 3}.get(rank, 0)
        if held.name == "naginata":
            points += 1 + half
        if held.name == "silverknight spear":
            points += 1 + held.enchantment + self._shield_skill(hero, held)
        return points

    def body_points(self, hero: Hero) -> int:
        if hero.race == "half-dragon":
            return (hero.level + 5) // 15 if is_thin_half_dragon(hero) else (hero.level + 3) // 6
        return {"clockwork automaton": 2, "android": 6}.get(hero.race, 0)

    def piece_mc(self, hero: Hero, piece: Piece) -> int:
        if piece.slot in (Slot.SHIELD, Slot.BELT):
            return 0
        return max(piece.row.mc - piece.item.erosion, 0) if piece.name == "droven cloak" else piece.row.mc

    def mc_given(self, hero: Hero, piece: Piece) -> int:
        return piece.row.mc if piece.slot == Slot.SHIELD else self.piece_mc(hero, piece)

    def raise_cancellation(self, hero: Hero, tally: Tally) -> None:
        tally.add(hero.shield.label, hero.shield.row.mc)

    def attributes_read(self, hero: Hero) -> set[str]:
        return {"dex", "wis"} if self._is_martial(hero) else {"dex"}

    def traits(self, hero: Hero, piece: Piece) -> list[Hashable]:
        if piece.slot == Slot.SUIT:
            suit = (
                piece.row.bulk != "light" and piece.row.bulk,
                self._is_martial(hero) and piece.row.covers_chest,
            )
            return [(*suit, in_straitjacket(piece))] if any(suit) else []
        if piece.slot == Slot.SHIELD:
            held = hero.wielded
            return ["shield"] if held.weapon.blade_dance or held.name in ("naginata", "silverknight spear") else []
        if piece.name == "ring of protection" and hero.build.spell_protection:
            return [(piece.name, piece.enchantment)]
        return [piece.name] if piece.name == "victorian underwear" else []

    def cancellation_parts(self, hero: Hero, piece: Piece) -> tuple[int, ...]:
        return self.piece_mc(hero, piece), piece.row.mc if piece.slot == Slot.SHIELD else 0
