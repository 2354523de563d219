"""Sleep and light in NetHack 3.4.3 (zap.c, zapnodir; read.c, litroom)."""

from planner.rules.light import LightRules


class Light(LightRules):
    breaking_needs = "Str 10"
    gremlins: str | None = "Zapping or casting does not hurt a gremlin."
