"""How many missiles the hero throws or fires at once (dothrow.c, throw_obj)."""

from enum import StrEnum

from msgspec import Struct

from planner.catalog.records import WeaponKind
from planner.character.scales import EXPERT, SKILLED
from planner.rules.chance import Distribution
from planner.rules.hero import Hero
from planner.rules.piece import NOTHING, Piece
from planner.rules.working import SILENT, Operation, RolledTally, Working

_THROWN_SKILLS = ("dagger", "knife", "spear", "javelin")


class FiringMode(StrEnum):
    AUTO = "auto"
    BURST = "burst"
    SINGLE = "single"


class Throw(Struct, frozen=True):
    """A missile, and what its thrower wields."""

    missile: Piece
    launcher: Piece

    @property
    def skill(self) -> str | None:
        return self.missile.weapon.skill

    @property
    def is_ammo(self) -> bool:
        return self.missile.weapon.kind == WeaponKind.AMMO

    @property
    def launched(self) -> bool:
        missile, launcher = self.missile.weapon, self.launcher.weapon
        if not self.is_ammo or launcher.kind != WeaponKind.LAUNCHER or launcher.skill != missile.skill:
            return False
        return missile.ammo_type == launcher.ammo_type or missile.ammo_type in launcher.also_fires

    def is_pair(self, missile: str, *launchers: str) -> bool:
        return self.missile.name == missile and (
            self.launcher.name in launchers or self.launcher.artifact.name in launchers
        )


class Shot(Throw, frozen=True):
    hero: Hero
    limit: int | None = None
    mode: FiringMode = FiringMode.AUTO


def shot_of(hero: Hero, missile: Piece, limit: int | None = None, mode: FiringMode = FiringMode.AUTO) -> Shot:
    """A gun that has no such mode stays on auto."""
    return Shot(missile, hero.wielded, hero, limit, mode if mode in hero.wielded.weapon.modes else FiringMode.AUTO)


