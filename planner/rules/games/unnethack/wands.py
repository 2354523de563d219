"""Sleep and light in UnNetHack."""

from planner.rules.light import LightRules


class Light(LightRules):
    cursed_wand_explodes = 30
