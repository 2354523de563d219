"""Rays and their targets in Hack'EM (zap.c, zap_hit and resist)."""

from planner.catalog.records import Spell
from planner.rules.games.evilhack import rays as evilhack
from planner.rules.games.shared.elementals import CHANGED_BY_RAYS
from planner.rules.games.shared.rays import DexterityAimsWands
from planner.rules.hero import Hero
from planner.rules.targets import LeftOut, Target


class Rays(DexterityAimsWands, evilhack.Rays):
    pass


class Targets(evilhack.Targets):
    left_out = (
        *evilhack.Targets.left_out,
        *CHANGED_BY_RAYS,
        LeftOut("it loses a head instead", ("hydra",), ("drain life",)),
        LeftOut("polymorph kills it, and it explodes when it dies", ("phoenix",)),
    )

    def not_exact(self, hero: Hero, target: Target, spell: Spell | None = None) -> str | None:
        if spell and any(piece.artifact.name == "Mystic Eyes" for piece in hero.worn):
            return "the Mystic Eyes double the damage of rays and beams, which is not counted"
        return super().not_exact(hero, target, spell)

    def magic_resistance(self, target: Target) -> int:
        return target.monster.mr
