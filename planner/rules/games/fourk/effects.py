"""What spells do in Fourk."""

from planner.rules.effects import EffectRules
from planner.rules.games.nethack_3_4 import effects as nethack_3_4


class Effects(nethack_3_4.Effects):
    by_skill = nethack_3_4.Effects.by_skill | {"cause fear": "From Skilled it has the blessed effect."}

    def ac_tens(self, ac: int, given: int) -> int:
        return EffectRules.ac_tens(self, ac, given)
