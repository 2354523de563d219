"""Sleep and light in NetHack 5.0."""

from planner.rules.light import LightRules
from planner.rules.sleep import SleepRules


class Sleep(SleepRules):
    anger = "The ray does not anger a peaceful monster."


class Light(LightRules):
    breaking_needs = "a free hand and Str 10, or 5 for a balsa or glass wand"
