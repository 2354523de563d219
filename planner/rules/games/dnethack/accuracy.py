"""What the figures for dNetHack rest on, and what they leave out."""

from planner.catalog.names import fold
from planner.catalog.records import Slot
from planner.rules.accuracy import OF_CASTING, OF_THE_BODY, FigureKind, borrowed
from planner.rules.games.dnethack.spirits import holds_mercurial
from planner.rules.games.nethack_3_4 import accuracy as nethack_3_4
from planner.rules.gear import TWO_WEAPONS
from planner.rules.hero import Hero
from planner.rules.omissions import (
    Omission,
    any_of,
    having,
    in_use,
    named,
    using,
    using_artifacts,
    when,
)
from planner.rules.piece import Piece

_OF_ARMOUR = (FigureKind.AC, FigureKind.REDUCTION, FigureKind.BLOWS)
_OF_ALL_MAGIC = (*OF_THE_BODY, FigureKind.REDUCTION, FigureKind.SPELL_EFFECT)
_BEYOND_CASTING = (
    FigureKind.READING,
    FigureKind.WRITING,
    FigureKind.SLEEP,
    FigureKind.LIT_AREA,
    FigureKind.RAY_HIT,
    FigureKind.SPELL_EFFECT,
    FigureKind.HP_REGENERATION,
    FigureKind.BLOWS,
    FigureKind.LOAD,
    FigureKind.GROWTH,
)
_KNOWN_BOWS = ("The Longbow of Diana", "Belthronding", "Wrathful Spider", "The Rogue Gear-spirits")
_UPGRADED = ("The Sky Reflected", "The Silver Sky", "The Amalgamated Skies", "The Scorpion Carapace")
_GUARDIANS = ("andrealphus", "enki", "malphas", "black web", "eddergud", "eden")


def _powers_beyond_casting(hero: Hero, known: tuple[str, ...] = ()) -> list[str]:
    plain = [piece for piece in in_use(hero) if not piece.item.artifact]
    gifted = [named(piece) for piece in plain if piece.item.properties or piece.material.name == "mercurial"]
    names = (*hero.build.spirits, *sorted(hero.artifacts.difference(known)), *gifted)
    return [f"the other powers of {', '.join(names)}"] if names else []


def _powers_over_volleys(hero: Hero) -> list[str]:
    return _powers_beyond_casting(hero, _KNOWN_BOWS)


def _has_doubtful_protection(hero: Hero) -> bool:
    return bool(hero.build.spell_protection and (hero.build.spirits or hero.artifacts or holds_mercurial(hero)))


def _unknown_spirits(hero: Hero) -> list[str]:
    others = [name for name in hero.build.spirits if name not in hero.catalog.spirits]
    known = {fold(name) for name in hero.rules.accuracy.other_spirits} if others else set()
    return [f"the unknown spirit “{name}”" for name in others if fold(name) not in known]


def _guardian_spirits(hero: Hero) -> list[str]:
    return [f"the guard that {name} sometimes gives" for name in hero.build.spirits if fold(name) in _GUARDIANS]


def _can_be_upgraded(piece: Piece) -> bool:
    return piece.artifact.name in _UPGRADED or piece.name.startswith("imperial elven")


def _holds_cursed_misfit(hero: Hero) -> bool:
    return bool(hero.wielded.item.artifact) and hero.wielded.cursed and hero.profile.size != "medium"


def _wrong_sizes(hero: Hero) -> list[str]:
    fitted = (None, hero.profile.size)
    misfits = [piece for piece in in_use(hero) if piece.item.size not in fitted and piece.slot != Slot.SHIELD]
    return [f"the size of {named(piece)}" for piece in misfits]


def _guards_by_insight(piece: Piece) -> bool:
    is_mercurial = piece.slot == Slot.HELD and piece.material.name == "mercurial"
    return is_mercurial or piece.artifact.name == "The Lash of the Cold Waste"


def _casts_by_insight(hero: Hero) -> list[str]:
    crown = hero.worn_artifacts.get("The Crown of the Percipient")
    things = [f"what insight does to {named(crown)}"] if crown else []
    if holds_mercurial(hero):
        things.append(f"what insight does to {named(hero.wielded)}")
    if hero.wielded.artifact.name == "Callandor" and hero.profile.gender == "male":
        things.append("Callandor's drain on your sanity")
    return things


