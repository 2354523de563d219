"""What spells do in FIQHack."""

from planner.catalog.records import Spell
from planner.character.scales import EXPERT
from planner.rules.effects import (
    EVERY_RANK,
    Dice,
    EffectRules,
    EffectUnit,
    HeroEffect,
    at_any_skill,
)
from planner.rules.games.nethack_3_4 import effects as nethack_3_4
from planner.rules.hero import Hero
from planner.rules.rolls import ZERO


class Effects(nethack_3_4.Effects):
    durations = nethack_3_4.Effects.durations | {
        "speed monster": at_any_skill(Dice(1, 100, 50)),
        "astral eyesight": at_any_skill(Dice(1, 20, 10)),
        "phase": at_any_skill(Dice(1, 40, 20)),
    }
    lines = {
        "turn undead": "A beam that stuns and scares the undead, but does them no damage.",
        "slow monster": "A beam that slows monsters for 3d8 turns. They get no roll to resist.",
        "drain life": "A beam that takes a level, with its HP. It never takes a monster's last HP.",
        "create familiar": "Makes a pet of your starting pet's kind.",
        "cure sickness": "Ends food poisoning, illness, sliming and turning into a zombie.",
        "extra healing": "Heals many HP, yours or a monster's. It cures another's blindness, but not yours.",
    }
    changing_ranks = EffectRules.changing_ranks | dict.fromkeys(
        ("identify", "summoning", "cancellation", "magic missile"), EVERY_RANK
    )
    by_skill = nethack_3_4.Effects.by_skill | {
        "magic missile": "Each rank gives more dice. Skilled beats reflection, and Expert hurts the magic resistant.",
        "identify": "Basic adds enchantment, charges and properties; Skilled, curses; Expert, erosion-proofing.",
        "summoning": "The monster stays for 5, 10, 15 or 20 turns, from Unskilled to Expert.",
        "cancellation": "It overcomes resistance 1 time in 5 at Basic, 1 in 3 at Skilled and 1 in 2 at Expert.",
        "protection": "It gives nothing under a suit. It wears off half as fast at Expert.",
        "summon nasty": "From Skilled it can be aimed.",
        "cause fear": "From Skilled it has the blessed effect.",
    }

    def protection_lasts(self, hero: Hero, spell: Spell) -> HeroEffect:
        """prop.c, decrease_property_timers."""
        if hero.suit:
            return HeroEffect(EffectUnit.TURNS, ZERO, "It gives nothing while you wear a suit.")
        effect = super().protection_lasts(hero, spell)
        if effect.roll and hero.rank(spell.school) >= EXPERT and hero.build.turn % 2:
            return effect._replace(roll=effect.roll.plus("Cast on an odd turn", -1))
        return effect
