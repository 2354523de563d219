"""Sleep and light in EvilHack (zap.c, dozap and blindingflash)."""

from planner.rules.games.shared.wands import PARTIAL_RESISTANCE
from planner.rules.hero import Hero
from planner.rules.light import Glow, LightRules
from planner.rules.rays import Source
from planner.rules.sleep import SleepRules


class Sleep(SleepRules):
    longest_for = {"Cerberus": 8}
    notes = (
        *SleepRules.notes,
        "A cursed wand of sleep turns on you about 1 time in 8. These chances do not count that.",
        PARTIAL_RESISTANCE,
    )


class Light(LightRules):
    cursed_wand_explodes: int | None = 30
    gremlins = "A gremlin or other light-hater in the area takes d5, and so does a drow who makes the light."
    notes: tuple[str, ...] = (
        "A cursed wand darkens the area instead, unless it is wielded or you are an Infidel.",
        "Light blinds awake monsters within two squares for d20 turns, and angers a peaceful one 1 time in 3.",
    )

    def glow(self, hero: Hero, source: Source, buc: str = "uncursed") -> Glow:
        spared = hero.role == "Infidel" or hero.wielded.name == "wand of light"
        return Glow(darkens=source == Source.WAND and buc == "cursed" and not spared)
