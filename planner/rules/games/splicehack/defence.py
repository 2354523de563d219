"""Blows on the hero in SpliceHack (mhitu.c, mattacku; uhitm.c, mhitm_adtyping)."""

from planner.catalog.records import Slot
from planner.rules.blows import MISS, BlowRules, Swing
from planner.rules.chance import Distribution
from planner.rules.games.shared.defence import GentleDeathHits, beheading
from planner.rules.hero import Hero
from planner.rules.hits import DEATH, POISONS, HitRule, sometimes
from planner.rules.specials import SpecialAttackRules
from planner.rules.targets import Target

# The game takes the share of the wrong resistance off each of these.
_MISTAKEN = {"fire": "cold resistance", "cold": "sleep resistance", "shock": "poison resistance"}
_HATED_GOLEMS = {"elf": ("iron golem", "steel golem"), "vampire": ("silver golem",), "infernal": ("silver golem",)}


class Blows(BlowRules):
    def why_not_exact(self, hero: Hero, attacker: Target) -> str | None:
        if attacker.monster.name in _HATED_GOLEMS.get(hero.race, ()):
            return "it is made of what you hate, which adds 6 or 20 to each hit"
        return super().why_not_exact(hero, attacker)


class Hits(GentleDeathHits):
    thin_boots = ("low boots", "dwarvish boots")

    def kinds(self) -> dict[str, HitRule]:
        return super().kinds() | {
            **dict.fromkeys(POISONS, self.whole),
            **dict.fromkeys(("sonic", "psychic"), self.element),
            "wind": self.nothing,
            "transmute": lambda swing: self.only_if_warded(swing) if swing.hero.worn else self.whole(swing),
            "polymorph": self.polymorph,
            "beheading": lambda swing: beheading(self, swing, 50),
            "void": self.void,
        }

    def element(self, swing: Swing) -> Distribution[int]:
        return MISS if _MISTAKEN.get(swing.attack.kind) in swing.properties else super().element(swing)

    def helm_chance(self, swing: Swing) -> float:
        return 1 if swing.hero.wears("tinfoil hat") else super().helm_chance(swing)

    def polymorph(self, swing: Swing) -> Distribution[int]:
        always = swing.attacker.monster.name == "molydeus" or self.resists(swing)
        return self.whole(swing) if always else self.only_if_warded(swing)

    def void(self, swing: Swing) -> Distribution[int]:
        if self.resists(swing) or any(map(swing.hero.in_slot, (Slot.SHIELD, Slot.SUIT, Slot.CLOAK))):
            return self.whole(swing)
        return sometimes(self.ward(swing), self.whole(swing), DEATH)


class Specials(SpecialAttackRules):
    takes_hold = SpecialAttackRules.takes_hold | dict.fromkeys(POISONS, 0)  # The game takes it for a potion of no kind.

    def stoppers(self, swing: Swing) -> list[str]:
        names = super().stoppers(swing)
        if swing.attacker.monster.name == "molydeus":
            return [name for name in names if name != "magic resistance"]
        return list(dict.fromkeys([*names, "sonic resistance"])) if swing.attack.how == "scream" else names
