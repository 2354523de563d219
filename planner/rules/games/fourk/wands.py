"""Sleep and light in Fourk (zap.c, weffects; mhitm.c, sleep_monst)."""

from planner.rules.chance import Distribution, either
from planner.rules.games.nethack_4 import wands as nethack_4
from planner.rules.sleep import Ray, SleepRules
from planner.rules.targets import Target


class Sleep(nethack_4.Sleep):
    def duration(self, ray: Ray, target: Target) -> Distribution[int]:
        if not ray.gas:
            return ray.turns
        halved = SleepRules.resist_chance(self, ray, target)
        return ray.turns.bind(lambda turns: either(halved, turns // 2, turns))
