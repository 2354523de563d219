"""Fail and casting in notnotdNetHack (spell.c, percent_success)."""

from planner.rules.games.notdnethack import magic as notdnethack


class Failure(notdnethack.Failure):
    lucky_weapon = None
    unblocking_properties = frozenset({"brilliance"})
    spoon_spells = ()
