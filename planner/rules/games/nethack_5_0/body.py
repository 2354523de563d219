"""Gear, attributes, AC and MC in NetHack 5.0 (do_wear.c, find_ac; mhitu.c, magic_negation)."""

from planner.rules.armour import ArmourRules


class Armour(ArmourRules):
    limits = (-99, 99)
