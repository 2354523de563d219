"""Rays and their targets in Hack'EM."""

from planner.rules.games.evilhack import rays as evilhack
from planner.rules.games.shared.rays import DexterityAimsWands
from planner.rules.targets import Target


class Rays(DexterityAimsWands, evilhack.Rays):
    pass


class Targets(evilhack.Targets):
    def magic_resistance(self, target: Target) -> int:
        return target.monster.mr
