"""Sleep and light in dNetHack (zap.c, weffects and zapnodir; xhityhelpers.c, sleep_monst; read.c, litroom)."""

from planner.character.scales import EXPERT
from planner.rules.games.dnethack.rays import with_luck
from planner.rules.hero import Hero
from planner.rules.light import Glow, LightRules
from planner.rules.rays import Source
from planner.rules.sleep import Ray, SleepRules


class Sleep(SleepRules):
    self_zap = None
    rebound = "The planner does not know what your own ray does to you in this game."
    anger = ""
    notes = (
        "The Lullaby song needs the sleep spell, even a forgotten one, unless you are a Troubadour or bind Orthos.",
    )

    def wand_ray(self, hero: Hero, buc: str) -> Ray:
        rank = min(hero.rank("wand damage"), EXPERT)
        return self.plain_ray(hero, with_luck(hero, 12 + 2 * rank), 6 + 2 * rank, 0)


class Light(LightRules):
    dark_races: tuple[str, ...] = ("drow",)
    cursed_wand_explodes = None
    gremlins = None
    rogue_level = None
    notes = (
        "A drow's spell makes darkness instead; the wand still lights.",
        "Lasting light unbinds Tenebrous.",
        "The wand of light is always glass, and the Grue's Cavern holds one.",
    )

    def glow(self, hero: Hero, source: Source, buc: str = "uncursed") -> Glow:
        return Glow(darkens=source == Source.SPELL and hero.race in self.dark_races)