class MultishotRules:
    # Roles that miss the Skilled and racial bonuses, each but for one skill.
    clumsy_roles: dict[str, str | None] = {
        "Wizard": None,
        "Priest": None,
        "Healer": "knife",
        "Tourist": "dart",
    }
    # The skills in which each role gains a shot. Rangers and Samurai are in `role_bonus`.
    role_skills: dict[str, tuple[str, ...]] = {
        "Caveman": ("sling", "spear"),
        "Monk": ("shuriken",),
        "Rogue": ("dagger",),
    }
    race_pairs: dict[str, tuple[tuple[str, ...], ...]] = {
        "elf": (("elven arrow", "elven bow"),),
        "orc": (("orcish arrow", "orcish bow"),),
    }
    race_skills: dict[str, tuple[str, ...]] = {"gnome": ("crossbow",)}
    crossbow_races: tuple[str, ...] = ("gnome",)  # They draw one at Str 16.
    hindering_conditions = ("confused", "stunned", "fumbling")
    nimble_dexterity = 7  # With less, the hero is clumsy.
    launcher_bonus_steps: tuple[int, ...] = ()  # The enchantments at which a launcher adds a shot.

    def volley(self, shot: Shot, working: Working = SILENT) -> Distribution[int]:
        shots = working.spread("Volley", "the first missile", 1)
        self.fire(shot, shots)
        return shots.value

    def fire(self, shot: Shot, shots: RolledTally) -> None:
        if reason := self.why_single(shot):
            shots.remark(reason)
        else:
            self.bonuses(shot, shots)
            self.roll(shot, shots)

    def launches(self, throw: Throw) -> bool:
        return throw.launched

    def is_missile(self, missile: Piece) -> bool:
        """Whether it is made to be thrown or fired, or can volley by hand."""
        weapon = missile.weapon
        made_for_it = weapon.kind in (WeaponKind.AMMO, WeaponKind.MISSILE) or weapon.skill in _THROWN_SKILLS
        return made_for_it or not self.why_unfit(Throw(missile, NOTHING))

    def attribute_thresholds(self, hero: Hero) -> dict[str, int]:
        """The scores below which a volley may lose something."""
        return {"str": self.crossbow_strength(hero), "dex": self.nimble_dexterity}

    def why_single(self, shot: Shot) -> str | None:
        for condition in ("confused", "stunned"):
            if shot.hero.has(condition):
                return f"you throw only one at a time while {condition}"
        return self.why_unfit(shot)

    def why_unfit(self, throw: Throw) -> str | None:
        """Why this missile cannot volley, whoever throws it."""
        if throw.is_ammo and not throw.launched:
            return "ammunition is thrown one at a time without its launcher"
        return None if throw.missile.weapon.stacks else "only weapons that stack can be thrown several at a time"

    def clumsiness(self, shot: Shot) -> str | None:
        hero = shot.hero
        if hero.role in self.clumsy_roles and self.clumsy_roles[hero.role] != shot.skill:
            return f"playing the {hero.role} role"
        if hero.attribute("dex") < self.nimble_dexterity:
            return f"Dex below {self.nimble_dexterity}"
        return "fumbling" if hero.has("fumbling") else None

    def bonuses(self, shot: Shot, shots: RolledTally) -> None:
        hero = shot.hero
        clumsy = self.clumsiness(shot)
        self.skill_bonus(shot, shots, clumsy=bool(clumsy))
        shots.add(f"the {hero.role} bonus for this missile", self.role_bonus(hero.role, shot))
        if clumsy:
            shots.remark(f"{clumsy} loses you the bonuses for Skilled and for race")
        else:
            shots.add(f"the {hero.race} bonus for this missile", self.race_bonus(hero.race, shot))
        self.further_bonuses(shot, shots)

    def skill_bonus(self, shot: Shot, shots: RolledTally, *, clumsy: bool) -> None:
        rank = shot.hero.rank(shot.skill)
        shots.add(f"Skilled in {shot.skill}", rank >= SKILLED and not clumsy)
        shots.add(f"Expert in {shot.skill}", rank >= EXPERT)

    def role_bonus(self, role: str, throw: Throw) -> bool:
        if role == "Ranger":
            return throw.skill != "dagger"
        if role == "Samurai":
            return throw.is_pair("ya", "yumi")
        return throw.skill in self.role_skills.get(role, ())

    def race_bonus(self, race: str | None, throw: Throw) -> bool:
        if throw.skill in self.race_skills.get(race or "", ()):
            return True
        return any(throw.is_pair(*pair) for pair in self.race_pairs.get(race or "", ()))

    def further_bonuses(self, shot: Shot, shots: RolledTally) -> None:
        pass

    def roll(self, shot: Shot, shots: RolledTally) -> None:
        self.weak_crossbow_roll(shot, shots)
        shots.roll()
        self.cut_to_stack(shot, shots)
        self.cut_to_limit(shot, shots)

    def crossbow_strength(self, hero: Hero) -> int:
        return 16 if hero.race in self.crossbow_races else 18

    def weak_crossbow_roll(self, shot: Shot, shots: RolledTally) -> None:
        needed = self.crossbow_strength(shot.hero)
        if shot.skill == "crossbow" and shot.launched and shot.hero.attribute("str") < needed:
            shots.roll(
                f"below Str {needed} a crossbow makes the game roll twice, which lowers the count", Operation.LIMIT
            )

    def cut_to_stack(self, throw: Throw, shots: RolledTally) -> None:
        shots.at_most(f"the stack holds only {throw.missile.item.count}", throw.missile.item.count)

    def cut_to_limit(self, shot: Shot, shots: RolledTally) -> None:
        shots.at_most(f"you asked for at most {shot.limit}", shot.limit)

    def rate_of_fire(self, throw: Throw, shots: RolledTally) -> None:
        if rate := throw.launcher.weapon.rate_of_fire:
            shots.add(f"the {throw.launcher.name}'s rate of fire", rate - 1)

    def firing_mode(self, mode: FiringMode, shots: RolledTally) -> None:
        if mode == FiringMode.SINGLE:
            shots.change("single-shot mode fires just one", lambda _: 1)
        elif mode == FiringMode.BURST:
            shots.change("burst mode fires a third as many", self.burst)

    def burst(self, shots: int) -> int:
        return max(shots // 3, 1)
