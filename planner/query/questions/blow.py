"""The `blow` question: what one physical melee attack does to the hero."""

from planner.catalog.errors import InputError, check_range
from planner.character.plan import MAX_MONSTER_LEVEL
from planner.query.questions.base import Answer, Question, chosen_monster, outcomes_answer
from planner.rules.blows import swing_at
from planner.rules.hero import Hero
from planner.rules.targets import Target


class BlowQuestion(Question, frozen=True, kw_only=True):
    monster: str
    monster_level: int | None = None
    monster_race: str | None = None
    attack: int = 0

    def answer(self, hero: Hero) -> Answer:
        rules = hero.rules
        monster, race, warnings = chosen_monster(hero, self.monster, self.monster_race)
        level = rules.targets.usual_level(monster) if self.monster_level is None else self.monster_level
        check_range("monster_level", level, 0, MAX_MONSTER_LEVEL)
        if not monster.attacks:
            raise InputError(f"attack: the {monster.name} has no attacks.")
        check_range("attack", self.attack, 0, len(monster.attacks) - 1)
        swing = swing_at(hero, Target(monster, level, race), self.attack)
        how, kind = swing.attack.how, swing.attack.kind
        if kind != "physical" or not (how in rules.blows.melee or how in rules.blows.never_miss):
            raise InputError(f"attack: attack {self.attack} of the {monster.name} ({how}, {kind}) is no physical blow.")
        if doubt := rules.blows.why_not_exact(hero, swing.attacker):
            warnings.append(f"Not exact: {doubt}.")
        return outcomes_answer(rules.blows.blow(swing), lambda outcome: outcome._asdict()) | {"warnings": warnings}
