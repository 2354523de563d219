"""Blows on the hero, and the load, in Hack'EM (mhitu.c, mattacku and hitmu; hack.c, weight_cap)."""

from collections.abc import Iterator

from planner.catalog.records import Slot
from planner.rules.arithmetic import div
from planner.rules.blows import Swing
from planner.rules.chance import Distribution
from planner.rules.games.evilhack import defence as evilhack
from planner.rules.games.shared.many_heads import RepeatedAttacks
from planner.rules.hero import Hero
from planner.rules.targets import Target
from planner.rules.working import Tally


class Intrinsics(evilhack.Intrinsics):
    by_race = evilhack.Intrinsics.by_race | {"vampire": {"regeneration": 1}}


class Blows(evilhack.Blows):
    iron_golems = ("iron golem", "steel golem")


class Hits(evilhack.Hits):
    zombie_sickens = 4 / 5
    undead_races = ()

    def withering(self, swing: Swing) -> Distribution[int]:
        return self.whole(swing) if swing.hero.race == "vampire" else self.only_if_warded(swing)

    def helm_chance(self, swing: Swing) -> float:
        if swing.hero.in_slot(Slot.HELM).name in ("tinfoil hat", "plasteel helm"):
            return 1
        return 3 / 4 if self.wears_hard_helm(swing.hero) else 0

    def legs_are_out_of_reach(self, swing: Swing) -> bool:
        # The tables do not say which monsters fly, so a hero in the air is taken to be within reach.
        return swing.hero.in_slot(Slot.BOOTS).item.appearance == "jungle boots"


class Specials(evilhack.Specials):
    def stoppers(self, swing: Swing) -> list[str]:
        attack, monster = swing.attack, swing.attacker.monster
        drinks_blood = monster.symbol == "V" or monster.name == "blood imp"
        if attack.kind == "drain life" and drinks_blood and swing.hero.race == "vampire":
            return []
        return super().stoppers(swing) + (
            ["sonic resistance"] if (attack.how, attack.kind) == ("scream", "fear") else []
        )

    def defences(self, swing: Swing) -> frozenset[str]:
        return swing.hero.item_properties if swing.attack.kind == "corrosion" else super().defences(swing)

    def hold_chance(self, swing: Swing) -> float | None:
        return 0 if swing.attack.kind == "drain life" and swing.attack.how != "bite" else super().hold_chance(swing)


class Rounds(RepeatedAttacks, evilhack.Rounds):
    backs_away = (
        *(f"{kind} eye" for kind in ("glowing", "bloodshot", "blinking", "magical", "dread")),
        *("Xanathar", "jermlaine", "mongbat", "snark", "arch-vile", "alchemist"),
    )
    eager_huggers = ()

    def further_bites(self, hydra: Target) -> int:
        return 0

    def aggravations(self, hero: Hero, attacker: Target) -> Iterator[str]:
        if attacker.monster.name == "hydra":
            yield "up to 10 more bites a round from its further heads"
        yield from super().aggravations(hero, attacker)


class Load(evilhack.Load):
    limits = {"giant": 1_400, "centaur": 1_400, "tortle": 1_200}

    def after_limit(self, hero: Hero, tally: Tally, most: int) -> None:
        on_foot = hero.properties.isdisjoint(("levitation", "flying"))
        tally.add("hiking boots", 100 if on_foot and hero.in_slot(Slot.BOOTS).item.appearance == "hiking boots" else 0)
        rings = sum(piece.enchantment for piece in hero.worn if piece.name == "ring of carrying")
        tally.become("5% for each point on rings of carrying", div(tally.value * (100 + 5 * rings), 100))
