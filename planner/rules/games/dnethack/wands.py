"""Sleep and light."""

from planner.catalog.records import Monster
from planner.character.scales import EXPERT
from planner.rules.arithmetic import clamp
from planner.rules.chance import Distribution, certain, die
from planner.rules.hero import Hero
from planner.rules.light import Glow, LightRules
from planner.rules.sleep import SPELL, Ray, SleepRules, Target


def _with_luck(hero: Hero, power: int) -> Distribution[int]:
    luck = hero.build.luck
    if not luck:
        return certain(power)
    return die(abs(luck)).map(lambda roll: power + roll // 2 * (1 if luck > 0 else -1))


class Sleep(SleepRules):
    skill_aims = (-4, 0, 2, 5)
    firm_ac = -10
    self_zap = None
    rebound = "What your own ray does to you was not checked in this game."
    anger = ""
    notes = (
        "The Lullaby song needs the sleep spell, even a forgotten one, unless you are a Troubadour or bind Orthos.",
    )

    def spell_power(self, hero: Hero) -> Distribution[int]:
        return _with_luck(hero, hero.level + hero.attribute("cha") - 11)

    def wand_ray(self, hero: Hero, buc: str) -> Ray:
        rank = min(hero.rank("wand damage"), EXPERT)
        return self.plain_ray(hero, _with_luck(hero, 12 + 2 * rank), 6 + 2 * rank, 0)

    def usual_level(self, monster: Monster) -> int:
        return monster.level

    def defence_level(self, ray: Ray, target: Target) -> int:
        return clamp(target.level, 1, 50)


class Light(LightRules):
    dark_races: tuple[str, ...] = ("drow",)
    cursed_wand_explodes = None
    breaking_checked = False
    gremlins = None
    rogue_level = None
    notes = (
        "A drow's spell makes darkness instead; the wand still lights.",
        "Lasting light unbinds Tenebrous.",
        "The wand of light is always glass, and the Grue's Cavern holds one.",
    )

    def glow(self, hero: Hero, source: str, buc: str = "uncursed") -> Glow:
        return Glow(darkens=source == SPELL and hero.race in self.dark_races)
