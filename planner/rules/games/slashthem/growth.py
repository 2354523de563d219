"""Max Pw and HP by level in SlashTHEM (exper.c, enermod)."""

from planner.rules.games.shared.growth import UnletteredCaveman
from planner.rules.games.slashem_0_0_7 import growth as slashem


class Growth(UnletteredCaveman, slashem.Growth):
    pw_factors = slashem.Growth.pw_factors | {"Acid Mage": (2, 1), "Electric Mage": (2, 1)}
    hp_by_con = ((23, 6), (21, 5), *slashem.Growth.hp_by_con)
