"""Volleys in dNetHack (projectile.c, calc_multishot)."""

from typing import NamedTuple

from planner.character.scales import EXPERT, RANKS, SKILLED
from planner.rules.chance import uniform
from planner.rules.games.shared.volleys import LONGBOW
from planner.rules.monster_multishot import MonsterMultishotRules, MonsterShot
from planner.rules.multishot import FiringMode, MultishotRules, Shot, Throw
from planner.rules.working import RolledTally

GREAT_BOWS = (LONGBOW, "Belthronding")


class Thrower(NamedTuple):
    role: str
    race: str | None
    rank: int
    level: int = 1
    quick_draw: bool = False
    borrowed_quick_draw: bool = False  # Only the Rogue's own bonus reads it.


class Multishot(MultishotRules):
    race_skills: dict[str, tuple[str, ...]] = {}

    def launches(self, throw: Throw) -> bool:
        atlatl = throw.launcher.name == "atlatl" and throw.skill == "spear"
        return throw.launched or atlatl

    def why_unfit(self, throw: Throw) -> str | None:
        if self.launches(throw):
            return (
                "a crossbow fires one bolt, and your bonuses multiply its damage instead"
                if throw.skill == "crossbow"
                else None
            )
        if throw.skill in ("dagger", "dart", "shuriken", "boomerang") or throw.missile.name in (
            "sickle",
            "elven sickle",
        ):
            return None
        return (
            super().why_unfit(throw)
            or "only daggers, darts, shuriken, boomerangs and sickles can be thrown several at a time"
        )

    def fire(self, shot: Shot, shots: RolledTally) -> None:
        hero = shot.hero
        if reason := self.why_single(shot):
            shots.remark(reason)
        else:
            quick = hero.equipped_grants("quick draw")
            self.count(Thrower(hero.role, hero.race, hero.rank(shot.skill), hero.level, quick), shot, shots)
        self.after_count(shot, shots, shot.limit, shot.mode)

    def count(self, thrower: Thrower, throw: Throw, shots: RolledTally) -> None:
        """`shots` is the range until the roll; the sure shots come after it."""
        expert = thrower.rank >= EXPERT
        bow = throw.launcher.artifact.name if self.launches(throw) else ""
        shots.add(f"Skilled in {throw.skill}", thrower.rank >= SKILLED)
        shots.add(f"Expert in {throw.skill}", expert)
        sure = {"quick draw, at Expert": thrower.quick_draw and expert}
        if thrower.quick_draw:
            shots.add("quick draw", -1 if expert else 1)
        shots.add(bow, bow in GREAT_BOWS)
        if throw.launcher.name == "heavy machine gun" and throw.launched:
            shots.change("a heavy machine gun doubles it", lambda count: 2 * count)
        sure |= self._role_bonuses(thrower, throw, shots, bow)
        elven_great_bow = thrower.race == "elf" and bow == "Belthronding"
        shots.add(f"the {thrower.race} bonus for this missile", elven_great_bow or self.race_bonus(thrower.race, throw))
        self.roll_and_add(bow, shots, sure)

    def _role_bonuses(self, thrower: Thrower, throw: Throw, shots: RolledTally, bow: str) -> dict[str, bool]:
        role, label = thrower.role, f"the {thrower.role} bonus for this missile"
        if role == "Ranger":
            shots.add(label, 2 if thrower.level >= 30 else 1)
            return {
                "a Ranger from XL 14": thrower.level >= 14,
                f"a Ranger with {bow}": bow == LONGBOW or (bow == "Belthronding" and thrower.race == "elf"),
            }
        if role == "Rogue" and throw.skill == "dagger":
            quick = thrower.quick_draw or thrower.borrowed_quick_draw
            shots.add(label, not quick)
            return {"a Rogue with quick draw": quick}
        if role in ("Knight", "Wizard") and throw.skill == "dagger":
            shots.change(f"a {role} with daggers loses 3", lambda count: max(count - 3, 1))
        samurai = role == "Samurai" or (role == "Madman" and thrower.race == "yuki-onna")
        shots.add(label, (role == "Caveman" and throw.skill == "sling") or (samurai and throw.is_pair("ya", "yumi")))
        return {}

    def roll_and_add(self, bow: str, shots: RolledTally, sure: dict[str, bool]) -> None:
        shots.roll()
        for label, earned in sure.items():
            shots.add(label, earned)

    def after_count(self, throw: Throw, shots: RolledTally, limit: int | None, mode: FiringMode) -> None:
        artifact = throw.launcher.artifact.name if throw.launched else ""
        if artifact == "Wrathful Spider":
            shots.branch("Wrathful Spider adds 0 to 7", lambda count: uniform(count, count + 7))
        elif artifact == "The Rogue Gear-spirits":
            shots.change(f"{artifact} always fires 2", lambda _: 2)
        shots.at_most(f"you asked for at most {limit}", limit)
        if throw.launched:
            self.rate_of_fire(throw, shots)
            self.firing_mode(mode, shots)
        self.cut_to_stack(throw, shots)
        shots.at_least_one()

    def burst(self, shots: int) -> int:
        return shots // 3 if shots > 5 else 1


class MonsterMultishot(MonsterMultishotRules):
    hero_rules: Multishot = Multishot()
    elven_arrows = ()
    reads_hero = True
    roles = MonsterMultishotRules.roles | {"knight": "Knight", "wizard": "Wizard"}

    def fire(self, shot: MonsterShot, shots: RolledTally) -> None:
        if reason := self.hero_rules.why_unfit(shot):
            shots.remark(reason)
        else:
            role, hero = self.roles.get(shot.monster.name, ""), shot.hero
            quick = role == "Rogue" and hero.equipped_grants("quick draw")
            thrower = Thrower(role, shot.race, RANKS[shot.monster.skill], hero.level, borrowed_quick_draw=quick)
            self.hero_rules.count(thrower, shot, shots)
        self.hero_rules.after_count(shot, shots, None, FiringMode.AUTO)
