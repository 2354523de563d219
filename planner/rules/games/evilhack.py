"""EvilHack 0.9.3, against NetHack 3.6.7."""

from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from planner.catalog.records import Spell
from planner.character.items import QUALITIES
from planner.character.plan import Book
from planner.character.scales import MASTER, SKILLED, STRENGTH_25
from planner.rules import books
from planner.rules.arithmetic import banded
from planner.rules.attributes import AttributeRules
from planner.rules.books import Reading, Study
from planner.rules.casting import CAST, FAILED, Attempt, Cast, CastingRules, Next, lose_health, refused
from planner.rules.games import nethack_3_6
from planner.rules.games.shared import (
    LONGBOW,
    PARTIAL_RESISTANCE,
    UNCHECKED_MISHAPS,
    CavemanReadsBadly,
    LevelAidsAim,
    MaterialArmour,
    SchoolStaves,
    ShunsSilver,
)
from planner.rules.gear import GearRules
from planner.rules.hero import Hero
from planner.rules.light import Glow, LightRules
from planner.rules.memory import Gain, MemoryRules
from planner.rules.monster_multishot import MonsterMultishotRules
from planner.rules.multishot import MultishotRules, Shot
from planner.rules.piece import Piece
from planner.rules.recovery import Regeneration
from planner.rules.skills import SkillRules
from planner.rules.sleep import WAND, Target
from planner.rules.working import Spread, Tally

PSIONIC_WAVE = "psionic wave"
_FIRST_CIRCLE = "Bracers of the First Circle"
_OWN_MAKE = {
    "orc": ("orcish", "Uruk-hai"),
    "elf": ("elven",),
    "dwarf": ("dwarvish",),
    "drow": ("dark elven",),
}
_OUTER_SLOTS = ("suit", "helm", "gloves", "boots", "shield")
_DEXTERITY_AC = ((3, 3), (7, 1), (10, 0), (15, -1), (17, -2), (19, -3), (21, -4), (24, -5))
_DEXTERITY_SUCCESS = ((3, -10), (7, -5), (10, 0), (16, 5), (19, 10), (21, 15), (24, 20))


class Gear(ShunsSilver):
    item_keys: tuple[str, ...] = ("material", "scales", "quality")
    conditions = GearRules.conditions | {"imbued": "An Infidel who has had the Idol of Moloch imbued."}

    def choices(self, hero: Hero, piece: Piece, key: str) -> tuple[str, ...]:
        if key == "quality":
            return QUALITIES if piece.material.metallic and piece.slot in hero.catalog.armour_slots else ()
        return super().choices(hero, piece, key)

    def offered_conditions(self, hero: Hero) -> list[str]:
        return [name for name in self.conditions if name != "imbued" or hero.role == "Infidel"]

    def two_handed(self, hero: Hero, weapon: Piece) -> bool:
        return weapon.weapon.two_handed and (hero.race != "giant" or weapon.weapon.kind == "launcher")

    def curses_stick(self, hero: Hero) -> bool:
        return hero.role != "Infidel"

    def misfit(self, hero: Hero, piece: Piece) -> str | None:
        if (hero.race, hero.role, piece.name) == ("giant", "Samurai", "large splint mail"):
            return None
        return super().misfit(hero, piece)


class Attributes(AttributeRules):
    mighty_weapons: tuple[str, ...] = ("Giantslayer", "Harbinger", "The Sword of Kas")

    def setting(self, piece: Piece, name: str) -> int | None:
        if name == "str" and piece.artifact.name == "The Hand of Vecna":
            return STRENGTH_25
        return super().setting(piece, name)

    def overrule(self, hero: Hero, name: str, tally: Tally) -> None:
        super().overrule(hero, name, tally)
        if name == "str" and hero.wielded.artifact.name in self.mighty_weapons:
            tally.become(hero.wielded.label, STRENGTH_25)


