"""Volleys in SlashTHEM (dothrow.c, throw_obj; mthrowu.c, thrwmu)."""

from planner.rules.games.shared.volleys import CavemanSlings
from planner.rules.games.slashem_0_0_7 import volleys as slashem


class Multishot(CavemanSlings, slashem.Multishot):
    volleying_skills = (*slashem.Multishot.volleying_skills, "knife", "spear", "javelin")
    flurry_skills = ("bow", "sling")


class MonsterMultishot(slashem.MonsterMultishot):
    hero_rules = Multishot()
    roles = slashem.MonsterMultishot.roles | {"caveman": "", "ninja gaiden": "Samurai"}
