"""Pw and HP regeneration in notdNetHack."""

from planner.rules.games.dnethack import recovery as dnethack


class Recovery(dnethack.Recovery):
    race_bonuses = dnethack.Recovery.race_bonuses | {"leprechaun": 45, "dark fey'ri": 3, "dokkimar": 3}
