"""Volleys in EvilHack (dothrow.c, throw_obj; mthrowu.c, monmulti)."""

from planner.rules.games.shared.volleys import LONGBOW
from planner.rules.monster_multishot import MonsterMultishotRules
from planner.rules.multishot import MultishotRules, Shot
from planner.rules.working import RolledTally


class Multishot(MultishotRules):
    clumsy_roles = {"Wizard": None, "Priest": None, "Healer": None, "Infidel": "dagger", "Tourist": "dart"}
    race_pairs = {
        "elf": (("elven arrow", "elven bow", LONGBOW),),
        "orc": (("orcish arrow", "orcish bow", LONGBOW),),
        "drow": (
            ("dark elven arrow", "dark elven bow", LONGBOW),
            ("dark elven crossbow bolt", "dark elven hand crossbow", "The Crossbow of Carl"),
        ),
    }
    race_skills = {"gnome": ("crossbow",), "hobbit": ("sling", "dagger"), "centaur": ("bow", "crossbow")}
    crossbow_races = ("gnome", "centaur")

    def fumble_launcher(self, shot: Shot, shots: RolledTally) -> None:
        if shot.hero.race == "giant" and shot.skill in ("bow", "crossbow", "sling"):
            shots.change("a giant is too big for a launcher", lambda _: 1)

    def further_bonuses(self, shot: Shot, shots: RolledTally) -> None:
        if not self.clumsiness(shot):
            self.fumble_launcher(shot, shots)


class ExactPairs(MultishotRules):
    race_skills: dict[str, tuple[str, ...]] = {}
    race_pairs = MultishotRules.race_pairs | {
        "gnome": (("crossbow bolt", "crossbow"),),
        "drow": (
            ("dark elven arrow", "dark elven bow"),
            ("dark elven crossbow bolt", "dark elven hand crossbow"),
        ),
    }


class MonsterMultishot(MonsterMultishotRules):
    hero_rules = ExactPairs()
    many_handed = {"Medusa": 2, "marilith": 2}
    roles = MonsterMultishotRules.roles | {"cavewoman": "Caveman"}
    elven_arrows = ("elven arrow", "dark elven arrow")
    elven_bows = ("elven bow", "dark elven bow")
