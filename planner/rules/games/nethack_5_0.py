"""NetHack 5.0.0, against 3.6.7."""

from planner.catalog.records import Spell
from planner.rules.armour import ArmourRules
from planner.rules.casting import CastingRules
from planner.rules.chance import either
from planner.rules.effects import DAMAGE, Dice, Effect, EffectRules
from planner.rules.failure import FailureRules
from planner.rules.games import nethack_3_6
from planner.rules.games.shared import AsksBeforeReading, StaffLeavesHandFree
from planner.rules.hero import Hero
from planner.rules.light import LightRules
from planner.rules.monster_multishot import MonsterMultishotRules
from planner.rules.multishot import MultishotRules, Shot
from planner.rules.recovery import RecoveryRules, Regeneration
from planner.rules.sleep import SleepRules
from planner.rules.working import Spread, Tally


class Armour(ArmourRules):
    limits = (-99, 99)


class Failure(FailureRules):
    knight_school = "clerical"
    metal_exempt = ()

    def hero_penalty(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        if hero.wielded.name == "quarterstaff":
            tally.add(f"wielded {hero.wielded.label}", -3)


class Casting(CastingRules):
    backfire_drains = True


class Books(AsksBeforeReading):
    def writing_odds(self, hero: Hero, spell: Spell) -> int:
        return 5 if hero.build.spells.get(spell.name) else 15

    def writing_chance(self, hero: Hero, spell: Spell) -> float | None:
        return 1.0 if hero.build.spells.get(spell.name, 0) > 2_000 else super().writing_chance(hero, spell)


class Multishot(MultishotRules):
    def further_bonuses(self, shot: Shot, shots: Spread) -> None:
        if shot.launched and shot.launcher.artifact.role == shot.hero.role and not self.clumsiness(shot):
            shots.add(f"{shot.launcher.label}, your own quest artifact", 1)


class MonsterMultishot(MonsterMultishotRules):
    roles = MonsterMultishotRules.roles | {"cave dweller": "Caveman"}


class Sleep(SleepRules):
    anger = "The ray does not anger a peaceful monster."


class Light(LightRules):
    breaking_needs = "a free hand and Str 10, or 5 for a balsa or glass wand"


class Recovery(RecoveryRules):
    def pw_die(self, hero: Hero) -> int:
        return super().pw_die(hero) + (2 if hero.wears("amulet of magical breathing") else 0)

    def hp(self, hero: Hero) -> Regeneration | None:
        sure = int(self.regenerates(hero))
        return Regeneration(1, either((hero.level + hero.attribute("con")) / 100, sure + 1, sure))


class Effects(EffectRules):
    durations = EffectRules.durations | {"invisibility": (Dice(6, 100, 100), Dice(6, 100, 100))}
    by_skill = EffectRules.by_skill | {
        "confuse monster": "From Skilled the next 2 to 9 hits confuse, not 1 or 2.",
        "charm monster": "From Skilled it also makes a pet tamer.",
        "create familiar": "Each rank allows a stronger random pet.",
    }

    def damage(self, hero: Hero, spell: Spell, *, skilled: bool) -> Effect | None:
        if spell.name == "chain lightning":
            return Dice(2, 6, self.damage_bonus(hero, spell)).of(DAMAGE, self.least_damage)
        return super().damage(hero, spell, skilled=skilled)


RULES = nethack_3_6.RULES.but(
    *(StaffLeavesHandFree, Armour, Failure, Casting, Books, Multishot, MonsterMultishot),
    *(Sleep, Light, Recovery, Effects),
    relative="nethack-3.6",
    source="NetHack 5.0.0, the release long known as 3.7 (commit a417ca49, May 2026).",
    left_out=(
        *nethack_3_6.RULES.left_out,
        "The pauper option, and the further Pw that chain lightning takes.",
    ),
)
