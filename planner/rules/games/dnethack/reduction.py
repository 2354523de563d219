"""Damage reduction (DR) in dNetHack (do_wear.c, arm_dr_bonus, slot_udr, base_nat_udr and find_dr)."""

from collections.abc import Hashable
from math import isqrt

from planner.catalog.records import Monster, Slot
from planner.rules.arithmetic import div
from planner.rules.games.dnethack.body import DOUBLED, HEART_STONE, SHARD, is_thin_half_dragon
from planner.rules.games.dnethack.gear import is_band, is_crystal
from planner.rules.games.dnethack.spirits import spirit_die
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.reduction import BODY_PARTS, ReductionRules
from planner.rules.working import SILENT, Tally, Working

_EXTRA_POINTS = {
    "The Armor of Erebor": 5,
    "The Armor of Khazad-dum": 4,
    "The Web of Lolth": 8,
    "The Platinum Dragon Plate": 2,
    "Spidersilk": 2,
}


def ninths(dr: dict[str, int]) -> list[tuple[str, int]]:
    """How many blows in nine land on each part (do_wear.c, roll_udr_detail)."""
    covered = max(("upper body", "hands"), key=dr.__getitem__)
    return [("head", 1), ("hands", 1), ("feet", 1), ("upper body", 2), ("lower body", 2), (covered, 2)]


class Reduction(ReductionRules):
    exists = True

    def by_part(self, hero: Hero, attacker: Monster | None = None, working: Working = SILENT) -> dict[str, int]:
        traits = hero.profile.race.traits
        like = {"feet": "lower body"} if "no feet" in traits else {}
        like |= {"hands": "upper body"} if "no hands" in traits else {}
        worn = [(piece, self.given(hero, piece)) for piece in hero.armour]
        dr = {}
        for index, part in enumerate(BODY_PARTS):
            if part not in like:
                tally = working.tally(f"DR, {part}", "with nothing on", 0)
                for piece, points in worn:
                    against = self.against(piece, attacker) if attacker and part in piece.row.covers else 0
                    tally.add(piece.label, points[index] + against)
                self.finish_part(hero, part, tally)
                dr[part] = tally.value
        return {part: dr[like.get(part, part)] for part in BODY_PARTS}

    def finish_part(self, hero: Hero, part: str, tally: Tally) -> None:
        """Adds all but the worn pieces, which the tally holds."""
        held = hero.wielded
        if part == "hands" and held.weapon.guards_hand:
            guard = self._of_material(4, held) + div(held.enchantment + 1, 2) - held.item.erosion
            tally.add(f"wielded {held.label}", guard)
        if held.artifact.name == "Tensa Zangetsu":
            is_body = part in ("upper body", "lower body")
            bare_layers = ((is_body or part == "feet") and not hero.cloak) + (is_body and not hero.suit)
            tally.add(f"wielded {held.label}", bare_layers * max(0, 1 + div(held.enchantment + 1, 2)))
        natural = self.natural(hero, part)
        if tally.value > 0 and natural > 0:
            tally.become(f"with your body's own DR: √(that² + {natural}²)", isqrt(tally.value**2 + natural**2))
        else:
            tally.add("your body's own DR", natural)
        self.add_magical(hero, part, tally)

    def shown(self, hero: Hero, working: Working = SILENT) -> int:
        dr = self.by_part(hero, working=working)
        mean = div(sum(dr[part] * share for part, share in ninths(dr)), 9)
        return working.tally("DR", "the parts, weighted by how often each is hit", mean).value

    def given(self, hero: Hero, piece: Piece) -> tuple[int, ...]:
        points = self.points(hero, piece) if piece.row.covers else 0
        elsewhere = div(points, 2) if piece.name == "cloak of protection" else 0
        return tuple([points if part in piece.row.covers else elsewhere for part in BODY_PARTS])

    def attributes_read(self, hero: Hero) -> set[str]:
        return {"con"} if hero.has_bound("Echidna") else set()

    def traits(self, hero: Hero, piece: Piece) -> list[Hashable]:
        traits: list[Hashable] = [piece.artifact.name] if piece.artifact.name else []
        if hero.wielded.artifact.name == "Tensa Zangetsu" and piece.slot in (Slot.SUIT, Slot.CLOAK):
            traits.append(("layer", piece.slot))
        return traits

    def points(self, hero: Hero, piece: Piece) -> int:
        points, artifact = self._plain_points(piece), piece.artifact.name
        if artifact == "The Steel Scales of Kurtulmak":
            return points + piece.row.dr + div(piece.enchantment, 2)
        return 2 * points if artifact in DOUBLED else points + _EXTRA_POINTS.get(artifact, 0)

    def _plain_points(self, piece: Piece) -> int:
        look = piece.look
        points = self._of_material(piece.row.dr + (look == "visored helmet"), piece)
        points -= min(piece.item.erosion, points)
        points += 2 if piece.name == "cloak of protection" else int(look in ("padded gloves", "combat boots"))
        if is_band(piece):
            points = div(points, 2)
        if piece.slot == Slot.BELT and piece.name != "kidney belt":
            return points
        enchantment = piece.enchantment
        return points + (enchantment if is_crystal(piece) else enchantment - div(enchantment, 2))

    def _of_material(self, dr: int, piece: Piece) -> int:
        material, usual = piece.material, piece.usual
        if dr:
            return div(dr * material.defence + usual.defence // 2, usual.defence)
        flat = (3 * material.flat_dr + 3) // 4 if material.hard and not usual.hard else material.flat_dr
        gained = max(0, flat - usual.flat_dr)
        return gained if piece.slot == Slot.SUIT else (gained + 1) // 2

    def against(self, piece: Piece, attacker: Monster) -> int:
        """What the piece adds against this monster alone (do_wear.c, properties_dr)."""
        if piece.name.startswith("harmonium"):
            return {"neutral": 1, "chaotic": 2}.get(attacker.alignment, 0)
        if piece.name.startswith("silverknight"):
            return sum({"hates holy": 3, "impure": 2, "rotten": 2}.get(trait, 0) for trait in attacker.traits)
        return 0

    def natural(self, hero: Hero, part: str) -> int:
        points = hero.profile.race.dr.get(part, 0)
        if hero.race == "orc":
            points += hero.level // 10
        elif hero.race == "half-dragon":
            thin, usual = (10, 3) if hero.carries(HEART_STONE) else (15, 6)
            points += hero.level // (thin if is_thin_half_dragon(hero) else usual)
        if hero.has_bound("Echidna"):
            points += 2 + max(0, (hero.attribute("con") - 9) // 4)
        if hero.has_bound("Cosmos"):
            points += (spirit_die(hero) + 1) // 2
        return points

    def add_magical(self, hero: Hero, part: str, tally: Tally) -> None:
        tally.add("intrinsic protection", div(hero.build.protection, 2))
        if SHARD in hero.worn_artifacts:
            tally.add(SHARD, 6 if part in ("head", "hands") else 3)
        if part == "head" and "Star-emperor's Ring" in hero.worn_artifacts:
            tally.add("Star-emperor's Ring", hero.level // 10)
        if hero.wielded.artifact.name == "The Lance of Longinus":
            tally.add(f"wielded {hero.wielded.label}", max(0, hero.wielded.enchantment // 2))
