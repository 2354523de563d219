"""The techniques of SlashTHEM that touch Pw or spells (tech.c, techeffects, charge_saber and shield_block)."""

from planner.rules.chance import certain, dice
from planner.rules.games.slashem_0_0_7 import techniques as slashem
from planner.rules.techniques import TechniqueTry, TechniqueUse

_JUMP_COST = 25


class Techniques(slashem.Techniques):
    def steps(self) -> dict[str, slashem.TechniqueStep]:
        own = {"shield block": self.shield_block, "jedi jump": self.jedi_jump, "charge saber": self.charge_saber}
        return {**super().steps(), **own}

    def sigil_cost(self, name: str, level: int) -> int:
        return {"sigil of tempest": 50 - level, "sigil of control": 30 - level // 2}.get(name, 100 - 2 * level)

    def shield_block(self, attempt: TechniqueTry, use: TechniqueUse) -> TechniqueUse:
        if not attempt.hero.shield:
            return slashem.refuse(use, "you wear no shield")
        return use._replace(turns=dice(3, 4).plus(certain(use.level)))

    def jedi_jump(self, attempt: TechniqueTry, use: TechniqueUse) -> TechniqueUse:
        pw = attempt.hero.build.pw
        if pw < _JUMP_COST:
            return slashem.refuse(use, f"it needs {_JUMP_COST} Pw")
        return use._replace(pw=certain(pw - _JUMP_COST), wait=certain(50 * (100 - use.level) // 100))

    def charge_saber(self, attempt: TechniqueTry, use: TechniqueUse) -> TechniqueUse:
        if not attempt.hero.wielded.name.endswith("lightsaber") or attempt.hero.build.pw < 5:
            return slashem.refuse(use, "it needs a wielded lightsaber and 5 Pw")
        return use._replace(pw=certain(0), wait=certain(500 * (100 - use.level) // 100))
