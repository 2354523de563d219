"""Blows on the hero, protection and the load in FIQHack (mhitu.c, hitmu; mhitm.c, damage; hack.c, weight_cap)."""

from collections.abc import Iterator

from planner.rules.blows import MISS, Swing, half, rolled
from planner.rules.chance import Distribution
from planner.rules.games.nethack_3_4 import defence as nethack_3_4
from planner.rules.games.nethack_4 import defence as nethack_4
from planner.rules.games.shared.defence import BlueDragonSpecials
from planner.rules.hero import Hero
from planner.rules.hits import HitRule, HitRules, sometimes
from planner.rules.load import LoadRules
from planner.rules.targets import Target
from planner.rules.working import Tally

_ELEMENTS = ("fire", "cold", "shock", "acid")


class Protection(nethack_4.Protection):
    def gain(self, hero: Hero, ac_without: int, points: int) -> int:
        return 0 if hero.suit else super().gain(hero, ac_without, points)


class Blows(nethack_3_4.Blows):
    cut_follows_ac_roll = True

    def cut_die(self, swing: Swing) -> int:
        return -10 - swing.ac_roll


class Hits(HitRules):
    """A resistance that the player sets is taken as gained, which only halves the harm (prop.c, has_immunity)."""

    brain_costs_twice = True

    def kinds(self) -> dict[str, HitRule]:
        return super().kinds() | {
            **dict.fromkeys(_ELEMENTS, self.element),
            **dict.fromkeys(("sleep", "steal amulet"), self.past_armour),
            "magic missile": lambda swing: MISS if self.resists(swing) else self.past_armour(swing),
        }

    def past_armour(self, swing: Swing) -> Distribution[int]:
        return self.lessened(swing, rolled(swing.attack), by_armour=False)

    def element(self, swing: Swing) -> Distribution[int]:
        if self.resists(swing):
            return MISS
        if f"{swing.attack.kind} resistance" in swing.properties:
            return self.lessened(swing, rolled(swing.attack).map(half), by_armour=False)
        return self.past_armour(swing)

    def legs_are_out_of_reach(self, swing: Swing) -> bool:
        return not swing.properties.isdisjoint(("levitation", "flying"))

    def poison(self, swing: Swing) -> Distribution[int]:
        if "poison resistance" in swing.hero.item_properties:
            return self.past_armour(swing)
        flat, gained = self.poison_damage(swing), "poison resistance" in swing.properties
        more = sometimes(28 / 30 / 8, flat.map(half), MISS) if gained else sometimes(24 / 30 / 8, flat, MISS)
        return self.past_armour(swing).plus(more)


class Specials(BlueDragonSpecials):
    def defences(self, swing: Swing) -> frozenset[str]:
        kind = swing.attack.kind
        must_be_worn = kind in (*_ELEMENTS, "rust", "corrosion") or kind.endswith("poison")
        return swing.hero.item_properties if must_be_worn else super().defences(swing)

    def hold_chance(self, swing: Swing) -> float | None:
        chance = super().hold_chance(swing)
        return chance / 3 if chance and swing.attack.kind == "slow" and "free action" in swing.properties else chance


class Rounds(nethack_4.Rounds):
    def of_the_undead(self) -> Iterator[str]:
        yield from ()

    def aggravations(self, hero: Hero, attacker: Target) -> Iterator[str]:
        yield from super().aggravations(hero, attacker)
        yield "any spells that it knows"


class Load(LoadRules):
    def strength(self, hero: Hero) -> int:
        value = hero.attribute("str")
        return value - 100 if value > 18 else value

    def after_limit(self, hero: Hero, tally: Tally, most: int) -> None:
        for piece in hero.worn:
            tally.add(piece.label, 50 * piece.enchantment if piece.name == "ring of carrying" else 0)
        for piece in hero.armour:
            if "carrying" in piece.item.properties:
                tally.become(f"{piece.label} of carrying adds a tenth", tally.value * 11 // 10)
