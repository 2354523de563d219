"""SpliceHack 1.2.0, against NetHack 3.6.7."""

from planner.catalog.records import Spell
from planner.character.scales import BASIC, EXPERT
from planner.rules.failure import FailureRules
from planner.rules.games import nethack_3_6
from planner.rules.games.shared import (
    LONGBOW,
    PARTIAL_RESISTANCE,
    UNCHECKED_MISHAPS,
    AsksBeforeReading,
    BloodMagic,
    DexterityAimsWands,
    MaterialArmour,
    ShunsSilver,
)
from planner.rules.hero import Hero
from planner.rules.light import LightRules
from planner.rules.memory import MemoryRules
from planner.rules.monster_multishot import MonsterMultishotRules, MonsterShot
from planner.rules.multishot import MultishotRules, Shot
from planner.rules.skills import SkillRules
from planner.rules.working import Spread, Tally


class Gear(ShunsSilver):
    item_keys = ("material",)
    silver_haters = ("vampire", "infernal")

    def weapon_sticks(self, hero: Hero) -> bool:
        return hero.wielded.cursed and hero.wielded.name == "tin opener"


class Armour(MaterialArmour):
    limits = (-99, 99)

    def hero_ac(self, hero: Hero, tally: Tally) -> None:
        tally.add(f"wielded {hero.wielded.label}", -hero.wielded.weapon.ac)

    def protection_mc(self, hero: Hero) -> int:
        return 2 if hero.in_slot("amulet") else 1


class Failure(FailureRules):
    knight_school = "clerical"


class Casting(BloodMagic):
    notes = ("Wild magic turns a cast into a random spell 1/2, 2/3 or 3/4 of the time, from Basic to Expert.",)

    def bleeds(self, hero: Hero) -> bool:
        return hero.rank("blood magic") >= BASIC


class Memory(MemoryRules):
    notes = ("On first reaching XL 12 you learn your role's special spell, or have it set back to 20,000 turns.",)


class Books(AsksBeforeReading):
    notes = (
        *AsksBeforeReading.notes,
        UNCHECKED_MISHAPS,
    )


class Multishot(MultishotRules):
    role_skills = MultishotRules.role_skills | {"Cartomancer": ("shuriken",)}

    def further_bonuses(self, shot: Shot, shots: Spread) -> None:
        shots.add(LONGBOW, shot.launched and shot.launcher.artifact.name == LONGBOW)
        self.rate_of_fire(shot, shots)
        self.firing_mode(shot.mode, shots)
        self.cut_to_stack(shot, shots)
        shots.at_least_one()

    def burst(self, shots: int) -> int:
        return shots


class MonsterMultishot(MonsterMultishotRules):
    many_handed = {"Hound Archon": 3, "hecatoncheire": 100}
    roles = MonsterMultishotRules.roles | {"cave dweller": "Caveman", "cartomancer": "Monk"}
    own_pairs = {"drow": ("dark elven arrow", "dark elven bow"), "marrashi": ("arrow", "footbow")}

    def after_roll(self, shot: MonsterShot, shots: Spread) -> None:
        shots.add(f"the {shot.launcher.name}'s rate of fire", shot.launcher.weapon.rate_of_fire or 0)


class Sleep(DexterityAimsWands):
    notes = (*DexterityAimsWands.notes, PARTIAL_RESISTANCE)


class Light(LightRules):
    notes = (
        "A wand of wonder acts as light 1 time in 32, and as sleep 1 time in 32.",
        "At a furnace, a wand of light and a wand of opening make a wand of enlightenment.",
    )


class Recovery(nethack_3_6.BorrowedRecovery):
    pw_paces = {"Wizard": 2, "Archeologist": 3, "Monk": 3, "Priest": 3, "Tourist": 3}


class Skills(SkillRules):
    further = ("blood magic", "wild magic")
    cheap_skills = (*SkillRules.cheap_skills, *further)


class Effects(nethack_3_6.BorrowedEffects):
    by_skill = (
        nethack_3_6.BorrowedEffects.by_skill
        | dict.fromkeys(
            ("lightning", "poison blast", "acid stream", "sonicboom", "psystrike"),
            nethack_3_6.BorrowedEffects.by_skill["fireball"],
        )
        | dict.fromkeys(("flame sphere", "freeze sphere"), "It makes 2 spheres at Skilled and 3 at Expert.")
    )

    def takes_effect(self, hero: Hero, spell: Spell) -> float:
        return 1 / (min(hero.rank("wild magic"), EXPERT) + 1)


RULES = nethack_3_6.VARIANT.but(
    *(Gear, Armour, Failure, Casting, Memory, Books, Multishot, MonsterMultishot),
    *(Sleep, Light, Recovery, Skills, Effects),
    relative="nethack-3.6",
    source="SpliceHack 1.2.0, the last beta (commit 8d70ade6, September 2022).",
    left_out=(
        *nethack_3_6.RULES.left_out,
        "Levels in a second role, the other role skills, a Cartomancer's cards, and monsters with a template.",
        "Wild magic that happens to pick the spell that you meant.",
    ),
)
