"""GruntHack 0.3.0, against NetHack 3.4.3."""

from planner.catalog.records import Spell
from planner.character.scales import STRENGTH_25
from planner.rules.attributes import AttributeRules
from planner.rules.games import nethack_3_4
from planner.rules.games.shared import UNCHECKED_MISHAPS, HeavyCrossbow
from planner.rules.gear import GearRules
from planner.rules.hero import Hero
from planner.rules.memory import Gain
from planner.rules.monster_multishot import MonsterShot
from planner.rules.multishot import Shot
from planner.rules.piece import Piece
from planner.rules.sleep import Ray, SleepRules, Target
from planner.rules.working import Spread

_PROPERTY_FOR = {"int": "brilliance", "wis": "brilliance", "dex": "dexterity"}


class Gear(GearRules):
    item_keys = ("material", "properties")
    properties = ("brilliance", "dexterity", "power")


class Attributes(AttributeRules):
    setters = AttributeRules.setters | {"gauntlets of fumbling": {"dex": 6}, "fumble boots": {"dex": 6}}

    def boost(self, hero: Hero, piece: Piece, name: str) -> int:
        by_property = piece.enchantment if _PROPERTY_FOR.get(name) in piece.item.properties else 0
        return super().boost(hero, piece, name) + by_property

    def setting(self, piece: Piece, name: str) -> int | None:
        return STRENGTH_25 if name == "str" and "power" in piece.item.properties else super().setting(piece, name)


class Armour(nethack_3_4.Armour):
    def points(self, hero: Hero, piece: Piece) -> int:
        return super().points(hero, piece) + max(piece.material.ac - piece.usual.ac, -piece.row.ac)


class Casting(nethack_3_4.Casting):
    notes = ("Monsters with a mage's attack cast your spells, sleep among them, with no Pw and no Fail.",)


class Memory(nethack_3_4.PercentMemory):
    start = learned = 10_000

    def gains(self, hero: Hero, spell: Spell) -> tuple[Gain, ...]:
        return (Gain(50, 149, 10_000),)


class Books(nethack_3_4.Books):
    notes = ("A felt marker cannot write a book.", UNCHECKED_MISHAPS)

    def writing_chance(self, hero: Hero, spell: Spell) -> float | None:
        odds, luck = self.writing_odds(hero, spell), hero.build.luck
        shifts = range(0, 33 * luck, 1 if luck > 0 else -1) if luck else range(1)
        return sum(min(max((42 + shift) / (42 * odds), 0), 1) for shift in shifts) / len(shifts)


class Multishot(HeavyCrossbow, nethack_3_4.Multishot):
    race_skills = {"gnome": ("crossbow",)}

    def further_bonuses(self, shot: Shot, shots: Spread) -> None:
        self.slow_crossbow(shot, shots)


class MonsterMultishot(nethack_3_4.MonsterMultishot):
    terms = Multishot()

    def kind_bonuses(self, shot: MonsterShot, shots: Spread) -> None:
        super().kind_bonuses(shot, shots)
        if shot.skill == "crossbow" and not shot.monster.strong:
            shots.change("too weak for a crossbow", lambda _: 2 if shot.race == "gnome" else 1)


class Sleep(SleepRules):
    notes = (
        *SleepRules.notes,
        "Monsters cast sleep too. No monster reflects by nature, not even a silver dragon.",
    )

    def immunity(self, ray: Ray, target: Target) -> str | None:
        return "immune" if target.race == "elf" else super().immunity(ray, target)


class Effects(nethack_3_4.BorrowedEffects):
    by_skill = (
        nethack_3_4.Effects.by_skill
        | dict.fromkeys(("poison blast", "acid blast"), nethack_3_4.Effects.by_skill["fireball"])
        | dict.fromkeys(
            ("flame sphere", "freeze sphere", "shock sphere"),
            "It makes 2 or 3 at Skilled, and 3 to 5 at Expert.",
        )
        | {"cause aggravation": "From Skilled it can be aimed at a spot."}
    )


RULES = nethack_3_4.VARIANT.but(
    *(Gear, Attributes, Armour, Casting, Memory, Books, Multishot),
    *(MonsterMultishot, Sleep, Effects),
    relative="nethack-3.4",
    source="GruntHack 0.3.0 (commit 6506191e).",
    left_out=(*nethack_3_4.RULES.left_out, "Object properties other than brilliance, dexterity and power."),
)
