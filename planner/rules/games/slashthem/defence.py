"""Blows on the hero, and the load, in SlashTHEM (mhitu.c, hitmsg and hitmu; hack.c, weight_cap)."""

from planner.catalog.records import Slot
from planner.rules.blows import MISS, Swing
from planner.rules.chance import Distribution
from planner.rules.games.nethack_3_4 import defence as nethack_3_4
from planner.rules.games.shared.defence import disintegrating_touch, disintegration_is_known
from planner.rules.games.slashem_0_0_7 import defence as slashem
from planner.rules.hero import Hero
from planner.rules.hits import HitRule, sometimes
from planner.rules.load import LoadRules
from planner.rules.rounds import RoundRules
from planner.rules.targets import Target
from planner.rules.working import Tally

_ODD_FIGHTERS = {
    "clockwork automaton": "its attacks depend on its winding",
    "poltergeist": "it only throws",
    "bandersnatch": "it may bite in place of engulfing",
}


class Blows(slashem.Blows):
    melee = slashem.Blows.melee | {"scratch", "lash", "trample", "reach"}

    def hit_die(self, swing: Swing) -> int:
        return 21 if swing.attack.how == "reach" else super().hit_die(swing)

    def extra_damage(self, swing: Swing) -> int:
        return {"touch": 1, "tentacle": max((swing.attacker.level + 1) // 5, 1)}.get(swing.attack.how, 0)

    def why_not_exact(self, hero: Hero, attacker: Target) -> str | None:
        return _ODD_FIGHTERS.get(attacker.monster.name) or super().why_not_exact(hero, attacker)


class Hits(nethack_3_4.Hits):
    deadly_touches = 1

    def kinds(self) -> dict[str, HitRule]:
        return super().kinds() | {
            **dict.fromkeys(("charm", "eat gold", "quark flavour"), self.nothing),
            "confusion": self.whole,
            "scalding": self.element,
            "disease": lambda swing: sometimes(1 / 3, self.unless_resisted(swing), self.whole(swing)),
            "depression": lambda swing: sometimes(1 / 6, self.whole(swing), MISS),
            "spoil boots": self.spoil_boots,
            "disintegration": lambda swing: disintegrating_touch(self, swing),
        }

    def counts(self, swing: Swing) -> bool:
        moved_by_luck = swing.attack.kind == "depression" and swing.hero.build.luck != 0
        return disintegration_is_known(self, swing) and not moved_by_luck

    def spoil_boots(self, swing: Swing) -> Distribution[int]:
        return MISS if swing.hero.in_slot(Slot.BOOTS) else self.whole(swing)


class Specials(slashem.Specials):
    def hold_chance(self, swing: Swing) -> float | None:
        kind = swing.attack.kind
        if kind == "sleep" and swing.attacker.monster.name in ("teacher", "principal"):
            return 1 / 25
        return {"disease": 1 / 3, "quark flavour": (swing.hero.mc + 1) / 5}.get(kind) or super().hold_chance(swing)


class Rounds(RoundRules):
    sure_hits = frozenset({"talk"})


class Load(LoadRules):
    per_point = 35
    most = 4_000

    def after_limit(self, hero: Hero, tally: Tally, most: int) -> None:
        halves = {"giant": 4, "troll": 3, "ogre": 3}.get(hero.race, 2)
        tally.become(f"your race, {hero.race}", tally.value * halves // 2)
