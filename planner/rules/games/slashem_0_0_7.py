"""SLASH'EM 0.0.7E7F3, against NetHack 3.4.3."""

from collections.abc import Hashable

from msgspec.structs import replace

from planner.catalog import records as rows
from planner.catalog.records import Spell
from planner.character.plan import Book
from planner.character.scales import BASIC, EXPERT, SKILLED, STRENGTH_18_100
from planner.rules.arithmetic import banded
from planner.rules.attributes import AttributeRules
from planner.rules.books import FAILED, Reading, Study
from planner.rules.casting import Attempt, Cast, Next, Step, lose_health, refused
from planner.rules.chance import Distribution, certain, die, either, uniform
from planner.rules.effects import DAMAGE, TURNS, Dice, Effect
from planner.rules.failure import FailureRules
from planner.rules.games import nethack_3_4
from planner.rules.games.shared import FLURRY
from planner.rules.gear import GearRules
from planner.rules.hero import Hero
from planner.rules.memory import Gain, Reinforcing
from planner.rules.monster_multishot import MonsterMultishotRules, MonsterShot
from planner.rules.multishot import MultishotRules, Shot
from planner.rules.piece import Piece
from planner.rules.recovery import RecoveryRules
from planner.rules.sleep import UNTIL_WOKEN, Ray, SleepRules
from planner.rules.working import Spread, Tally

GOOD_ROBES = ("robe", "robe of power", "robe of protection")
ROBES = (*GOOD_ROBES, "robe of weakness")
HANG = "With −1 dice the game itself appears to hang. Do not cast this until Int, skill or XL has risen."
_DEXTERITY_POINTS = (
    (3, -3),
    (4, -2),
    (6, -1),
    (8, 0),
    (15, 1),
    (16, 2),
    (17, 3),
    (18, 4),
    (19, 5),
    (20, 6),
    (22, 7),
    (24, 8),
)


def has_technique(hero: Hero, technique: str) -> bool:
    return hero.level >= hero.profile.role.techniques.get(technique, 99)


class Gear(GearRules):
    conditions = GearRules.conditions | FLURRY

    def offered_conditions(self, hero: Hero) -> list[str]:
        return [name for name in self.conditions if name != "flurry" or has_technique(hero, "missile flurry")]


class Attributes(AttributeRules):
    setters = {"dunce cap": AttributeRules.setters["dunce cap"]}

    def before_items(self, hero: Hero, name: str, tally: Tally) -> None:
        if name != "str":
            return
        gloves, weak = hero.in_slot("gloves"), hero.wears("robe of weakness")
        if gloves.name == "gauntlets of power" and not weak:
            tally.become(gloves.label, max(tally.value, STRENGTH_18_100) + gloves.enchantment)
        elif weak and gloves.name != "gauntlets of power":
            tally.become("robe of weakness", 3)


