"""Blows on the hero, and the load, in EvilHack (mhitu.c, mattacku and hitmu; hack.c, weight_cap)."""

from collections.abc import Iterator

from planner.catalog.records import Slot
from planner.rules.blows import MISS, BlowRules, Swing
from planner.rules.chance import Distribution
from planner.rules.games.shared.defence import BlueDragonSpecials, beheading
from planner.rules.games.shared.intrinsics import PartialIntrinsics
from planner.rules.hero import Hero
from planner.rules.hits import HitRule, HitRules, sometimes
from planner.rules.load import LoadRules
from planner.rules.rounds import RoundRules
from planner.rules.targets import Target
from planner.rules.working import RolledTally, Tally


class Intrinsics(PartialIntrinsics):
    by_race = {"giant": {"regeneration": 12}, "tortle": {"regeneration": 12}, "vampire": {"regeneration": 20}}


class Blows(BlowRules):
    iron_golems: tuple[str, ...] = ("iron golem",)

    def add_aim(self, swing: Swing, tally: Tally | RolledTally) -> None:
        super().add_aim(swing, tally)
        traits = swing.attacker.monster.traits
        tally.add("it is accurate", 5 if "accurate" in traits else 0)
        tally.add("a drow on a lit square", -3 if "drow" in traits else 0)

    def why_not_exact(self, hero: Hero, attacker: Target) -> str | None:
        monster = attacker.monster
        if monster.rank == "player":
            return "in play it gets other attacks"
        if monster.name == "neothelid":
            return "its tentacles hold you"
        if monster.name in self.iron_golems and hero.race in ("elf", "drow"):
            return "its iron does you up to 6 more with each hit"
        return super().why_not_exact(hero, attacker)


class Hits(HitRules):
    thin_boots = ("low boots", "dwarvish boots")
    zombie_sickens = 5 / 6  # Of its bites that no helm blocks.
    undead_races: tuple[str, ...] = ("draugr", "vampire")

    def kinds(self) -> dict[str, HitRule]:
        return super().kinds() | {
            "physical": self.physical,
            "withering": self.withering,
            "turn to gold": self.nothing,
            "polymorph": lambda swing: self.whole(swing) if self.resists(swing) else self.only_if_warded(swing),
            "beheading": lambda swing: beheading(self, swing, 15),
        }

    def physical(self, swing: Swing) -> Distribution[int]:
        stuns = 1 / 10 if (swing.attacker.monster.name, swing.attack.how) == ("monk", "kick") else 0
        return sometimes(stuns, self.halved(swing), self.whole(swing)) if stuns else self.whole(swing)

    def withering(self, swing: Swing) -> Distribution[int]:
        return MISS

    def wears_hard_helm(self, hero: Hero) -> bool:
        material = hero.in_slot(Slot.HELM).material
        return material.metallic or material.name in ("glass", "wood", "bone", "mineral")

    def helm_chance(self, swing: Swing) -> float:
        return 3 / 4 if self.wears_hard_helm(swing.hero) else 1 / 2 if swing.hero.in_slot(Slot.HELM) else 0

    def unblocked_brain(self, swing: Swing) -> Distribution[int]:
        if "zombie" in swing.attacker.monster.traits:
            return sometimes(self.zombie_sickens, self.whole(swing), super().unblocked_brain(swing))
        return self.whole(swing) if swing.hero.race == "illithid" else super().unblocked_brain(swing)

    def grab_chance(self, swing: Swing) -> float:
        return {"salamander": 1 / 6, "assassin vine": 4 / 5}.get(swing.attacker.monster.name, 1 / 8)

    def touch_of_death(self, swing: Swing) -> Distribution[int]:
        return self.whole(swing) if "death resistance" in swing.properties else super().touch_of_death(swing)

    def healing(self, swing: Swing) -> Distribution[int]:
        return self.whole(swing) if swing.hero.race in self.undead_races else super().healing(swing)


class Specials(BlueDragonSpecials):
    takes_hold = BlueDragonSpecials.takes_hold | {"slow": 1 / 3}
    past_mc = (("boojum", "teleport"), ("ghost", "paralysis"))
    deadly = BlueDragonSpecials.deadly | {"withering"}

    def stoppers(self, swing: Swing) -> list[str]:
        attack = swing.attacker.monster.name, swing.attack.kind
        return [] if attack in (("ghost", "paralysis"), ("mind flayer larva", "drowning")) else super().stoppers(swing)

    def hold_chance(self, swing: Swing) -> float | None:
        name, attack = swing.attacker.monster.name, swing.attack
        if (name, attack.how) == ("Medusa", "bite"):
            return 1
        return None if name == "ghost" else super().hold_chance(swing)


class Rounds(RoundRules):
    backs_away: tuple[str, ...] = ("magical eye", "beholder", "Tal'Gath", "deer", "bat", "snark")
    eager_huggers: tuple[str, ...] = ("gulthias tree", "assassin vine", "tree blight")

    def needs_hits_before(self, swing: Swing) -> bool:
        return super().needs_hits_before(swing) and swing.attacker.monster.name not in self.eager_huggers

    def aggravations(self, hero: Hero, attacker: Target) -> Iterator[str]:
        yield from super().aggravations(hero, attacker)
        yield "the double dice of a monster that goes berserk"
        if "drow" in attacker.monster.traits:
            yield "its better aim in the dark"


class Load(LoadRules):
    limits = {"giant": 1_400, "centaur": 1_400} | dict.fromkeys(("tortle", "draugr", "vampire", "aasimar"), 1_200)

    def limit(self, hero: Hero, tally: Tally) -> int:
        tally.add(f"your race, {hero.race}", 100 if hero.race in self.limits else 0)
        retribution = any(piece.artifact.name == "Armor of Retribution" for piece in hero.armour)
        tally.add("the Armor of Retribution", 200 if retribution else 0)
        return self.limits.get(hero.race, self.most) + (500 if retribution else 0)
