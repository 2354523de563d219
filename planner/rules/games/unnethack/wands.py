"""Sleep and light in UnNetHack (zap.c, zapnodir; read.c, litroom)."""

from planner.rules.light import LightRules


class Light(LightRules):
    cursed_wand_explodes = 30
