"""What spells do in dNetHack (spell.c, spelleffects)."""

from planner.catalog.records import Spell
from planner.character.scales import EXPERT, SKILLED
from planner.rules.effects import (
    EVERY_RANK,
    FROM_SKILLED_UP,
    Dice,
    EffectRules,
    at_any_skill,
)
from planner.rules.hero import Hero
from planner.rules.rolls import Roll, flat


def skill_number(hero: Hero, spell: Spell) -> int:
    """As the game counts it: 0 where restricted, then 1 at Unskilled and up to 4 at Expert."""
    rank = min(hero.rank(spell.school), EXPERT)
    return rank + 1 if rank or hero.cap(spell.school) is not None else 0


class Effects(EffectRules):
    healing = EffectRules.healing | {"mass healing": Dice(6, 8), "full healing": Dice(0, 0)}
    durations = EffectRules.durations | {
        "haste self": at_any_skill(Dice(1, 10, 99)),
        "levitation": (Dice(1, 140, 9), Dice(1, 50, 249)),
    }
    visible_cloaks = ("mummy wrapping", "prayer-warded wrapping")
    lines = {
        "fireball": "A ray that bursts over 3 × 3 squares where it hits. If it misses, it flies on.",
        "finger of death": "A ray that kills outright, with no roll to resist. Many monsters are immune.",
        "cause fear": "Each monster in sight flees, unless it resists or is mindless.",
        "charm monster": "Tames each adjacent monster that does not resist. A demon only turns peaceful.",
        "identify": "Identifies 1, 2, 3, 4 or all of your items, each as likely as the others.",
        "protection": "Lowers your AC at once by all that it can give. The points wear off one by one.",
        "remove curse": "Uncurses what you wear and wield, and ends punishment, bleeding and mummy rot.",
    }
    changing_ranks = dict.fromkeys((*healing, "force bolt", "jumping", "protection"), EVERY_RANK) | {
        "charm monster": FROM_SKILLED_UP
    }
    by_skill = (
        {
            name: EffectRules.by_skill[name]
            for name in (
                *("remove curse", "confuse monster", "detect food", "detect treasure"),
                *("detect monsters", "levitation", "restore ability", "jumping"),
            )
        }
        | dict.fromkeys((*healing, "force bolt"), "Its effect grows with each rank of skill.")
        | {
            "clairvoyance": "From Skilled it can be aimed.",
            "charm monster": "A monster must resist twice at Skilled, and three times at Expert.",
            "protection": "A point lasts 10, 15, 20 or 30 turns, from Unskilled to Expert.",
        }
    )

    def skill_with_gifts(self, hero: Hero, spell: Spell) -> int:
        return skill_number(hero, spell) + (1 if hero.profile.wizardly else 0)

    def ranks_that_change(self, hero: Hero, spell: Spell) -> tuple[int, ...]:
        if spell.name in self.changing_ranks or spell.name not in self.by_skill:
            return super().ranks_that_change(hero, spell)
        return (SKILLED - (self.skill_with_gifts(hero, spell) - skill_number(hero, spell)),)

    def healed(self, hero: Hero, spell: Spell) -> Roll:
        skill, dice = skill_number(hero, spell), self.healing[spell.name]
        if spell.name == "full healing":
            return flat("50 for each rank of skill, from Unskilled", 50 * skill)
        count = dice.number + (skill if spell.name == "extra healing" else 0)
        return dice._replace(number=count).roll.plus("Skill", 6 * (skill - 1))

    def protection_pace(self, hero: Hero, spell: Spell) -> int:
        return (10, 10, 15, 20, 30)[skill_number(hero, spell)]
