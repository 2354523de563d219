"""SlashTHEM 0.9.7, against SLASH'EM 0.0.7."""

from msgspec.structs import replace

from planner.catalog.records import Spell
from planner.rules.chance import Distribution, certain, die
from planner.rules.games import slashem_0_0_7 as slashem
from planner.rules.games.shared import CavemanReadsBadly, CavemanSlings
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.recovery import Regeneration
from planner.rules.sleep import Ray, capped_dice
from planner.rules.working import Tally

_CHARM = {"fedora": 1, "cornuthaum": -1, "ruffled shirt": 1, "victorian underwear": 2, "expensive suit": 2}
_ORCISH = ("orcish chain mail", "orcish ring mail", "orcish cloak", "orcish helm")
_OWN_PIECES = {
    "dwarf": ("dwarvish mithril-coat", "dwarvish cloak", "dwarvish iron helm", "dwarvish roundshield"),
    "elf": ("elven mithril-coat", "elven cloak", "elven leather helm", "elven shield"),
    "drow": ("dark elven mithril-coat",),
    "gnome": ("gnomish suit", "gnomish helm", "gnomish boots"),
    "orc": (*_ORCISH, "orcish shield", "Uruk-hai shield"),
    "kobold": _ORCISH,
}


class Gear(slashem.Gear):
    def two_handed(self, hero: Hero, weapon: Piece) -> bool:
        in_one_hand = hero.race == "giant" and weapon.weapon.skill not in ("bow", "crossbow")
        return weapon.weapon.two_handed and not in_one_hand

    def misfit(self, hero: Hero, piece: Piece) -> str | None:
        if piece.name == "plasteel helm" and (hero.race == "illithid" or hero.has("lenses")):
            return "it does not fit an illithid, nor over lenses"
        return super().misfit(hero, piece)


class Attributes(slashem.Attributes):
    def boost(self, hero: Hero, piece: Piece, name: str) -> int:
        if name == "cha" and piece.name in _CHARM:
            return 5 if piece.artifact.name == "The Gambler's Suit" else _CHARM[piece.name]
        return super().boost(hero, piece, name)


class Armour(slashem.Armour):
    def changes_shape(self, hero: Hero) -> bool:
        return hero.role == "Lunatic" or super().changes_shape(hero)

    def hero_ac(self, hero: Hero, tally: Tally) -> None:
        super().hero_ac(hero, tally)
        if hero.role == "Lunatic" and hero.race == "doppelganger" and not hero.suit:
            tally.add("a Lunatic as well", -(hero.level // 4 + 1))

    def points(self, hero: Hero, piece: Piece) -> int:
        points = super().points(hero, piece) * (2 if piece.artifact.doubles_ac else 1) + piece.artifact.ac_bonus
        return points - 2 if piece.name == "victorian underwear" else points

    def wearer_points(self, hero: Hero, piece: Piece) -> int:
        if piece.name in _OWN_PIECES.get(hero.race, ()):
            return 2 if hero.race == "gnome" else 1
        return int(hero.role == "Lunatic" and piece.name in _ORCISH)


class Casting(slashem.Casting):
    def confusion_spoils(self, hero: Hero, spell: Spell) -> bool:
        return spell.name != "cure confusion" and super().confusion_spoils(hero, spell)

    def lives_on_pw(self, hero: Hero) -> bool:
        return hero.race == "incantifier"


class Memory(slashem.Memory):
    notes = ("While an amulet of data storage is worn, memory lasts half as long again.",)

    def rest_every(self, hero: Hero) -> int | None:
        return 3 if hero.equipped_grants("keen memory") else None


class Books(CavemanReadsBadly, slashem.Books):
    pass


class Multishot(CavemanSlings, slashem.Multishot):
    volleying_skills = (*slashem.Multishot.volleying_skills, "knife", "spear", "javelin")
    flurry_skills = ("bow", "sling")


class MonsterMultishot(slashem.MonsterMultishot):
    terms = Multishot()
    roles = slashem.MonsterMultishot.roles | {"caveman": "", "ninja gaiden": "Samurai"}


class Sleep(slashem.Sleep):
    def spell_power(self, hero: Hero) -> Distribution[int]:
        return certain(0)

    def negative_dice(self, ray: Ray) -> Ray:
        return replace(ray, turns=certain(1))

    def wand_ray(self, hero: Hero, buc: str) -> Ray:
        counts = die(hero.level).map(lambda roll: 6 + roll // 5)
        turns = counts.bind(lambda count: capped_dice(count, self.sides))
        return replace(super().wand_ray(hero, buc), turns=turns, dice=f"(6 + d{hero.level} / 5)d25")


class Light(slashem.Light):
    notes = (
        "One time in ten the light also reaches squares behind walls.",
        "A wand of wonder gives light 1 time in 21, to a radius of 7.",
    )


class Recovery(slashem.Recovery):
    hp_borrowed_from = "SLASH'EM 0.0.7"

    def pw(self, hero: Hero) -> Regeneration:
        if hero.race != "incantifier":
            return super().pw(hero)
        if "energy regeneration" not in hero.properties:
            return Regeneration(0, caveat="an incantifier must feed on magic")
        return replace(super().pw(hero), caveat="hunger takes 1 Pw back every tenth turn")


class Skills(slashem.Skills):
    def slots_for(self, hero: Hero, skill: str, rank: int) -> int:
        return 1


class Effects(slashem.Effects):
    borrowed_from = "SLASH'EM 0.0.7"
    by_skill = slashem.Effects.by_skill | dict.fromkeys(
        ("shocking sphere", "acid sphere"), slashem.Effects.by_skill["flame sphere"]
    )

    def takes_effect(self, hero: Hero, spell: Spell) -> float:
        return 1 / 4 if spell.name == "charm monster" else super().takes_effect(hero, spell)

    def fault(self, hero: Hero, spell: Spell) -> str | None:
        return "With −1 dice the game prints an error and rolls a 1." if super().fault(hero, spell) else None


RULES = slashem.RULES.but(
    *(Gear, Attributes, Armour, Casting, Memory, Books, Multishot),
    *(MonsterMultishot, Sleep, Light, Recovery, Skills, Effects),
    relative="slashem-0.0.7",
    source="SlashTHEM 0.9.7 (commit d828e641, January 2023), without its optional modes.",
    left_out=(
        *slashem.RULES.left_out,
        "Songs, changes of form, the Burned Moth Relay, and an incantifier's fainting and loss of HP on becoming Weak.",
    ),
)
