"""Sleep and light in NetHack 5.0 (zap.c, weffects and zapnodir; mhitm.c, sleep_monst; read.c, litroom)."""

from planner.rules.light import LightRules
from planner.rules.sleep import SleepRules


class Sleep(SleepRules):
    anger = "The ray does not anger a peaceful monster."


class Light(LightRules):
    breaking_needs = "a free hand and Str 10, or 5 for a balsa or glass wand"
