"""Volleys in SLASH'EM (dothrow.c, throw_obj; mthrowu.c, thrwmu)."""

from planner.rules.chance import either
from planner.rules.games.nethack_3_4 import volleys as nethack_3_4
from planner.rules.monster_multishot import MonsterMultishotRules, MonsterShot
from planner.rules.multishot import MultishotRules, Shot
from planner.rules.working import RolledTally


class Multishot(nethack_3_4.Multishot):
    launcher_bonus_steps = (2, 5)
    flurry_skills: tuple[str, ...] = ("bow",)

    def further_bonuses(self, shot: Shot, shots: RolledTally) -> None:
        for piece, name in ((shot.missile, "elven arrow"), (shot.launcher, "elven bow")):
            if shot.launched and piece.name == name and not piece.cursed:
                shots.branch(f"an {name} that is not cursed adds 1, one time in 3", lambda n: either(1 / 3, n + 1, n))
        if shot.launched and shot.launcher.enchantment >= 2:
            shots.add(f"a {shot.launcher.enchantment:+} launcher", (shot.launcher.enchantment + 1) // 3)

    def roll(self, shot: Shot, shots: RolledTally) -> None:
        self.cut_to_stack(shot, shots)
        shots.roll()
        shots.add("missile flurry", shot.hero.has("flurry") and shot.skill in self.flurry_skills)
        self.cut_to_limit(shot, shots)
        if shot.launched:
            self.rate_of_fire(shot, shots)
            self.firing_mode(shot.mode, shots)
        self.cut_to_stack(shot, shots)
        shots.at_least_one()


class MonsterMultishot(MonsterMultishotRules):
    hero_rules: MultishotRules = Multishot()
    rank_bonuses = nethack_3_4.MonsterMultishot.rank_bonuses
    own_skills: dict[str, tuple[str, ...]] = {}

    def after_roll(self, shot: MonsterShot, shots: RolledTally) -> None:
        if shot.launched:
            rate = shot.launcher.weapon.rate_of_fire or 0
            shots.add(f"the {shot.launcher.name}'s {'slow' if rate < 0 else 'high'} rate of fire", rate)
