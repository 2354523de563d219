"""Blows on the hero, and the load, in xNetHack (mhitu.c, hitmu; uhitm.c, mhitm_adtyping; hack.c, weight_cap)."""

from collections.abc import Iterator

from planner.rules.blows import MISS, Swing, half, less
from planner.rules.chance import Distribution, die
from planner.rules.games.nethack_5_0 import defence as nethack_5_0
from planner.rules.games.shared.defence import BlueDragonSpecials
from planner.rules.hero import Hero
from planner.rules.hits import HitRule
from planner.rules.load import LoadRules
from planner.rules.piece import Piece
from planner.rules.targets import Target
from planner.rules.working import RolledTally, Tally

_GERYON = "Geryon"


class Blows(nethack_5_0.Blows):
    def lessen(self, swing: Swing, tally: RolledTally, *, by_armour: bool = True) -> None:
        monster = swing.attacker.monster
        if monster.name == _GERYON:
            tally.become("Geryon adds d20", tally.value.plus(die(20)))
        if by_armour:
            tally.become("your negative AC takes off a roll, leaving at least 1", less(tally.value, self.cut(swing)))
        if swing.hero.race == "elf" and "iron" in monster.traits:
            tally.change("iron does 6 more damage to an elf", lambda damage: damage and damage + 6)
        if self.halves(swing):
            tally.change("halved, rounding up", half)

    def why_not_exact(self, hero: Hero, attacker: Target) -> str | None:
        if attacker.monster.name == _GERYON:
            return "on his own level his damage and speed go by the quadrupeds there"
        return super().why_not_exact(hero, attacker)


class Hits(nethack_5_0.Hits):
    thin_boots = ("low boots", "dwarvish boots")

    def kinds(self) -> dict[str, HitRule]:
        return super().kinds() | {"withering": self.nothing, "paralysis": self.paralysis}

    def paralysis(self, swing: Swing) -> Distribution[int]:
        return MISS if swing.attacker.monster.name == "ghost" else self.whole(swing)

    def deadly_poison(self, swing: Swing) -> Distribution[int]:
        return MISS


class Rounds(nethack_5_0.Rounds):
    def speed(self, attacker: Target) -> int:
        return super().speed(attacker) + (10 if attacker.monster.name == _GERYON else 0)

    def aggravations(self, hero: Hero, attacker: Target) -> Iterator[str]:
        yield from super().aggravations(hero, attacker)
        kinds = {attack.kind for attack in attacker.monster.attacks}
        if "withering" in kinds:
            yield "the 1 or 2 HP a turn that you lose while you wither"
        if "pit" in kinds:
            yield "your fall into the pit that it opens"

    def reliefs(self, hero: Hero, attacker: Target) -> Iterator[str]:
        yield from super().reliefs(hero, attacker)
        attacks = attacker.monster.attacks
        if any(attack.kind == "stoning" and attack.how in hero.rules.blows.melee for attack in attacks):
            yield "Its hit does not turn you to stone while you hallucinate."
        if any(attack.how == "weapon" for attack in attacks):
            yield "It may throw or shoot in place of a weapon attack."
        if any(attack.kind == "drain life" for attack in attacks) and any(map(_catches_drain, hero.armour)):
            yield "Your enchanted bone armour loses a point in place of your level."


def _catches_drain(piece: Piece) -> bool:
    return piece.material.name == "bone" and piece.enchantment > 0


class Specials(BlueDragonSpecials):
    takes_hold = BlueDragonSpecials.takes_hold | {"withering": 1}

    def stoppers(self, swing: Swing) -> list[str]:
        """Magic resistance only halves a breath or a spell of missiles."""
        stops_it = (swing.attack.how, swing.attack.kind) == ("passive", "magic missile")
        return [*super().stoppers(swing), *(["magic resistance"] if stops_it else [])]


class Load(LoadRules):
    def after_limit(self, hero: Hero, tally: Tally, most: int) -> None:
        points = sum(piece.enchantment for piece in hero.worn if piece.name == "ring of carrying")
        tally.become(f"rings of carrying, {points:+} in all: 5% a point", tally.value * (100 + 5 * points) // 100)
