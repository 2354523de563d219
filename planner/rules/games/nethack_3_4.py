"""NetHack 3.4.3, against 3.6.7. Most variants descend from it."""

from msgspec.structs import replace

from planner.catalog.records import Spell
from planner.rules.arithmetic import div
from planner.rules.armour import ArmourRules
from planner.rules.books import BookRules
from planner.rules.casting import Attempt, Cast, CastingRules, Next, Step, lose_health
from planner.rules.chance import die
from planner.rules.effects import Dice, EffectRules
from planner.rules.games import nethack_3_6
from planner.rules.hero import Hero
from planner.rules.light import LightRules
from planner.rules.memory import MemoryRules
from planner.rules.monster_multishot import MonsterMultishotRules, MonsterShot
from planner.rules.multishot import MultishotRules, Shot, Throw
from planner.rules.skills import SkillRules
from planner.rules.working import Spread, Tally


class Armour(ArmourRules):
    def raise_cancellation(self, hero: Hero, tally: Tally) -> None:
        """Only the best piece counts."""


class OldCasting(CastingRules):
    """The older order of steps, in which the Amulet raises the cost and drains nothing."""

    spell_for_the_weak = None

    def gates(self) -> list[Step]:
        return [self.backfire, self.refuse_hungry, self.refuse_feeble, self.refuse_tied]

    def amulet(self, cast: Cast, attempt: Attempt) -> Next:
        sides = self.amulet_die(cast.hero, cast.spell)
        if not sides:
            return attempt
        return die(sides).map(lambda extra: replace(attempt, cost=attempt.cost + extra))


class Casting(OldCasting):
    def become_weak(self, cast: Cast, attempt: Attempt) -> Attempt:
        if cast.hero.rules.attributes.base(cast.hero, "str") > 3:
            return attempt
        return lose_health(attempt, 6, "becoming Weak at base Str 3")


class Memory(MemoryRules):
    learned = 20_000
    warnings = {1_000: "growing faint", 100: "straining to recall"}

    def band_width(self, hero: Hero, spell: Spell) -> int | None:
        return None


class PercentMemory(Memory):
    """The variants whose menu prints memory as one percentage."""

    def band_width(self, hero: Hero, spell: Spell) -> int | None:
        return 1


class Books(BookRules):
    fades_new_at: int | None = None
    refreshes_at = 1_000
    wizard_writing_odds = 3
    notes: tuple[str, ...] = ()

    def writing_chance(self, hero: Hero, spell: Spell) -> float | None:
        odds, luck = self.writing_odds(hero, spell), hero.build.luck
        shift = div(luck, 3)
        if shift == 0:
            return 1 / odds
        unmoved = 1 / (50 - luck)
        return (unmoved + (1 - unmoved) * min(max(shift + 1, 0), odds)) / odds


class Multishot(MultishotRules):
    volleying_skills: tuple[str, ...] = ("dagger", "dart", "shuriken")
    role_skills: dict[str, tuple[str, ...]] = {"Rogue": ("dagger",)}
    race_skills: dict[str, tuple[str, ...]] = {}

    def why_unfit(self, throw: Throw) -> str | None:
        if throw.launched or throw.skill in self.volleying_skills:
            return None if throw.missile.weapon.stacks else super().why_unfit(throw)
        return super().why_unfit(throw) or f"of thrown weapons only {', '.join(self.volleying_skills)} skills volley"

    def clumsiness(self, shot: Shot) -> str | None:
        return None

    def role_bonus(self, role: str, throw: Throw) -> bool:
        return role == "Ranger" or super().role_bonus(role, throw)

    def roll(self, shot: Shot, shots: Spread) -> None:
        self.cut_to_stack(shot, shots)
        shots.roll()
        self.cut_to_limit(shot, shots)


class MonsterMultishot(MonsterMultishotRules):
    elven_arrows = ()
    terms: MultishotRules = Multishot()
    rank_bonuses = {"prince": 2, "lord": 1}
    own_skills: dict[str, tuple[str, ...]] = {}

    def count(self, shot: MonsterShot, shots: Spread) -> None:
        self.kind_bonuses(shot, shots)
        self.terms.cut_to_stack(shot, shots)
        shots.roll()


class Light(LightRules):
    breaking_needs = "Str 10"
    gremlins: str | None = "Zapping or casting does not hurt a gremlin."


class Skills(SkillRules):
    crowning_slots = 0


class Effects(EffectRules):
    least_damage = 0
    least_beam_damage = None
    durations = EffectRules.durations | {"levitation": (Dice(1, 140, 9), Dice(1, 50, 249))}
    by_skill = EffectRules.by_skill | {"healing": "", "clairvoyance": "", "identify": ""}

    def damage_bonus(self, hero: Hero, spell: Spell) -> int:
        return min(super().damage_bonus(hero, spell), 2)

    def armour_grade(self, ac: int, given: int) -> int:
        return div(10 - ac + 2 * given, 10)


class BorrowedEffects(Effects):
    borrowed_from = "NetHack 3.4.3"


RULES = nethack_3_6.RULES.but(
    *(Armour, Casting, Memory, Books, Multishot, MonsterMultishot, Light),
    *(Skills, Effects),
    relative="nethack-3.6",
    source="NetHack 3.4.3, the DevTeam's release of December 2003 (commit ad815fc0).",
)

VARIANT = RULES.but(nethack_3_6.BorrowedRecovery, BorrowedEffects)
