"""Hack'EM 1.3.0, against EvilHack 0.9.3."""

from collections.abc import Hashable

from planner.catalog.records import Spell
from planner.rules import books
from planner.rules.books import Reading, Study
from planner.rules.games import evilhack
from planner.rules.games.shared import FLURRY, AsksBeforeReading, BloodMagic, DexterityAimsWands
from planner.rules.hero import Hero
from planner.rules.light import LightRules
from planner.rules.memory import Gain, MemoryRules, Reinforcing
from planner.rules.monster_multishot import MonsterMultishotRules
from planner.rules.multishot import MultishotRules, Shot
from planner.rules.piece import Piece
from planner.rules.recovery import Regeneration
from planner.rules.sleep import Target
from planner.rules.working import Spread, Tally

_OWN_ELEMENT = {
    "Flame Mage": ("flame sphere", "fireball", "fire bolt"),
    "Ice Mage": ("freeze sphere", "cone of cold"),
}
_SHUNNED_BOOKS = {"Flame Mage": ("cone of cold", "freeze sphere"), "Ice Mage": ("fireball", "flame sphere")}


class Gear(evilhack.Gear):
    item_keys = ("material", "scales", "appearance")
    looks_with_effect = ("combat boots", "padded gloves")
    conditions = evilhack.Gear.conditions | FLURRY | {"blood magic": "The blood magic technique is running."}

    def offered_conditions(self, hero: Hero) -> list[str]:
        owners = {"flurry": "Ranger", "blood magic": "Necromancer"}
        return [name for name in super().offered_conditions(hero) if owners.get(name, hero.role) == hero.role]


class Attributes(evilhack.Attributes):
    mighty_weapons = ("Giantslayer",)

    def before_items(self, hero: Hero, name: str, tally: Tally) -> None:
        if name == "str" and hero.wears("robe of weakness") and not hero.wears("gauntlets of power"):
            tally.become("robe of weakness", 3)

    def overrule(self, hero: Hero, name: str, tally: Tally) -> None:
        if not (name == "str" and hero.wears("robe of weakness") and hero.wears("gauntlets of power")):
            super().overrule(hero, name, tally)


