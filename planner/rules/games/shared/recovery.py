"""Pw and HP regeneration in several unrelated games (allmain.c, regen_hp)."""

from planner.rules.chance import either
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.recovery import RecoveryRules
from planner.rules.regeneration import Regeneration, every
from planner.rules.working import Working

# Those that can be worn, or that are weapons.
_QUEST_ARTIFACTS = {
    "Archeologist": ("Itlachiayaque", "Xiuhcoatl"),
    "Caveman": ("The Sceptre of Might",),
    "Convict": ("The Iron Ball of Liberation", "The Iron Spoon of Liberation"),
    "Healer": ("The Staff of Aesculapius",),
    "Jedi": ("The Lightsaber Prototype",),
    "Necromancer": ("The Great Dagger of Glaurgnaa",),
    "Priest": ("The Mitre of Holiness",),
    "Ranger": ("The Longbow of Diana", "The Crossbow of Carl"),
    "Samurai": ("The Tsurugi of Muramasa",),
    "Undead Slayer": ("The Stake of Van Helsing",),
    "Wizard": ("The Eye of the Aethiopica", "The Staff of the Archmagi"),
    "Yeoman": ("The Crown of Saint Edward",),
}


def is_own_quest_artifact(hero: Hero, piece: Piece) -> bool:
    return piece.artifact.name in _QUEST_ARTIFACTS.get(hero.role, ())


def touching(piece: Piece, material: str) -> str:
    return f"the {material} of your {piece.label} touches your skin"


def unless_jewellery_is(material: str) -> str:
    """Its material goes with its look, which changes from game to game."""
    return f"unless a ring or amulet that touches your skin is {material}"


class HealsByChance(RecoveryRules):
    def hp_pace(self, hero: Hero, working: Working) -> Regeneration:
        con, sure = hero.attribute("con"), int("regeneration" in hero.properties)
        tally = working.tally("Chance in 100 of 1 HP, each turn", f"XL {hero.level} + Con {con}", hero.level + con)
        if sure:
            tally.remark("regeneration gives 1 HP more each turn")
        return every(1, either(tally.value / 100, sure + 1, sure))