class Armour(nethack_3_4.Armour):
    def changes_shape(self, hero: Hero) -> bool:
        return hero.race in ("doppelganger", "lycanthrope")

    def hero_ac(self, hero: Hero, tally: Tally) -> None:
        dex = hero.attribute("dex")
        tally.add(f"Dex {dex}", -banded(dex, _DEXTERITY_POINTS))
        if hero.role == "Monk" and not (hero.wielded or hero.shield) and hero.suit.name in ("", *ROBES):
            tally.add("a Monk with no weapon, shield or suit but a robe", -min(hero.level // 2 + 2, 11))
        if self.changes_shape(hero) and not hero.suit:
            tally.add("a shape changer with no suit", -(hero.level // 4 + 1))

    def attributes_read(self, hero: Hero) -> set[str]:
        return {"dex"}

    def traits(self, hero: Hero, piece: Piece) -> list[Hashable]:
        traits: list[Hashable] = []
        if hero.role == "Monk" and piece.slot in ("suit", "shield") and piece.name not in ROBES:
            traits.append("armoured Monk")
        if piece.slot == "suit" and self.changes_shape(hero):
            traits.append("suit")
        return traits


class Failure(FailureRules):
    penalty_limits = (5, 20)

    def suit_penalty(self, hero: Hero, suit: Piece, spell: Spell, tally: Tally) -> None:
        if suit.name not in GOOD_ROBES:
            tally.add(f"{suit.label}: a suit that is no caster's robe", 5)
        super().suit_penalty(hero, suit, spell, tally)
        if suit.name == "robe of power":
            tally.add(suit.label, -3)

    def traits(self, hero: Hero, piece: Piece) -> list[Hashable]:
        # A robe is a suit here, so the two never meet.
        return super().traits(hero, piece) if piece.slot == "shield" else []


class Casting(nethack_3_4.Casting):
    def payments(self) -> list[Step]:
        return [self.amulet, self.reckon_hunger, self.draw_on_health, self.pay_hunger, self.roll]

    def health_rule(self, hero: Hero, spell: Spell) -> str | None:
        if hero.rank(spell.school) < SKILLED:
            return f"The game does not offer to cast from health: that needs Skilled in {spell.school}."
        return (
            "The game asks “Continue?”. Yes takes 1 HP and 2 more nutrition for each Pw that you lack, "
            "before the roll for failure."
        )

    def reckon_hunger(self, cast: Cast, attempt: Attempt) -> Next:
        # The cut applies to detect food too, which can thus feed a starving hero.
        hunger = self.hunger(cast.hero, cast.spell, attempt.cost)
        return replace(attempt, hunger=min(hunger, self.stomach(cast, attempt) - 3))

    def draw_on_health(self, cast: Cast, attempt: Attempt) -> Next:
        short, rank = attempt.cost - attempt.pw, cast.hero.rank(cast.spell.school)
        if short <= 0:
            return attempt
        if rank < SKILLED:
            return refused(attempt, "not enough Pw")
        attempt = replace(attempt, asked=True)
        if not cast.from_health:
            return refused(attempt, "not enough Pw, and you answer no")
        nutrition = 0 if self.lives_on_pw(cast.hero) else attempt.nutrition
        hunger = min(attempt.hunger + 2 * short, nutrition - 1)
        drawn = replace(attempt, cost=attempt.pw, hunger=hunger, abuses_wisdom=rank < EXPERT)
        return lose_health(drawn, short, "spellcasting exhaustion")


class Memory(nethack_3_4.Memory):
    start = learned = 10_000

    def gains(self, hero: Hero, spell: Spell) -> tuple[Gain, ...]:
        return (Gain(500, 500, 70_000),)

    def reinforcing(self, hero: Hero) -> Reinforcing | None:
        if has_technique(hero, "reinforce memory"):
            return Reinforcing(1_000, 10_000, 1_499 * (100 - hero.level) // 100)
        return None


class Books(nethack_3_4.Books):
    has_charges = True
    fades_at = 31
    refreshes_at = 60_000
    mishaps = (
        *nethack_3_4.Books.mishaps[:2],
        "you are blind for 25 to 74 turns",
        *nethack_3_4.Books.mishaps[3:],
    )
    notes = ("Charges are not readings. A charge makes one reading quick and safe; the readings wear the book out.",)

    def _spend_charge(self, study: Study) -> Study:
        return replace(study, book=replace(study.book, charges=study.book.charges - 1))

    def without_reading(self, study: Study) -> Reading | None:
        if study.book.charges and self.confused(study.hero):
            return self.unread(self._spend_charge(study), FAILED, "confused: a charge is wasted")
        return None

    def study(self, study: Study, *, too_hard: bool) -> Distribution[Reading]:
        base = self.delay(study.spell)
        if study.book.charges and study.book.buc != "cursed":
            return certain(self.finish(self._spend_charge(study), 2 * base if too_hard else 2 * base // 3))
        if too_hard or self.confused(study.hero):
            return super().study(study, too_hard=too_hard)
        return certain(self.finish(study, 2 * base))

    def refreshed(self, hero: Hero, memory: int) -> int:
        return memory + 10_000

    def starting_book(self, hero: Hero, spell: Spell) -> Book | None:
        start = hero.profile.start
        is_fixed = (start.spells or {}).get(spell.name) == start.trials
        return Book(spell.name, charges=0 if hero.role == "Necromancer" and is_fixed else 2)

    def recharge(self, spell: Spell, book: Book, buc: str) -> Distribution[Book | None]:
        if buc == "cursed":
            charges = certain(book.charges if book.buc == "blessed" else 0)
        else:
            roll = uniform(11, 15) if spell.direction == "none" else uniform(4, 8)
            charges = (roll.bind(die) if buc == "uncursed" else roll).map(lambda n: max(n, book.charges + 1))
        lost = min(book.recharges**3 / 343, 1)
        kept = [
            (replace(book, charges=count, recharges=book.recharges + more), (1 - lost) * p / 2)
            for count, p in charges
            for more in (0, 1)
        ]
        return Distribution[Book | None]([(None, lost), *kept])


class Multishot(nethack_3_4.Multishot):
    flurry_skills: tuple[str, ...] = ("bow",)

    def further_bonuses(self, shot: Shot, shots: Spread) -> None:
        for piece, name in ((shot.missile, "elven arrow"), (shot.launcher, "elven bow")):
            if shot.launched and piece.name == name and not piece.cursed:
                shots.gamble(f"{name}, not cursed: +1 one time in 3", lambda n: either(1 / 3, n + 1, n))
        if shot.launched and shot.launcher.enchantment >= 2:
            shots.add(f"a {shot.launcher.enchantment:+} launcher", (shot.launcher.enchantment + 1) // 3)

    def roll(self, shot: Shot, shots: Spread) -> None:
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
    terms: MultishotRules = Multishot()
    rank_bonuses = nethack_3_4.MonsterMultishot.rank_bonuses
    own_skills: dict[str, tuple[str, ...]] = {}

    def after_roll(self, shot: MonsterShot, shots: Spread) -> None:
        if shot.launched:
            shots.add(f"the {shot.launcher.name}'s rate of fire", shot.launcher.weapon.rate_of_fire or 0)


class Sleep(SleepRules):
    def more_dice(self, hero: Hero, tally: Tally) -> None:
        tally.add("Int and skill", hero.rules.effects.damage_bonus(hero, hero.catalog.spells["sleep"]))

    def spell_ray(self, hero: Hero, count: int, aim: int) -> Ray:
        ray = super().spell_ray(hero, count, aim)
        if count < 0:
            return self.negative_dice(ray)
        return ray if count else replace(ray, turns=certain(UNTIL_WOKEN))

    def negative_dice(self, ray: Ray) -> Ray:
        return replace(ray, fault=HANG)


class Light(nethack_3_4.Light):
    cursed_wand_explodes = 5
    blast_shares = {
        "Flame Mage": 5,
        "Ice Mage": 5,
        "Necromancer": 5,
        "Priest": 5,
        "Wizard": 5,
        "Healer": 2,
        "Knight": 2,
    }
    rogue_level = "This game has no Rogue level."


class Recovery(RecoveryRules):
    pw_base = 45

    def regenerates(self, hero: Hero) -> bool:
        return hero.race in ("vampire", "lycanthrope") or super().regenerates(hero)


class Skills(nethack_3_4.Skills):
    cheap_skills = (*nethack_3_4.Skills.cheap_skills, "two-weapon combat", "two weapon combat")

    def is_cheap(self, hero: Hero, skill: str) -> bool:
        return skill in self.cheap_skills

    def starting_rank(self, hero: Hero, skill: str) -> int:
        # The school of each starting book is free, and the books vary.
        schools = {hero.catalog.spells[name].school for name in hero.profile.start.spells or {}}
        return max(super().starting_rank(hero, skill), BASIC if skill in schools else 0)

    def starting_spells(self, hero: Hero) -> list[str]:
        if hero.role != "Wizard":
            return super().starting_spells(hero)
        # A Wizard draws one from each of four lists, so the four likeliest cannot come together.
        start = hero.profile.start
        sure = [name for name, count in (start.spells or {}).items() if count == start.trials]
        likeliest = super().starting_spells(hero)
        drawn = ["force bolt", "resist poison", "detect monsters", "magic missile", *sure]
        return list(dict.fromkeys([*drawn, *likeliest]))[: max(len(set(drawn)), len(likeliest))]

    def starting_skills(self, hero: Hero, spells: list[str]) -> tuple[rows.Skills, rows.Skills]:
        start, catalog = hero.profile.start, hero.catalog
        schools = [catalog.spells[name].school for name in spells]
        skills = {name: level for name, level in (start.skills or {}).items() if name not in catalog.schools}
        raised = [*schools, *(["protection"] if hero.role == "Priest" and "divination" in schools else [])]
        lifted = {name: cap for name, cap in (start.skill_caps_possible or {}).items() if name in raised}
        return skills | dict.fromkeys(schools, "basic"), lifted


class Effects(nethack_3_4.Effects):
    rays = ("magic missile", "cone of cold", "lightning")
    plain_rays = ("acid stream", "poison blast")
    exploding = ()
    resistances = ("resist poison", "resist sleep", "endure cold", "endure heat", "insulate")
    healing = {"healing": Dice(1, 10, 4), "extra healing": Dice(3, 8, 6)}
    durations = nethack_3_4.Effects.durations | {
        "invisibility": (Dice(1, 15, 30), None),
        "passwall": (Dice(1, 100, 49), Dice(1, 100, 49)),
    }
    by_skill = (
        nethack_3_4.Effects.by_skill
        | dict.fromkeys(("fireball", "cone of cold"), "")
        | dict.fromkeys(("create monster", "summon undead"), "From Skilled it never makes extra monsters.")
        | dict.fromkeys(("flame sphere", "freeze sphere"), "It makes 2 spheres at Skilled and 3 at Expert.")
        | dict.fromkeys(
            ("enchant weapon", "enchant armor"),
            "A cast works 1 time in 14, 12, 10 or 8, from Unskilled to Expert.",
        )
        | {
            "invisibility": "From Skilled it lasts for good.",
            "magic mapping": "From Skilled it also shows objects.",
        }
    )

    def takes_effect(self, hero: Hero, spell: Spell) -> float:
        if spell.name in ("enchant weapon", "enchant armor"):
            return 1 / (14 - 2 * min(hero.rank(spell.school), EXPERT))
        return 1.0

    def damage_bonus(self, hero: Hero, spell: Spell) -> int:
        by_wits = banded(hero.attribute("int"), ((3, -1), (10, 1), (14, 2), (19, 3)))
        return (min(by_wits, 0) if hero.level < 5 else by_wits) + min(hero.rank(spell.school), EXPERT) - 1

    def ray_dice(self, hero: Hero, spell: Spell) -> int:
        return super().ray_dice(hero, spell) + self.damage_bonus(hero, spell)

    def fault(self, hero: Hero, spell: Spell) -> str | None:
        rolls = spell.name in (*self.rays, *self.plain_rays, "sleep")
        return HANG if rolls and self.ray_dice(hero, spell) < 0 else None

    def effect(self, hero: Hero, spell: Spell) -> Effect | None:
        if spell.name in self.resistances:
            return Dice(1, 1000, 499 + 100 * self.damage_bonus(hero, spell)).of(TURNS)
        return super().effect(hero, spell)

    def ray_damage(self, hero: Hero, count: int, bonus: int) -> Effect:
        return Dice(count, 6, bonus, self.might(hero)).of(DAMAGE)

    def damage(self, hero: Hero, spell: Spell, *, skilled: bool) -> Effect | None:
        if spell.name in self.plain_rays:
            return self.ray_damage(hero, self.ray_dice(hero, spell), 0)
        if spell.name in ("flame sphere", "freeze sphere"):
            return Dice(4 * max(min(hero.rank(spell.school), EXPERT), 1), 6).of(DAMAGE)
        return super().damage(hero, spell, skilled=skilled)


RULES = nethack_3_4.RULES.but(
    *(Gear, Attributes, Armour, Failure, Casting, Memory, Books),
    *(Multishot, MonsterMultishot, Sleep, Light, Recovery, Skills, Effects),
    relative="nethack-3.6",
    source="SLASH'EM 0.0.7E7F3, the upstream release (commit f428e1cc).",
    left_out=(
        *nethack_3_4.RULES.left_out,
        "Techniques other than Reinforce memory and missile flurry.",
        "Long study of a book, healthstones, and firing two launchers at once.",
    ),
)
