"""Volleys in Hack'EM (dothrow.c, throw_obj; mthrowu.c, monmulti)."""

from planner.rules.games.evilhack import volleys as evilhack
from planner.rules.monster_multishot import MonsterMultishotRules
from planner.rules.multishot import MultishotRules, Shot
from planner.rules.working import RolledTally


class Multishot(evilhack.Multishot):
    clumsy_roles = MultishotRules.clumsy_roles | {
        "Necromancer": None,
        "Ice Mage": "knife",
        "Infidel": "dagger",
    }
    role_skills = MultishotRules.role_skills | {"Barbarian": ("axe",)}
    race_pairs = MultishotRules.race_pairs
    race_skills = evilhack.Multishot.race_skills | {"hobbit": ("sling", "knife", "dagger")}

    def further_bonuses(self, shot: Shot, shots: RolledTally) -> None:
        born_to = {"hobbit": ("sling",), "centaur": ("bow", "crossbow")}.get(shot.hero.race, ())
        shots.add(f"{shot.hero.race} with this launcher", shot.skill in born_to)
        self.fumble_launcher(shot, shots)
        self.rate_of_fire(shot, shots)
        self.firing_mode(shot.mode, shots)
        shots.at_least_one()

    def weak_crossbow_roll(self, shot: Shot, shots: RolledTally) -> None:
        super().weak_crossbow_roll(shot, shots)
        shots.add("missile flurry", shot.hero.has("flurry") and shot.skill in ("bow", "sling"))


class MonsterMultishot(evilhack.MonsterMultishot):
    many_handed = evilhack.MonsterMultishot.many_handed | {"hecatoncheire": 100}
    own_skills = MonsterMultishotRules.own_skills | {"barbarian": ("axe",)}
    own_pairs = {"marrashi": ("arrow", "footbow")}