class Armour(MaterialArmour):
    def points(self, hero: Hero, piece: Piece) -> int:
        forged = {"inferior": -2, "superior": 1, "exceptional": 2}.get(piece.item.quality or "", 0)
        scaled = 5 if piece.item.scales and piece.slot == "suit" else 0
        return super().points(hero, piece) + scaled + (forged if "quality" in hero.rules.gear.item_keys else 0)

    def piece_ac(self, hero: Hero, piece: Piece, tally: Tally) -> None:
        super().piece_ac(hero, piece, tally)
        if piece.slot == "shield":
            by_rank = (0, 1, 2, 3, 4) if piece.row.bracers else (0, 1, 3, 5, 8)
            tally.add("shield skill", -by_rank[min(hero.rank("shield"), MASTER)])

    def own_make_points(self, hero: Hero, piece: Piece) -> int:
        if piece.name.startswith(_OWN_MAKE.get(hero.race, ())) and piece.name != "dark elven gloves":
            return 2 if hero.race == "orc" else 1
        return 0

    def wearer_points(self, hero: Hero, piece: Piece) -> int:
        druid = hero.role == "Druid"
        points = self.own_make_points(hero, piece) + {
            "Ashmar": 7 if hero.race == "dwarf" else 5,
            _FIRST_CIRCLE: 6 if druid else 3,
            "Armor of Retribution": 5,
        }.get(piece.artifact.name, 0)
        if piece.slot in _OUTER_SLOTS:
            points += 2 * (druid and piece.material.name == "wood")
            points += hero.race in ("draugr", "vampire") and piece.material.name == "bone"
        return points

    def body_ac(self, hero: Hero, tally: Tally) -> None:
        if hero.race == "tortle":
            tally.add("a tortle's shell", -(hero.level // 3))

    def hero_ac(self, hero: Hero, tally: Tally) -> None:
        self.body_ac(hero, tally)
        dex = hero.attribute("dex")
        figure = banded(dex, _DEXTERITY_AC)
        if figure < 0 and hero.suit.material.rigid:
            tally.remark(f"a rigid suit forfeits the {figure} of Dex {dex}")
        else:
            tally.add(f"Dex {dex}", figure)

    def piece_mc(self, hero: Hero, piece: Piece) -> int:
        at_home = {"elf": ("mithril",), "orc": ("bone", "mineral")}.get(hero.race, ())
        if piece.slot in ("suit", "cloak") and piece.material.name in at_home:
            return 3
        return super().piece_mc(hero, piece)

    def attributes_read(self, hero: Hero) -> set[str]:
        return {"dex"}

    def traits(self, hero: Hero, piece: Piece) -> list[Hashable]:
        return ["rigid suit"] if piece.slot == "suit" and piece.material.rigid else []


class Failure(SchoolStaves):
    knight_school = "clerical"
    metal_exempt: tuple[str, ...] = ()
    # Roles that a suit hinders only from level 4.
    casters: tuple[str, ...] = ("Druid", "Healer", "Infidel", "Priest", "Wizard")

    def blocks(self, hero: Hero, piece: Piece, spell: Spell) -> bool:
        return piece.artifact.name != "Gauntlets of Purity" and super().blocks(hero, piece, spell)

    def counts_as_shield(self, hero: Hero, shield: Piece) -> bool:
        return shield.artifact.name != _FIRST_CIRCLE

    def heavy_shield(self, hero: Hero, shield: Piece) -> str | None:
        if shield.material.metallic and not shield.row.bracers and self.counts_as_shield(hero, shield):
            return f"{shield.label} is metallic"
        return super().heavy_shield(hero, shield)

    def special_spell(self, hero: Hero) -> str | None:
        return None if hero.race == "draugr" else super().special_spell(hero)

    def _holiness(self, hero: Hero, piece: Piece) -> int:
        return {"blessed": 2, "cursed": -1}.get(piece.item.buc, 0) if hero.role == "Infidel" else 0

    def hero_penalty(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        if hero.role == "Infidel":
            holiness = sum(self._holiness(hero, piece) for piece in hero.armour)
            tally.add("an Infidel in blessed armour", max(holiness, 0))

    def staff_aids(self, staff: Piece, spell: Spell) -> bool:
        return staff.name == "ashwood staff" or super().staff_aids(staff, spell)

    def suit_hinders(self, hero: Hero, suit: Piece) -> bool:
        return suit.name not in ("", "crystal plate mail")

    def adjust_success(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        dex = hero.attribute("dex")
        tally.add(f"Dex {dex}", banded(dex, _DEXTERITY_SUCCESS))
        super().adjust_success(hero, spell, tally)
        if self.suit_hinders(hero, hero.suit):
            spared = 30 if hero.role in self.casters else 0
            tally.add(f"{hero.suit.label}: any suit hinders", min(spared - 10 * spell.level, 0))

    def overrule_success(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        if spell.name == PSIONIC_WAVE and hero.race == "illithid":
            tally.become("an illithid's own power", 100)
        if hero.role == "Druid" and any(piece.material.metallic for piece in hero.armour):
            tally.become("a Druid in any metallic armour", 0)

    def attributes_read(self, hero: Hero, spell: Spell) -> set[str]:
        return {"dex", *super().attributes_read(hero, spell)}

    def burdens(self, hero: Hero, piece: Piece, spells: Sequence[Spell]) -> list[int]:
        return [*super().burdens(hero, piece, spells), self._holiness(hero, piece)]

    def traits(self, hero: Hero, piece: Piece) -> list[Hashable]:
        if hero.role == "Druid" and piece.material.metallic:
            return ["metal", *(["suit"] if piece.slot == "suit" else [])]
        hinders = piece.slot == "suit" and self.suit_hinders(hero, piece)
        return super().traits(hero, piece) + (["suit"] if hinders else [])


class InfidelCasting(CastingRules):
    backfire_drains = True

    def amulet_die(self, hero: Hero, spell: Spell) -> int:
        spared = spell.name == PSIONIC_WAVE or (hero.role == "Infidel" and hero.has("imbued"))
        return 0 if spared else super().amulet_die(hero, spell)

    def hp_rate(self, hero: Hero, spell: Spell) -> int:
        """HP paid for each Pw of a success; 0 for a hero who pays in Pw."""
        if hero.role != "Infidel" or spell.name == PSIONIC_WAVE:
            return 0
        if hero.has("amulet") or hero.has("imbued") or hero.wears("helm of opposite alignment"):
            return 0
        return {"healing": 6, "extra healing": 4, "critical healing": 3}.get(spell.name, 1)

    def price_key(self, hero: Hero, spell: Spell) -> Hashable:
        return super().price_key(hero, spell), self.hp_rate(hero, spell)

    def health_rule(self, hero: Hero, spell: Spell) -> str | None:
        if self.hp_rate(hero, spell):
            return "An Infidel without the Amulet pays in HP instead, with no prompt, but must still have the Pw."
        return None

    def succeed(self, cast: Cast, attempt: Attempt) -> Attempt:
        if rate := self.hp_rate(cast.hero, cast.spell):
            return lose_health(replace(attempt, result=CAST), rate * attempt.cost, "an Infidel's price")
        return super().succeed(cast, attempt)

    def fail(self, cast: Cast, attempt: Attempt) -> Attempt:
        if self.hp_rate(cast.hero, cast.spell):
            return lose_health(replace(attempt, result=FAILED), attempt.cost // 2, "an Infidel's price")
        return super().fail(cast, attempt)


class Casting(InfidelCasting):
    def cost(self, hero: Hero, spell: Spell) -> int:
        if spell.name == "force bolt" and hero.role == "Wizard":
            return 1 if hero.rank(spell.school) < SKILLED else min(hero.rank(spell.school), 3)
        return super().cost(hero, spell)

    def refuse_speechless(self, cast: Cast, attempt: Attempt) -> Next:
        if cast.hero.race == "draugr":
            return refused(attempt, "a draugr cannot chant")
        return super().refuse_speechless(cast, attempt)


class Memory(MemoryRules):
    # A cast adds the first times Int, less 1, plus a die of the second times Int.
    gain_factors = (3, 10)

    def decays(self, hero: Hero, spell: Spell) -> bool:
        return spell.name != PSIONIC_WAVE

    def gains(self, hero: Hero, spell: Spell) -> tuple[Gain, ...]:
        intelligence = hero.attribute("int")
        if hero.role == "Caveman" or intelligence <= 6:
            return ()
        sure, rolled = (factor * intelligence for factor in self.gain_factors)
        return (Gain(sure, sure + rolled - 1, self.start),)


class PsionicBooks(CavemanReadsBadly):
    notes = (
        *CavemanReadsBadly.notes,
        UNCHECKED_MISHAPS,
    )

    def without_reading(self, study: Study) -> Reading | None:
        if study.spell.name == PSIONIC_WAVE and study.hero.race != "illithid":
            return self.unread(study, books.FADED, "only an illithid can read it")
        return super().without_reading(study)

    def starting_book(self, hero: Hero, spell: Spell) -> Book | None:
        return None if spell.name == PSIONIC_WAVE else super().starting_book(hero, spell)


class Books(PsionicBooks):
    def without_reading(self, study: Study) -> Reading | None:
        if study.hero.attribute("int") < 6:
            return self.unread(study, books.REFUSED, "reading needs Int 6")
        return super().without_reading(study)

    def confused(self, hero: Hero) -> bool:
        return hero.race == "draugr" or super().confused(hero)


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

    def fumble_launcher(self, shot: Shot, shots: Spread) -> None:
        if shot.hero.race == "giant" and shot.skill in ("bow", "crossbow", "sling"):
            shots.change("a giant is too big for a launcher", lambda _: 1)

    def further_bonuses(self, shot: Shot, shots: Spread) -> None:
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
    terms = ExactPairs()
    many_handed = {"Medusa": 2, "marilith": 2}
    roles = MonsterMultishotRules.roles | {"cavewoman": "Caveman"}
    elven_arrows = ("elven arrow", "dark elven arrow")
    elven_bows = ("elven bow", "dark elven bow")


class Sleep(LevelAidsAim):
    skill_aims = (-4, 0, 4, 6)
    longest_for = {"Cerberus": 8}
    notes = (
        *LevelAidsAim.notes,
        "A cursed wand of sleep turns on you about 1 time in 8. That is not in these odds.",
        PARTIAL_RESISTANCE,
    )

    def magic_resistance(self, target: Target) -> int:
        monster = target.monster
        return min(monster.mr + 20 * monster.mc, 100)


class Light(LightRules):
    cursed_wand_explodes: int | None = 30
    gremlins = "A gremlin or other light-hater in the area takes d5, and so does a drow who makes the light."
    notes: tuple[str, ...] = (
        "A cursed wand darkens the area instead, unless it is wielded or you are an Infidel.",
        "Light blinds awake monsters within two squares for d20 turns, and angers a peaceful one 1 time in 3.",
    )

    def glow(self, hero: Hero, source: str, buc: str = "uncursed") -> Glow:
        spared = hero.role == "Infidel" or hero.wielded.name == "wand of light"
        return Glow(darkens=source == WAND and buc == "cursed" and not spared)


class Recovery(nethack_3_6.BorrowedRecovery):
    pw_paces = {"Wizard": 3, "Infidel": 3}

    def pw(self, hero: Hero) -> Regeneration:
        regeneration = super().pw(hero)
        if hero.role == "Druid":
            return replace(regeneration, caveat="twice as long with no mistletoe, and less with 5 or more")
        if hero.role == "Infidel" and hero.carries("The Idol of Moloch"):
            return replace(regeneration, caveat="less with the Idol, by as much as your alignment record allows")
        if hero.race == "drow":
            return replace(regeneration, caveat="twice as long on lit squares")
        return regeneration


class Skills(SkillRules):
    further = ("shield",)


class Effects(nethack_3_6.BorrowedEffects):
    asks_to_explode = "From Skilled you may choose explosions at a spot; declining gives back some Pw."
    by_skill = (
        nethack_3_6.BorrowedEffects.by_skill
        | dict.fromkeys(("fireball", "cone of cold", "lightning", "poison blast", "acid blast"), asks_to_explode)
        | dict.fromkeys(
            ("critical healing", "charm monster", "burning hands", "shocking grasp"),
            "From Skilled it has the blessed effect.",
        )
        | dict.fromkeys(("orb of fire", "orb of frost"), "It makes 2 orbs at Skilled and 3 at Expert.")
        | dict.fromkeys(("create grass", "create trees"), "It reaches 1, 2, 3 or 5 squares, from Unskilled to Expert.")
        | {
            "reflection": "It lasts about 100, 250, 500 or 750 turns, from Unskilled to Expert.",
            "barkskin": "From Unskilled to Expert: 1, 5, 8 or 10 off AC, for about 100, 250, 500 or 750 turns.",
            "stoneskin": "From Unskilled to Expert: 3, 8, 12 or 15 off AC, for about 100, 250, 500 or 750 turns.",
            "power word kill": "It slays at up to 50, 100, 150 or 200 HP, from Unskilled to Expert.",
            "repair armor": "From Basic you choose the piece.",
        }
    )


RULES = nethack_3_6.VARIANT.but(
    *(Gear, Attributes, Armour, Failure, Casting, Memory, Books),
    *(Multishot, MonsterMultishot, Sleep, Light, Recovery, Skills, Effects),
    relative="nethack-3.6",
    source="EvilHack 0.9.3 (commit c444f6a3).",
    left_out=(
        *nethack_3_6.RULES.left_out,
        "Object properties, gems set in items, and the Bag of the Hesperides' protection.",
        "Barkskin, stoneskin, a tortle in its shell, and harm from a hated material.",
        "The race of a soldier, shopkeeper or player monster.",
    ),
)
