"""AC and MC in dNetHack (do_wear.c, arm_ac_bonus and base_uac; worn.c, magic_negation)."""

from collections.abc import Hashable

from planner.catalog.records import Slot
from planner.character.items import SIZES
from planner.character.scales import EXPERT, SKILLED
from planner.rules.arithmetic import banded, div
from planner.rules.armour import ArmourRules
from planner.rules.games.dnethack.gear import in_straitjacket, is_band, is_crystal, size_above_medium
from planner.rules.games.dnethack.spirits import holds_mercurial, is_streaming, spirit_die
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import Tally

DOUBLED = ("The Mantle of Heaven", "The Vestment of Hell", "The Web of the Chosen", "The Cloak of the Consort")
HEART_STONE = "The Dragon's Heart-Stone"
SHARD = "The Shard from Morgoth's Crown"
_EXTRA_POINTS = {
    "The Armor of Erebor": 5,
    "The Armor of Khazad-dum": 4,
    "The Web of Lolth": 4,
    "The Platinum Dragon Plate": 2,
    "Spidersilk": 2,
    "The Claws of the Revenancer": 5,
    "Aegis": 3,
}
_CHAINED_POINTS = ((1, 0), (3, 1), (10, 4), (18, 6))  # Of a mercurial weapon, from each XL.
_STREAMING_POINTS = ((1, 0), (3, 1), (10, 2), (18, 3))


def _bulk(suit: Piece) -> str | None:
    bulk = suit.row.bulk if suit.row.bulk in ("medium", "heavy") else None
    return ("medium" if bulk == "heavy" else None) if "lightened" in suit.properties else bulk


def is_thin_half_dragon(hero: Hero) -> bool:
    return hero.role == "Madman" or (hero.role == "Nobleman" and hero.profile.gender == "female")


def bare_ac(hero: Hero) -> int:
    """The part of AC that owes nothing to armour, and which a touch meets."""
    armour = hero.rules.armour
    assert isinstance(armour, Armour)
    rings = sum(piece.enchantment for piece in hero.worn if piece.name == "ring of protection")
    return 10 - rings - armour.bare_points(hero) + (2 if hero.wears("victorian underwear") else 0)


