"""Volleys in notdNetHack (projectile.c, calc_multishot)."""

from planner.rules.games.dnethack import volleys as dnethack
from planner.rules.working import RolledTally


class Multishot(dnethack.Multishot):
    def roll_and_add(self, bow: str, shots: RolledTally, sure: dict[str, bool]) -> None:
        if bow in dnethack.GREAT_BOWS:
            shots.remark(f"{bow} fires them all, with no roll")
        else:
            super().roll_and_add(bow, shots, sure)


class MonsterMultishot(dnethack.MonsterMultishot):
    hero_rules = Multishot()
