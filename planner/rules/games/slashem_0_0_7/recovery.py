"""Pw and HP regeneration in SLASH'EM (allmain.c, moveloop; tech.c, tech_timeout)."""

from collections import defaultdict

from msgspec.structs import replace

from planner.catalog.errors import InputError
from planner.rules.chance import Distribution
from planner.rules.growth import Maximum
from planner.rules.hero import Hero
from planner.rules.recovery import RecoveryRules
from planner.rules.regeneration import Regeneration, stopped
from planner.rules.working import SILENT, Working

_MOST_STEPS = 3_000_000  # A few seconds' work.


class Recovery(RecoveryRules):
    pw_base = 45
    reads_healthstones = True

    def burden_stops_pw(self, hero: Hero) -> bool:
        return False

    def pw(self, hero: Hero, working: Working = SILENT) -> Regeneration:
        if hero.has("power surge"):
            return stopped("your power surge takes 1 Pw a turn until it ends")
        if hero.has("chi healing") and hero.build.hp < hero.build.max_hp:
            return stopped("chi healing takes 1 Pw a turn until it ends or you are healed")
        return super().pw(hero, working)

    def hp(self, hero: Hero, working: Working = SILENT) -> Regeneration:
        pace = super().hp(hero, working)
        return (
            replace(pace, caveat="less while chi healing runs") if hero.has("chi healing") and pace.per_turn else pace
        )

    def loses_pw(self, hero: Hero) -> bool:
        return hero.has("power surge") or hero.has("chi healing")

    def hunger_for_pw(self, hero: Hero, turn: int) -> int:
        return 0

    def gained(self, hero: Hero, which: Maximum, turns: int) -> Distribution[int]:
        if not hero.has("chi healing") and (which == Maximum.HP or not self.loses_pw(hero)):
            return super().gained(hero, which, turns)
        states = self._rest(hero, turns)
        return states.map(lambda state: state[0] - hero.build.pw if which == Maximum.PW else state[1] - hero.build.hp)

    def _rest(self, hero: Hero, turns: int) -> Distribution[tuple[int, int]]:
        """Pw and HP, turn by turn, for when something also takes Pw away. HP is followed only under chi healing."""
        build, surges, heals = hero.build, int(hero.has("power surge")), hero.has("chi healing")
        pw_pace, hp_pace = super().pw(hero), super().hp(hero) if heals else stopped("")
        states, max_pw, steps = {(build.pw, build.hp): 1.0}, build.max_pw, 0
        for turn in range(build.turn + 1, build.turn + turns + 1):
            max_pw -= surges
            hunger, hp_gain, pw_gain = self.hunger_for_pw(hero, turn), hp_pace.on_turn(turn), pw_pace.on_turn(turn)
            steps += len(states) * len(hp_gain) * len(pw_gain)
            if steps > _MOST_STEPS:
                raise InputError(f"turns: with Pw being drained, at most {turn - build.turn - 1:,} can be worked out.")
            before, states = states, defaultdict(float)
            for (pw_before, hp_before), p in before.items():
                for healed, q in hp_gain:
                    pw = max(pw_before - 1, 0) if surges else pw_before
                    hp = _raised(hp_before, healed, build.max_hp)
                    if heals and pw > 0 and hp < build.max_hp:
                        pw, hp = pw - 1, hp + 1
                    for regained, r in pw_gain:
                        states[_raised(pw, regained, max_pw) - hunger, hp] += p * q * r
        return Distribution(states.items())


def _raised(points: int, gain: int, most: int) -> int:
    return min(points + gain, most) if points < most else points
