"""What spells do in EvilHack."""

from planner.catalog.records import Spell
from planner.character.scales import EXPERT
from planner.rules.effects import (
    BASIC,
    EVERY_RANK,
    FROM_SKILLED_UP,
    Dice,
    EffectRules,
    EffectUnit,
    HeroEffect,
)
from planner.rules.hero import Hero
from planner.rules.rolls import Roll


class Effects(EffectRules):
    asks_to_explode = "From Skilled you may choose explosions at a spot; declining gives back some Pw."
    healing = EffectRules.healing | {"critical healing": Dice(6, 12)}
    lines = {
        "critical healing": "Heals a great many HP and cures blindness; 1 time in 4, sickness, sliming and withering.",
        "cure sickness": "On you, it ends food poisoning, illness, sliming and withering. It hurts a zombie.",
        "restore ability": "On you, it restores a lowered attribute. On a monster, it undoes cancellation.",
        "finger of death": "A ray that kills outright. It only hurts the magic resistant, and some are immune.",
        "power word kill": "Slays a monster that has few enough HP, and takes two thirds of the HP of any other.",
        "entangle": "Holds a monster that stands on grass or beside a tree. On bare floor it does nothing.",
        "change metal to wood": "Turns a metal object, or an iron golem, to wood.",
        "stoneskin": "Lowers your AC for a time with a skin of stone, which also prevents stoning.",
    }
    changing_ranks = (
        EffectRules.changing_ranks
        | dict.fromkeys(("orb of fire", "orb of frost", "summon elemental"), FROM_SKILLED_UP)
        | dict.fromkeys(("create grass", "create trees", "reflection", "barkskin", "stoneskin"), EVERY_RANK)
        | {"power word kill": EVERY_RANK, "entangle": EVERY_RANK, "repair armor": (BASIC,)}
    )
    by_skill = (
        EffectRules.by_skill
        | dict.fromkeys(("fireball", "cone of cold", "lightning", "poison blast", "acid blast"), asks_to_explode)
        | dict.fromkeys(
            ("critical healing", "charm monster"),
            "From Skilled it has the blessed effect.",
        )
        | dict.fromkeys(("burning hands", "shocking grasp"), "From Skilled a cast charges 2 to 5 hits, not 1.")
        | dict.fromkeys(("orb of fire", "orb of frost"), "It makes 2 orbs at Skilled and 3 at Expert.")
        | dict.fromkeys(("create grass", "create trees"), "It reaches 1, 2, 3 or 5 squares, from Unskilled to Expert.")
        | {
            "reflection": "It lasts about 100, 250, 500 or 750 turns, from Unskilled to Expert.",
            "barkskin": "From Unskilled to Expert: 1, 5, 8 or 10 off AC, for about 100, 250, 500 or 750 turns.",
            "stoneskin": "From Unskilled to Expert: 3, 8, 12 or 15 off AC, for about 100, 250, 500 or 750 turns.",
            "power word kill": "It slays at up to 50, 100, 150 or 200 HP, from Unskilled to Expert.",
            "dispel evil": "From Skilled it can kill outright, or send the monster to another level.",
            "entangle": "It holds for d6 turns, plus 2, 3 or 4 from Basic to Expert. From Skilled it may also slow.",
            "summon elemental": "The elemental has half as much HP again at Skilled, and double at Expert.",
            "repair armor": "From Basic you choose the piece.",
        }
    )

    def healed(self, hero: Hero, spell: Spell) -> Roll:
        return self.healing[spell.name]._replace(number=4 + 2 * min(hero.rank(spell.school), EXPERT)).roll

    def lasts(self, hero: Hero, spell: Spell) -> HeroEffect | None:
        """spell.c, cast_reflection, cast_barkskin and cast_stoneskin."""
        if spell.name in ("reflection", "barkskin", "stoneskin"):
            least = (99, 249, 499, 749)[min(hero.rank(spell.school), EXPERT)]
            return HeroEffect(EffectUnit.TURNS, Dice(1, 10, least).roll)
        return super().lasts(hero, spell)
