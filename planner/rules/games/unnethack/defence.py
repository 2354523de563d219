"""Blows on the hero, and the load, in UnNetHack (mhitu.c, getmattk and hitmu; hack.c, weight_cap)."""

from planner.catalog.records import Attack
from planner.rules.blows import Swing
from planner.rules.chance import Distribution, dice
from planner.rules.games.shared.defence import beheading, disintegrating_touch, disintegration_is_known
from planner.rules.games.shared.intrinsics import OwnIntrinsics
from planner.rules.hero import Hero
from planner.rules.hits import HitRule, HitRules
from planner.rules.load import LoadRules
from planner.rules.rounds import RoundRules
from planner.rules.targets import Target
from planner.rules.working import Tally

_CLAW = Attack("claw", "physical", 1, 3)


class Intrinsics(OwnIntrinsics):
    by_race = {"vampire": {"regeneration": 1}}


class Hits(HitRules):
    def kinds(self) -> dict[str, HitRule]:
        return super().kinds() | {
            "beheading": self.beheading,
            "freeze feet": self.unless_resisted,
            "disintegration": lambda swing: disintegrating_touch(self, swing),
        }

    def counts(self, swing: Swing) -> bool:
        return disintegration_is_known(self, swing)

    def beheading(self, swing: Swing) -> Distribution[int]:
        return self.whole(swing) if swing.hero.wielded.artifact.name == "Vorpal Blade" else beheading(self, swing, 40)

    def deadly_poison(self, swing: Swing) -> Distribution[int]:
        return dice(4, 6)

    def grab_chance(self, swing: Swing) -> float:
        return 1 if "vegetation" in swing.attacker.monster.traits else super().grab_chance(swing)


class Rounds(RoundRules):
    def attacks(self, hero: Hero, attacker: Target) -> list[tuple[int, Attack]]:
        if attacker.monster.name in ("succubus", "incubus"):
            return list(enumerate((_CLAW, _CLAW, Attack("bite", "drain life", 2, 6))))
        return super().attacks(hero, attacker)

    def needs_hits_before(self, swing: Swing) -> bool:
        return super().needs_hits_before(swing) and "vegetation" not in swing.attacker.monster.traits


class Load(LoadRules):
    def after_limit(self, hero: Hero, tally: Tally, most: int) -> None:
        tally.become("doubled in this game", 2 * tally.value)
