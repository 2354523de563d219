"""Blows on the hero in SporkHack (mhitu.c, mattacku and hitmu; mon.c, poisoned)."""

from collections.abc import Iterator

from planner.rules.blows import BlowRules, Swing
from planner.rules.chance import Distribution, dice
from planner.rules.games.nethack_3_4 import defence as nethack_3_4
from planner.rules.hero import Hero
from planner.rules.hits import sometimes
from planner.rules.rounds import RoundRules
from planner.rules.specials import SpecialAttackRules
from planner.rules.targets import Target
from planner.rules.working import RolledTally, Tally


class Blows(BlowRules):
    ward_per_mc = 44 / 135

    def add_aim(self, swing: Swing, tally: Tally | RolledTally) -> None:
        super().add_aim(swing, tally)
        tally.add("it is accurate", 5 if "accurate" in swing.attacker.monster.traits else 0)


class Hits(nethack_3_4.Hits):
    def acid(self, swing: Swing) -> Distribution[int]:
        return sometimes(1 / 3, self.unless_resisted(swing), self.halved(swing))

    def legs_are_out_of_reach(self, swing: Swing) -> bool:
        return "levitation" in swing.properties

    def deadly_poison(self, swing: Swing) -> Distribution[int]:
        return dice(4, 6)


class Specials(SpecialAttackRules):
    past_mc = (("boojum", "teleport"),)


class Rounds(RoundRules):
    backs_away = ("magical eye", "bat", "snark", "plains centaur", "forest centaur", "mountain centaur")

    def aggravations(self, hero: Hero, attacker: Target) -> Iterator[str]:
        yield from super().aggravations(hero, attacker)
        yield "the double dice of a monster that goes berserk"
