"""Changes that several games made alike, though they are not each other's nearest relatives."""

from msgspec.structs import replace

from planner.catalog.records import Spell
from planner.character.scales import STRENGTH_18_100
from planner.rules.armour import ArmourRules
from planner.rules.attributes import AttributeRules
from planner.rules.books import BookRules, Study
from planner.rules.casting import CAST, Attempt, Cast, CastingRules, Next, lose_health
from planner.rules.failure import FailureRules
from planner.rules.gear import GearRules
from planner.rules.hero import Hero
from planner.rules.multishot import MultishotRules, Shot, Throw
from planner.rules.piece import Piece
from planner.rules.sleep import SleepRules
from planner.rules.working import Spread, Tally

LONGBOW = "The Longbow of Diana"
PARTIAL_RESISTANCE = "Partial sleep resistance shortens your own sleep in proportion."
UNCHECKED_MISHAPS = "The sizes of a failure's ill effects are NetHack's, unchecked in this game."
FLURRY = {"flurry": "The missile flurry technique is running."}
_SCHOOL_OF_STAFF = {"war": "attack", "holiness": "clerical"}


class StaffLeavesHandFree(GearRules):
    def welded(self, hero: Hero) -> bool:
        return hero.wielded.name != "quarterstaff" and super().welded(hero)


class ShunsSilver(GearRules):
    silver_haters: tuple[str, ...] = ("vampire",)

    def misfit(self, hero: Hero, piece: Piece) -> str | None:
        if hero.race in self.silver_haters and piece.material.name == "silver":
            return f"this race ({hero.race}) cannot bear silver"
        return super().misfit(hero, piece)


class SlingOfGiants(AttributeRules):
    def overrule(self, hero: Hero, name: str, tally: Tally) -> None:
        if name == "str" and "Giantslayer" in (
            hero.wielded.artifact.name,
            hero.held(hero.build.alternate).artifact.name,
        ):
            tally.become("Giantslayer", STRENGTH_18_100)
        super().overrule(hero, name, tally)


class MaterialArmour(ArmourRules):
    """A piece's points follow what it is made of."""

    def points(self, hero: Hero, piece: Piece) -> int:
        made = max(piece.row.ac + piece.material.ac - piece.usual.ac, int(piece.material.metallic))
        return max(made - piece.item.erosion, 0) + piece.enchantment

    def piece_mc(self, hero: Hero, piece: Piece) -> int:
        mithril = piece.slot in ("suit", "cloak") and piece.material.name == "mithril"
        return max(piece.row.mc, 2 if mithril else 0)


class SchoolStaves(FailureRules):
    """A wielded staff of the spell's school adds 50 to Success."""

    def staff_aids(self, staff: Piece, spell: Spell) -> bool:
        named = staff.name.removeprefix("staff of ")
        return spell.school in (staff.weapon.aids, _SCHOOL_OF_STAFF.get(named, named))

    def adjust_success(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        if hero.wielded.weapon.name and self.staff_aids(hero.wielded, spell):
            tally.add(f"wielded {hero.wielded.label}", 50)


class BloodMagic(CastingRules):
    """A blood mage is never short of Pw: a success takes what is missing from HP."""

    def bleeds(self, hero: Hero) -> bool:
        raise NotImplementedError

    def health_rule(self, hero: Hero, spell: Spell) -> str | None:
        if not self.bleeds(hero):
            return super().health_rule(hero, spell)
        return (
            f"Blood magic: with no prompt, a success takes {self._blood_rate(spell)} HP for each Pw that you lack. "
            "A failure takes no HP, but can leave Pw below 0."
        )

    def _blood_rate(self, spell: Spell) -> int:
        return 4 if spell.name in ("healing", "extra healing") else 1

    def refuse_short(self, cast: Cast, attempt: Attempt) -> Next:
        return attempt if self.bleeds(cast.hero) else super().refuse_short(cast, attempt)

    def succeed(self, cast: Cast, attempt: Attempt) -> Attempt:
        if attempt.pw >= attempt.cost:
            return super().succeed(cast, attempt)
        blood = (attempt.cost - attempt.pw) * self._blood_rate(cast.spell)
        return lose_health(replace(attempt, result=CAST, pw=0), blood, "blood magic")


class CavemanReadsBadly(BookRules):
    def rolls_for(self, study: Study) -> bool:
        return super().rolls_for(study) or (study.hero.role == "Caveman" and study.book.buc == "blessed")

    def adjust_ability(self, study: Study, tally: Tally) -> None:
        if study.hero.role == "Caveman" and tally.value > 16:
            tally.become("a Caveman has at most 16", 16)


class AsksBeforeReading(BookRules):
    """A well-known spell can be refreshed early, and the offer comes before any risk."""

    offers_reread = True
    asks_first_above: int | None = 2_000


class CavemanSlings(MultishotRules):
    """A Caveman who wields a sling gains a shot, whatever is thrown."""

    def role_bonus(self, role: str, throw: Throw) -> bool:
        wielded = throw.launcher.weapon
        return (
            (wielded.skill, wielded.kind) == ("sling", "launcher")
            if role == "Caveman"
            else super().role_bonus(role, throw)
        )


class HeavyCrossbow(MultishotRules):
    def slow_crossbow(self, shot: Shot, shots: Spread) -> None:
        """A wielded crossbow slows a weak hero, whatever is thrown."""
        needed, strength = self.crossbow_strength(shot.hero), shot.hero.attribute("str")
        weapon = shot.launcher.weapon
        if weapon.skill == "crossbow" and weapon.kind == "launcher" and strength < needed:
            loss = (needed + 1 - strength) // 2
            shots.change(f"a crossbow below Str {needed} takes off {loss}", lambda count: max(count - loss, 1))


class LevelAidsAim(SleepRules):
    hit_slack = 0

    def more_aim(self, hero: Hero, tally: Tally) -> None:
        tally.add("XL, up to 15", min(hero.level, 15))


class DexterityAimsWands(SleepRules):
    def wand_aim(self, hero: Hero) -> int:
        return max(hero.attribute("dex") - 17, 0)