class Accuracy(nethack_3_4.Accuracy):
    version = "dNetHack 3.25.0, as on dNAO (commit 2e97378b)."
    evidence = nethack_3_4.Accuracy.evidence | {
        FigureKind.WAND_BREAKING: borrowed("NetHack 3.6.7"),
    }
    other_spirits = (
        *("Ahazu", "Astaroth", "Balam", "Chupoclops", "Eden", "Enki", "Eurynome", "Eve", "Fafnir", "Iris", "Jack"),
        *("Malphas", "Orthos", "Otiax", "Shiro", "the Black Web", "the Council of Elements", "the Living Crystal"),
        *("the Two Trees", "Miska", "Nudzirath", "the Alignment Thing", "Yog-Sothoth"),
    )
    left_out = (
        *nethack_3_4.Accuracy.left_out,
        Omission(
            "What spirits, item properties, mercurial weapons and artifacts do to anything but casting, AC, MC, "
            "DR and Pw regeneration.",
            *_BEYOND_CASTING,
            found=_powers_beyond_casting,
        ),
        Omission(
            "What they do to volleys, but for the four bows that the rules know.",
            FigureKind.VOLLEY,
            found=_powers_over_volleys,
        ),
        Omission("What spirits do to skill slots.", FigureKind.SKILL_SLOTS, found=lambda hero: hero.build.spirits),
        Omission(
            "How the protection spell acts on the AC that spirits and artifacts give.",
            FigureKind.AC,
            found=when(_has_doubtful_protection, "the protection spell beside spirits and artifacts"),
        ),
        Omission("A spirit whose name the planner does not know.", *_OF_ALL_MAGIC, found=_unknown_spirits),
        Omission(
            "The AC that some spirits give in a corner, by walls, by crows or in a web, and Eden's shield.",
            *_OF_ARMOUR,
            found=_guardian_spirits,
        ),
        Omission(
            "What The Pen of the Void gains from spirits bound into it, and once Acererak is dead.",
            *OF_CASTING,
            *_OF_ARMOUR,
            found=using_artifacts("The Pen of the Void", words="what {} has gained"),
        ),
        Omission(
            "The upgrades and styles of the Skies, The Scorpion Carapace and imperial elven armour.",
            *_OF_ALL_MAGIC,
            found=using(_can_be_upgraded, "any upgrades of {}"),
        ),
        Omission(
            "The Mortal Blade, The Holy Moonlight Sword while it is lit, and a wielded parasite.",
            *_OF_ALL_MAGIC,
            found=any_of(
                having("The Mortal Blade"),
                using_artifacts("The Holy Moonlight Sword", words="{} while it is lit"),
                when(lambda hero: "parasite" in hero.wielded.name, "the wielded parasite"),
            ),
        ),
        Omission(
            "A cursed artifact weapon in the hands of a hero who is not of medium size.",
            *OF_CASTING,
            found=when(_holds_cursed_misfit, "how many hands a cursed artifact takes at your size"),
        ),
        Omission(
            "Gear of the wrong size, other than shields.",
            *OF_CASTING,
            *_OF_ARMOUR,
            FigureKind.LOAD,
            FigureKind.VOLLEY,
            found=_wrong_sizes,
        ),
        Omission(
            "Insight, sanity and madnesses other than at the start.",
            *_OF_ALL_MAGIC,
            FigureKind.BLOWS,
            FigureKind.MONSTER_TURN,
            conditions={"insight": "insight", "madness": "madnesses and lost sanity"},
        ),
        Omission(
            "What insight and sanity do to a mercurial weapon, The Crown of the Percipient and Callandor.",
            FigureKind.CAST,
            found=_casts_by_insight,
        ),
        Omission(
            "What they do to the AC of a mercurial weapon and The Lash of the Cold Waste; lit lightsabers.",
            *_OF_ARMOUR,
            found=any_of(
                using(_guards_by_insight, "what insight does to {}"),
                using(lambda piece: piece.weapon.skill and "lightsaber" in piece.name, "{} while it is lit"),
            ),
        ),
        Omission(
            "Doubt, panic, babbling, screaming, being strangled, frozen air, drowning, and anything that stops "
            "magic for a time or in a place.",
            *OF_CASTING,
            found=using(lambda piece: "strangulation" in piece.grants),
            conditions={
                "doubt": "doubt",
                "panic": "panic",
                "cannot speak": "being unable to speak",
                "magic dampened": "null or dead magic, catapsi, misotheism and the Spire",
            },
        ),
        Omission(
            "Thought glyphs, parasites, preservation, mutations, syllables, Words, clockwork upgrades, "
            "lycanthropy and descendants.",
            *_OF_ALL_MAGIC,
            conditions={
                "glyphs or Words": "thought glyphs, syllables and Words",
                "mutations": "mutations, parasites and preservation",
                "upgrades": "clockwork upgrades",
                "lycanthropy": "lycanthropy",
                "descendant": "being a descendant",
            },
        ),
        Omission(
            "Spirit powers, fighting forms, two-weapon combat, carried soulstones and maintained spells.",
            *_OF_ARMOUR,
            *OF_CASTING,
            FigureKind.PW_REGENERATION,
            conditions={
                "spirit power": "spirit powers",
                "fighting form": "fighting forms",
                TWO_WEAPONS: "two-weapon combat",
                "soulstones": "carried soulstones",
                "maintained spell": "maintained spells",
            },
        ),
        Omission(
            "An Anachrononaut's AC on the quest's first level, and a Monk's bare feet on grass.",
            FigureKind.AC,
            FigureKind.PW_REGENERATION,
        ),
        Omission(
            "Blasters, the BFG and trick firearms.",
            FigureKind.VOLLEY,
            found=when(
                lambda hero: hero.wielded.name == "BFG" or hero.wielded.name.endswith("blaster"), "blasters and the BFG"
            ),
        ),
        Omission(
            "The HP lost on becoming Weak at Str 3.",
            FigureKind.CAST,
            found=when(
                lambda hero: hero.rules.attributes.base(hero, "str") == 3, "the HP lost on becoming Weak at Str 3"
            ),
        ),
        Omission("Sunglasses, studying wards, songs, beds and sleep.", FigureKind.READING, FigureKind.HP_REGENERATION),
    )
