"""The hydra and the hecatoncheire of SpliceHack and Hack'EM, which repeat an attack (mhitu.c, mattacku)."""

from collections.abc import Iterator

from planner.rules.blows import Swing
from planner.rules.chance import Distribution
from planner.rules.hero import Hero
from planner.rules.rounds import RoundRules, until_a_miss
from planner.rules.targets import Target


class RepeatedAttacks(RoundRules):
    def hits(self, swing: Swing, aim: int) -> Distribution[int]:
        once, name = super().hits(swing, aim), swing.attacker.monster.name
        if name == "hecatoncheire":
            return until_a_miss([once.mean()] * 101)
        return once.repeated(1 + self.further_bites(swing.attacker)) if name == "hydra" else once

    def further_bites(self, hydra: Target) -> int:
        return min(max(hydra.level - hydra.monster.level + 1, 0), 10)

    def aggravations(self, hero: Hero, attacker: Target) -> Iterator[str]:
        yield from super().aggravations(hero, attacker)
        yield "its better aim when another monster flanks you"
