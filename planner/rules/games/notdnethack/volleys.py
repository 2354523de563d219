"""Volleys in notdNetHack."""

from planner.rules.games.dnethack import volleys as dnethack
from planner.rules.working import Spread


class Multishot(dnethack.Multishot):
    def settle(self, bow: str, shots: Spread, sure: dict[str, bool]) -> None:
        if bow in dnethack.GREAT_BOWS:
            shots.remark(f"{bow} fires them all, with no roll")
        else:
            super().settle(bow, shots, sure)


class MonsterMultishot(dnethack.MonsterMultishot):
    terms = Multishot()
