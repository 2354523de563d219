"""Gear, attributes, AC and MC in NetHack 5.0."""

from planner.rules.armour import ArmourRules


class Armour(ArmourRules):
    limits = (-99, 99)
