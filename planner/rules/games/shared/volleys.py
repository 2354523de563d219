"""Volleys in several unrelated games (dothrow.c, throw_obj)."""

from planner.catalog.records import WeaponKind
from planner.rules.multishot import MultishotRules, Shot, Throw
from planner.rules.working import RolledTally

LONGBOW = "The Longbow of Diana"


class CavemanSlings(MultishotRules):
    """A Caveman who wields a sling gains a shot, whatever is thrown."""

    def role_bonus(self, role: str, throw: Throw) -> bool:
        wielded = throw.launcher.weapon
        return (
            (wielded.skill, wielded.kind) == ("sling", WeaponKind.LAUNCHER)
            if role == "Caveman"
            else super().role_bonus(role, throw)
        )


class HeavyCrossbow(MultishotRules):
    def slow_crossbow(self, shot: Shot, shots: RolledTally) -> None:
        """A wielded crossbow slows a weak hero, whatever is thrown."""
        needed, strength = self.crossbow_strength(shot.hero), shot.hero.attribute("str")
        weapon = shot.launcher.weapon
        if weapon.skill == "crossbow" and weapon.kind == WeaponKind.LAUNCHER and strength < needed:
            loss = (needed + 1 - strength) // 2
            shots.change(f"a crossbow below Str {needed} takes off {loss}", lambda count: max(count - loss, 1))
