"""The weapons and artifacts that help a spell in dNetHack (spell.c, percent_success)."""

from planner.catalog.records import Slot, Spell
from planner.rules.games.dnethack.spirits import holds_mercurial
from planner.rules.hero import Hero
from planner.rules.piece import Piece

_HOLY_AIDS = ("bell", "Bell of Opening", "effigy", "khakkhara")
# In thirds of the role's suit figure.
_SCHOOL_AIDS = {
    "quarterstaff": (2, ("attack",)),
    "athame": (1, ("attack", "enchantment")),
    "shepherd's crook": (2, ("enchantment",)),
    "crystal ball": (2, ("divination",)),
}
_FAVOUR_ALL = (
    "The Tentacle Rod",
    "The Garnet Rod",
    "Aryfaern Kerym",
    "Infinity's Mirrored Arc",
    "The Profaned Greatscythe",
)
_FIRE = ("fireball", "fire storm")
# The spells, or the whole school, of each worn artifact.
_MADE_FOR = {
    "Stormhelm": ("lightning storm",),
    "Narya": _FIRE,
    "Lomya": ("enchantment",),
    "Nenya": ("divination",),
    "Vilya": ("healing",),
}


def is_blasting_helm(piece: Piece) -> bool:
    return piece.slot == Slot.HELM and "blasting" in piece.properties


def is_annulus_chakram(piece: Piece) -> bool:
    return piece.artifact.name == "The Annulus" and piece.name == "chakram"


def spells_made_certain(piece: Piece) -> tuple[str, ...]:
    """The spells and schools whose penalty this worn or wielded piece all but wipes out."""
    if piece.slot == Slot.HELD:
        return ("force bolt", "magic missile") if is_annulus_chakram(piece) else ()
    return _MADE_FOR.get(piece.artifact.name, ()) + (_FIRE if is_blasting_helm(piece) else ())


def makes_certain(piece: Piece, spell: Spell) -> bool:
    names = spells_made_certain(piece)
    return spell.name in names or spell.school in names


def favours_every_spell(hero: Hero) -> bool:
    """Of the wielded weapon."""
    held = hero.wielded
    if held.artifact.name in _FAVOUR_ALL or held.name in (hero.profile.start.favoured_weapons or ()):
        return True
    if hero.role == "Kensei":
        return {
            "elf": "wrathful" in held.properties,
            "githyanki": "gith silver" in held.properties,
            "githzerai": holds_mercurial(hero),
        }.get(hero.race, False)
    return hero.role == "Knight" and held.artifact.name == "The Magic Mirror of Merlin"


def _is_wand(piece: Piece) -> bool:
    return piece.name.startswith("wand of ") or piece.name.rpartition(" ")[2] == "wand"


def aid_thirds(hero: Hero, spell: Spell) -> list[int]:
    """For each way in which the wielded thing aids the spell, the thirds of the role's suit figure that it saves."""
    held, artifact, school = hero.wielded, hero.wielded.artifact.name, spell.school
    for_scalpel = hero.role == "Healer" or school == "healing"
    for_bell = for_scalpel or hero.profile.priestly or school == "clerical"
    for_khakkhara = for_bell or hero.role == "Monk"
    doubled = 2 if artifact or held.name == "Bell of Opening" else 1
    thirds, schools = _SCHOOL_AIDS.get(held.name, (0, ()))
    aids = []
    if school in schools:
        aids.append(1 if artifact == "The Pen of the Void" else thirds * doubled)
    if for_scalpel and (held.name == "scalpel" or artifact == "The Staff of Aesculapius"):
        aids.append(2 * doubled)
    if held.name in _HOLY_AIDS and (for_khakkhara if held.name == "khakkhara" else for_bell):
        aids.append(2 * doubled)
    if hero.profile.wizardly and _is_wand(held):
        aids.append(doubled)
    match artifact:
        case "Ritual Ringed Spear":
            aids += [4 for applies in (for_khakkhara, school == "attack") if applies]
        case "Esscooahlipboourrr":
            aids += [4 for applies in (for_scalpel, school == "matter") if applies]
        case "Velka's Rapier" if for_bell:
            aids.append(4)
        case "Callandor" if hero.profile.gender == "male":
            aids.append(2)
    return aids