class Armour(ArmourRules):
    def _of_material(self, ac: int, piece: Piece) -> int:
        material, usual = piece.material, piece.usual
        if ac:
            return div(ac * material.defence + usual.defence // 2, usual.defence)
        flat = (material.flat_ac + 1) // 2 if material.hard and not usual.hard else material.flat_ac
        gained = max(0, flat - usual.flat_ac)
        return gained if piece.slot == Slot.SUIT else (gained + 1) // 2

    def _own_points(self, piece: Piece) -> int:
        look = piece.look
        magic = 2 if piece.name == "cloak of protection" else 0
        points = self._of_material(piece.row.ac - magic + (look == "visored helmet"), piece)
        points += magic + (look == "combat boots") - min(piece.item.erosion, points)
        if is_band(piece):
            points = div(points, 2)
        if piece.slot == Slot.BELT and piece.name != "kidney belt":
            return points
        halves = (2 if piece.slot == Slot.SHIELD else 1) * (2 if is_crystal(piece) else 1)
        return points + div(piece.enchantment * halves, 2)

    def _artifact_points(self, piece: Piece, plain_points: int) -> int:
        artifact = piece.artifact.name
        if artifact == "The Steel Scales of Kurtulmak":
            return piece.row.ac + div(piece.enchantment + 1, 2)
        return plain_points if artifact in DOUBLED else _EXTRA_POINTS.get(artifact, 0)

    def points(self, hero: Hero, piece: Piece) -> int:
        points = self._own_points(piece)
        if piece.item.artifact:
            points += self._artifact_points(piece, points)
        if piece.slot == Slot.SHIELD:
            size = piece.item.size or (piece.artifact.size if piece.item.artifact else hero.profile.size)
            return max(0, points + SIZES[size] - SIZES[hero.profile.size])
        return points - 2 if piece.name == "victorian underwear" else points

    def piece_ac(self, hero: Hero, piece: Piece, tally: Tally) -> None:
        super().piece_ac(hero, piece, tally)
        if piece.artifact.name == SHARD:
            tally.add(piece.label, -6)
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
        if "Nenya" in hero.worn_artifacts:
            tally.add(f"Nenya, at Wis {hero.attribute('wis')}", -div(hero.attribute("wis") - 11, 2))
        for spirit in hero.build.spirits:
            tally.add(spirit, -self._spirit_points(hero, spirit))

    def _spirit_points(self, hero: Hero, spirit: str) -> int:
        match spirit:
            case "Echidna":
                return max(0, (hero.attribute("con") - 10) // 2)
            case "Cosmos":
                return spirit_die(hero) // 2
            case "Dahlver-Nar":
                return min(hero.level // 2, div(hero.build.max_hp - hero.build.hp, 10))
            case "the Unknown God" if hero.wielded.artifact.name == "The Pen of the Void":
                return 2 * hero.wielded.enchantment
        return 0

    def reads_health(self, hero: Hero) -> bool:
        return hero.has_bound("Dahlver-Nar")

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
        if "Enforced Mind" in hero.worn_artifacts:
            dodge += max(0, (hero.attribute("cha") - 11) // 2)
        if hero.wears("victorian underwear"):
            dodge = min(dodge - 2, 0)
        if hero.wears("consort's suit"):
            dodge = min(dodge, 0)
        dodge = max(dodge - (5 if in_straitjacket(hero.suit) else 0), -5)
        return {"medium": dodge // 2, "heavy": 0}.get(_bulk(hero.suit) or "", dodge) if dodge > 0 else dodge

    def _weapon_points(self, hero: Hero) -> int:
        held = hero.wielded
        weapon, rank, half = held.weapon, min(hero.rank(held.weapon.skill), EXPERT), div(held.enchantment, 2)
        points = self._artifact_weapon_points(hero) if held.item.artifact else 0
        if holds_mercurial(hero):
            points += banded(hero.level, _STREAMING_POINTS if is_streaming(hero) else _CHAINED_POINTS)
        if weapon.guards_hand:
            times = 1 if "phasing" in held.properties else 2
            points += times * (self._of_material(2, held) + half - min(held.item.erosion, 2))
        if weapon.parries:
            points += max(0, min(div(hero.attribute("dex") - 13, 4), rank))
        if hero.shield:
            return points
        if (weapon.blade_dance or held.artifact.blade_dance) and hero.race == "elf":
            points += {SKILLED: 1, EXPERT: 3}.get(rank, 0)
        if held.artifact.name == "Jinja Naginata":
            points += 2 + held.enchantment
        elif held.name == "naginata":
            points += 1 + half
        if held.name == "silverknight spear":
            points += 1 + held.enchantment + self._shield_skill(hero, held)
        return points

    def _artifact_weapon_points(self, hero: Hero) -> int:
        whole, half = max(0, hero.wielded.enchantment), max(0, (hero.wielded.enchantment + 1) // 2)
        match hero.wielded.artifact.name:
            case "The Lance of Longinus":
                return half
            case "Tobiume":
                return whole
            case "Tensa Zangetsu":
                missing = (not hero.suit) + (not hero.cloak)
                return half + (0, whole, whole + half)[missing]
        return 0

    def body_points(self, hero: Hero) -> int:
        if hero.race == "half-dragon" and hero.carries(HEART_STONE):
            return (hero.level + 5) // 10 if is_thin_half_dragon(hero) else (hero.level + 2) // 3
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
        if hero.wielded.artifact.name == "Tensa Zangetsu" and not hero.cloak:
            tally.become("Tensa Zangetsu, wielded with no cloak", max(tally.value, 2))
        tally.add(hero.shield.label, hero.shield.row.mc)
        if hero.has_bound("Paimon"):
            tally.become("Paimon", 3)

    def attributes_read(self, hero: Hero) -> set[str]:
        reads = {
            "dex": True,
            "wis": self._is_martial(hero) or "Nenya" in hero.worn_artifacts,
            "cha": "Enforced Mind" in hero.worn_artifacts,
            "con": hero.has_bound("Echidna"),
        }
        return {name for name, is_read in reads.items() if is_read}

    def traits(self, hero: Hero, piece: Piece) -> list[Hashable]:
        traits = self._plain_traits(hero, piece)
        if piece.name in ("victorian underwear", "consort's suit"):
            traits.append(piece.name)
        if piece.artifact.name in ("Nenya", "Enforced Mind"):
            traits.append(piece.artifact.name)
        if piece.slot in (Slot.SUIT, Slot.CLOAK) and hero.wielded.artifact.name == "Tensa Zangetsu":
            traits.append(piece.slot)
        return traits

    def _plain_traits(self, hero: Hero, piece: Piece) -> list[Hashable]:
        if piece.slot == Slot.SUIT:
            suit = (_bulk(piece), self._is_martial(hero) and piece.row.covers_chest)
            return [(*suit, in_straitjacket(piece))] if any(suit) else []
        if piece.slot == Slot.SHIELD:
            held = hero.wielded
            dances = held.weapon.blade_dance or held.artifact.blade_dance
            return ["shield"] if dances or held.name in ("naginata", "silverknight spear") else []
        if piece.name == "ring of protection" and hero.build.spell_protection:
            return [(piece.name, piece.enchantment)]
        return []

    def cancellation_parts(self, hero: Hero, piece: Piece) -> tuple[int, ...]:
        return self.piece_mc(hero, piece), piece.row.mc if piece.slot == Slot.SHIELD else 0
