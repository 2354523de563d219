"""Sleep and light in both Fourk and FIQHack (zap.c, getwandlevel; read.c, litroom)."""

from msgspec.structs import replace

from planner.character.scales import EXPERT
from planner.rules.chance import Distribution, certain
from planner.rules.hero import Hero
from planner.rules.light import Glow, LightRules
from planner.rules.rays import Source
from planner.rules.sleep import Ray, SleepRules
from planner.rules.targets import Immunity, Target

MASTER_POWER = 5


def wand_power(hero: Hero, buc: str) -> int:
    """From 0, which explodes, to 5."""
    return min(hero.rank("wands"), EXPERT) + 1 + {"blessed": 1, "cursed": -1}.get(buc, 0)


class Sleep(SleepRules):
    sides = 6
    wand_buc_matters = True
    notes = (
        *SleepRules.notes,
        "From Skilled in wands the ray also ends in a cloud of gas, which these chances do not count. A blessed wand "
        "counts a rank higher, and a cursed one a rank lower.",
        "A blessed wand at Expert makes only gas, which does nothing to demons.",
    )

    def wand_dice(self, power: int) -> int:
        return 6

    def wand_attack_level(self, hero: Hero) -> Distribution[int]:
        return certain(12)

    def wand_ray(self, hero: Hero, buc: str) -> Ray:
        power = wand_power(hero, buc)
        gas = power == MASTER_POWER
        ray = self.plain_ray(hero, certain(12) if gas else self.wand_attack_level(hero), self.wand_dice(power), 0)
        return replace(ray, explodes=power == 0, gas=gas)

    def immunity(self, ray: Ray, target: Target) -> Immunity | None:
        if ray.gas:
            return Immunity.IMMUNE if target.monster.sleep_resistant or target.monster.gas_proof else None
        return super().immunity(ray, target)

    def resist_chance(self, ray: Ray, target: Target) -> float:
        once = super().resist_chance(ray, target)
        # Gas comes as 2 to 6 clouds, each resisted by itself.
        return sum(once**clouds for clouds in range(2, 7)) / 5 if ray.gas else once


class Light(LightRules):
    cursed_wand_explodes = None
    gremlins = None
    notes = (
        "The wand's radius follows its power: your wand skill, a step up if blessed and a step down if cursed. "
        "Cursed at Unskilled, it always explodes.",
    )

    def glow(self, hero: Hero, source: Source, buc: str = "uncursed") -> Glow:
        if source == Source.SPELL:
            return Glow()
        power = wand_power(hero, buc)
        return Glow(radius=(5, 3, 5, 9, 15, None)[power], explodes=power == 0)
