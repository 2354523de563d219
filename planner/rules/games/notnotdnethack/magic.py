"""Fail and casting in notnotdNetHack."""

from planner.rules.games.notdnethack import magic as notdnethack


class Failure(notdnethack.Failure):
    lucky_weapon = None
    unblocking_properties = frozenset({"brilliance"})
    spoon_spells = ()
