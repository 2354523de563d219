"""Blows on the hero in NetHack 5.0 (uhitm.c, mhitm_adtyping and mhitm_knockback; mhitu.c, getmattk)."""

from collections.abc import Iterator

from planner.catalog.records import Attack
from planner.rules.blows import BlowRules, Swing, half
from planner.rules.chance import Distribution, dice
from planner.rules.games.nethack_5_0.rays import ERINYS
from planner.rules.games.shared.defence import GentleDeathHits
from planner.rules.hero import Hero
from planner.rules.hits import HitRule
from planner.rules.rounds import RoundRules
from planner.rules.targets import Target


class Blows(BlowRules):
    def why_not_exact(self, hero: Hero, attacker: Target) -> str | None:
        """mon.c, adj_erinys."""
        return ERINYS.why if attacker.monster.name in ERINYS.monsters else super().why_not_exact(hero, attacker)


class Hits(GentleDeathHits):
    def kinds(self) -> dict[str, HitRule]:
        return super().kinds() | {"polymorph": self.only_if_warded}

    def deadly_poison(self, swing: Swing) -> Distribution[int]:
        return dice(4, 6).map(lambda roll: 6 + roll)


class Rounds(RoundRules):
    def attacks(self, hero: Hero, attacker: Target) -> list[tuple[int, Attack]]:
        attacks = super().attacks(hero, attacker)
        if attacker.monster.symbol != "L" or "cold resistance" not in hero.properties:
            return attacks
        return [(place, _made_physical(each) if each.kind == "cold" else each) for place, each in attacks]

    def ends_round(self, swing: Swing) -> float:
        monster, attack = swing.attacker.monster, swing.attack
        grips = any(each.how in ("engulf", "hug") or each.kind in ("sticking", "drowning") for each in monster.attacks)
        is_heavy = attack.kind == "physical" and attack.how in ("claw", "kick", "butt", "weapon")
        return 1 / 6 if is_heavy and monster.size in ("huge", "gigantic") and not grips else super().ends_round(swing)

    def reliefs(self, hero: Hero, attacker: Target) -> Iterator[str]:
        yield from super().reliefs(hero, attacker)
        if sum(attack.kind == "eat brain" for attack in attacker.monster.attacks) > 1:
            yield "Its round ends once a tentacle has cost you spells or skill."


def _made_physical(touch: Attack) -> Attack:
    return Attack(touch.how, "physical", half(touch.dice), 6 if touch.sides == 10 else touch.sides)
