"""NetHack Fourk 4.3.0.5, against NetHack 3.4.3 by way of NetHack 4."""

from planner.catalog.records import Spell
from planner.character.scales import EXPERT
from planner.rules.armour import ArmourRules
from planner.rules.attributes import AttributeRules
from planner.rules.chance import Distribution, either
from planner.rules.effects import EffectRules
from planner.rules.failure import FailureRules
from planner.rules.games import nethack_3_4, nethack_4
from planner.rules.games.nethack_3_6 import BorrowedRecovery
from planner.rules.games.shared import StaffLeavesHandFree
from planner.rules.hero import Hero
from planner.rules.multishot import Shot
from planner.rules.piece import Piece
from planner.rules.recovery import Regeneration, steady
from planner.rules.sleep import Ray, SleepRules, Target
from planner.rules.working import Spread, Tally


class Gear(StaffLeavesHandFree):
    item_keys = ("scales",)
    reads_alternate = True

    def two_handed(self, hero: Hero, weapon: Piece) -> bool:
        return weapon.weapon.two_handed and hero.profile.size != "huge"


class Attributes(AttributeRules):
    boosters = AttributeRules.boosters | {"cornuthaum": ("int", "wis")}


class Armour(ArmourRules):
    most_cancellation = 5

    def points(self, hero: Hero, piece: Piece) -> int:
        points = super().points(hero, piece)
        if piece.slot != "shield":
            return points
        skill = hero.rank("shield") + 1
        return points * skill // 2 if points > 0 else skill - points

    def raise_cancellation(self, hero: Hero, tally: Tally) -> None:
        rings = sum(piece.enchantment for piece in hero.worn if piece.name == "ring of protection")
        if rings:
            tally.add("rings of protection", rings)
        elif hero.wears("cloak of protection"):
            tally.add("cloak of protection", 1)

    def cancellation_parts(self, hero: Hero, piece: Piece) -> tuple[int, ...]:
        return piece.row.mc, int(piece.name == "cloak of protection")


class Failure(FailureRules):
    def _has_staff(self, hero: Hero) -> bool:
        return hero.wielded.name == "quarterstaff" and hero.wielded.enchantment >= 0

    def limit_penalty(self, hero: Hero, tally: Tally) -> None:
        super().limit_penalty(hero, tally)
        if self._has_staff(hero):
            tally.become(f"wielded {hero.wielded.label}, × 4 / 5", int(tally.value * 4 / 5))

    def adjust_chance(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        if self._has_staff(hero):
            tally.add(f"wielded {hero.wielded.label}", 5 * (hero.wielded.enchantment + 2))


class Books(nethack_4.Books):
    fades_new_at = 3


class Multishot(nethack_3_4.Multishot):
    race_skills = {"gnome": ("crossbow",)}

    def fire(self, shot: Shot, shots: Spread) -> None:
        if reason := self.why_single(shot):
            shots.remark(reason)
        else:
            self.bonuses(shot, shots)
        self.weak_crossbow_roll(shot, shots)
        hero = shot.hero
        if shot.launched and shot.skill == "sling" and hero.held(hero.build.alternate).weapon.skill == "sling":
            shots.change("two slings, × 2", lambda count: 2 * count)
        self.roll(shot, shots)

    def skill_bonus(self, shot: Shot, shots: Spread, *, clumsy: bool) -> None:
        if shot.hero.rank(shot.skill) > EXPERT:
            shots.remark("the game gives a Master no bonus for skill")
        else:
            super().skill_bonus(shot, shots, clumsy=clumsy)

    def further_bonuses(self, shot: Shot, shots: Spread) -> None:
        if shot.missile.material.name == "silver":
            shots.change("silver takes off 2", lambda count: max(count - 2, 1))


class Sleep(nethack_4.Sleep):
    def duration(self, ray: Ray, target: Target) -> Distribution[int]:
        if not ray.gas:
            return ray.turns
        halved = SleepRules.resist_chance(self, ray, target)
        return ray.turns.bind(lambda turns: either(halved, turns // 2, turns))


class Recovery(BorrowedRecovery):
    def pw(self, hero: Hero) -> Regeneration:
        sylph = hero.race == "sylph"
        share = 4 if "energy regeneration" in hero.properties else 8
        points = 1 + hero.level * hero.attribute("wis") * (3 if sylph else 2) // share
        return steady(points, 16, "only barefoot, in wood or cloth, on natural ground" if sylph else "")


class Skills(nethack_4.Skills):
    further = ("wands", "shield")


class Effects(nethack_3_4.BorrowedEffects):
    by_skill = nethack_3_4.Effects.by_skill | {"cause fear": "From Skilled it has the blessed effect."}

    def armour_grade(self, ac: int, given: int) -> int:
        return EffectRules.armour_grade(self, ac, given)


RULES = nethack_3_4.VARIANT.but(
    *(Gear, Attributes, Armour, Failure, nethack_3_4.OldCasting, nethack_4.Memory, Books),
    *(Multishot, Sleep, nethack_4.Light, Recovery, Skills, Effects),
    relative="nethack-3.4",
    source="NetHack Fourk 4.3.0.5 (commit 479383a1), with its default options.",
    left_out=(*nethack_3_4.RULES.left_out, "Challenge mode."),
)