class Armour(evilhack.Armour):
    def wearer_points(self, hero: Hero, piece: Piece) -> int:
        return self.own_make_points(hero, piece)

    def points(self, hero: Hero, piece: Piece) -> int:
        return super().points(hero, piece) + (piece.item.appearance in Gear.looks_with_effect)

    def body_ac(self, hero: Hero, tally: Tally) -> None:
        suit, monk = hero.suit, hero.role == "Monk"
        if hero.race == "tortle":
            super().body_ac(hero, tally)
        elif hero.race == "doppelganger" and not suit:
            tally.add("a doppelganger with no suit", -(hero.level // 4 + 1))
        elif monk and not (hero.wielded or hero.shield) and (not suit or suit.row.robe):
            tally.add(
                "a Monk with no weapon, shield or suit but a robe",
                -(10 if hero.level >= 19 else hero.level // 2),
            )
        if monk and hero.has("confused") and not suit:
            tally.add("a confused Monk with no suit", -1)

    def traits(self, hero: Hero, piece: Piece) -> list[Hashable]:
        bare_counts = hero.role == "Monk" or hero.race == "doppelganger"
        covers = bare_counts and piece.slot in ("suit", "shield")
        return super().traits(hero, piece) + ([(piece.slot, piece.row.robe)] if covers else [])


class Failure(evilhack.Failure):
    knight_school = "enchantment"
    metal_exempt = ("helm of brilliance",)
    casters = ("Flame Mage", "Healer", "Ice Mage", "Infidel", "Necromancer", "Priest", "Wizard")

    def suit_penalty(self, hero: Hero, suit: Piece, spell: Spell, tally: Tally) -> None:
        if self.blocks(hero, suit, spell):
            super().suit_penalty(hero, suit, spell, tally)
        elif not suit.row.robe and suit.name != "crystal plate mail":
            tally.add(f"{suit.label}: a suit that is not a robe", 5)
        elif suit.name == "robe of power":
            tally.add(suit.label, -hero.casting.suit)

    def counts_as_shield(self, hero: Hero, shield: Piece) -> bool:
        return shield.artifact.name != "Mirrorbright"

    def hero_penalty(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        super().hero_penalty(hero, spell, tally)
        if hero.wielded.artifact.name == "Origin":
            tally.add("wielded Origin", -3)
        if spell.name in _OWN_ELEMENT.get(hero.role, ()):
            tally.add("the role's own element", -1)

    def suit_hinders(self, hero: Hero, suit: Piece) -> bool:
        return hero.role != "Pirate" and not suit.row.robe and super().suit_hinders(hero, suit)


class Casting(BloodMagic, evilhack.InfidelCasting):
    def bleeds(self, hero: Hero) -> bool:
        return hero.has("blood magic")

    def cost(self, hero: Hero, spell: Spell) -> int:
        eased = spell.level > 1 and hero.wielded.artifact.name == "Origin"
        return super().cost(hero, spell) - 5 * eased

    def hunger_relief(self, hero: Hero) -> int:
        stat = {"Flame Mage": "wis", "Ice Mage": "int"}.get(hero.role)
        return hero.attribute(stat) - 2 if stat else super().hunger_relief(hero)


class Memory(evilhack.Memory):
    start = 10_000
    learned = 10_001
    warnings = {turns // 2: words for turns, words in MemoryRules.warnings.items()}
    gain_factors = (2, 5)
    notes = (
        "A successful cast cuts memory above 10,000 back to 10,500, which undoes Reinforce memory.",
        "On first reaching XL 12 you learn your role's special spell, unless it is in your list already.",
    )

    def gains(self, hero: Hero, spell: Spell) -> tuple[Gain, ...]:
        return (*super().gains(hero, spell), Gain(500, 500, 70_000))

    def reinforcing(self, hero: Hero) -> Reinforcing | None:
        able = hero.role in ("Flame Mage", "Ice Mage", "Infidel", "Necromancer", "Wizard")
        return Reinforcing(5_000, 10_000, 1_499) if able else None


class Books(evilhack.PsionicBooks, AsksBeforeReading):
    fades_at = 31
    fades_new_at = 30
    refreshes_at = 1_000
    asks_first_above = 1_000

    def without_reading(self, study: Study) -> Reading | None:
        if study.spell.name in _SHUNNED_BOOKS.get(study.hero.role, ()):
            return self.unread(study, books.REFUSED, "your role shuns the opposite element")
        return super().without_reading(study)


class Multishot(evilhack.Multishot):
    clumsy_roles = MultishotRules.clumsy_roles | {
        "Necromancer": None,
        "Ice Mage": "knife",
        "Infidel": "dagger",
    }
    role_skills = MultishotRules.role_skills | {"Barbarian": ("axe",)}
    race_pairs = MultishotRules.race_pairs
    race_skills = evilhack.Multishot.race_skills | {"hobbit": ("sling", "knife", "dagger")}

    def further_bonuses(self, shot: Shot, shots: Spread) -> None:
        born_to = {"hobbit": ("sling",), "centaur": ("bow", "crossbow")}.get(shot.hero.race, ())
        shots.add(f"{shot.hero.race} with this launcher", shot.skill in born_to)
        self.fumble_launcher(shot, shots)
        self.rate_of_fire(shot, shots)
        self.firing_mode(shot.mode, shots)
        shots.at_least_one()

    def weak_crossbow_roll(self, shot: Shot, shots: Spread) -> None:
        super().weak_crossbow_roll(shot, shots)
        shots.add("missile flurry", shot.hero.has("flurry") and shot.skill in ("bow", "sling"))


class MonsterMultishot(evilhack.MonsterMultishot):
    many_handed = evilhack.MonsterMultishot.many_handed | {"hecatoncheire": 100}
    own_skills = MonsterMultishotRules.own_skills | {"barbarian": ("axe",)}
    own_pairs = {"marrashi": ("arrow", "footbow")}


class Sleep(DexterityAimsWands, evilhack.Sleep):
    def magic_resistance(self, target: Target) -> int:
        return target.monster.mr


class Light(evilhack.Light):
    cursed_wand_explodes = LightRules.cursed_wand_explodes
    blast_blinds = "for d20 turns, unless the wand is cursed"
    gremlins = "A gremlin in the lit area takes d5."
    notes = (
        evilhack.Light.notes[0],
        "Zapping or casting blinds nobody; breaking a wand that is not cursed blinds monsters for d20 turns.",
        "A wand of wonder acts as light 1 time in 35, and as sleep 1 time in 35.",
    )


class Recovery(evilhack.Recovery):
    def pw(self, hero: Hero) -> Regeneration:
        if hero.role == "Necromancer":
            return Regeneration(0, caveat="a Necromancer gains Pw only from the spirits of the slain")
        return super().pw(hero)


class Skills(evilhack.Skills):
    def practice_per_cast(self, spell: Spell, rank: int) -> int:
        return 2 * spell.level


class Effects(evilhack.Effects):
    by_skill = (
        evilhack.Effects.by_skill
        | dict.fromkeys(("flame sphere", "freeze sphere"), "It makes 2 spheres at Skilled and 3 at Expert.")
        | {"sonic boom": evilhack.Effects.asks_to_explode, "lightning": "", "charm monster": ""}
    )


RULES = evilhack.RULES.but(
    *(Gear, Attributes, Armour, Failure, Casting, Memory, Books),
    *(Multishot, MonsterMultishot, Sleep, Light, Recovery, Skills, Effects),
    relative="evilhack",
    source="Hack'EM 1.3.0 (commit cebe2f36, February 2025).",
    left_out=(
        *evilhack.RULES.left_out,
        "Techniques other than blood magic, missile flurry and Reinforce memory; firearm jams; lit lightsabers.",
    ),
)
