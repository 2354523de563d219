"""Spells at a monster in notnotdNetHack (zap.c, weffects)."""

from planner.rules.games.notdnethack import strikes as notdnethack


class Damage(notdnethack.Damage):
    least_fireball_dice = 0
