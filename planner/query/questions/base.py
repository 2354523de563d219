"""What the kinds of question share."""

from collections.abc import Callable
from typing import Any

import msgspec
from msgspec.structs import replace

from planner.catalog.item import BUC
from planner.catalog.names import choose
from planner.catalog.records import Monster, Spell
from planner.character.checks import check_book
from planner.character.plan import Book
from planner.rules.chance import Distribution
from planner.rules.failure import CANNOT_CAST
from planner.rules.hero import Hero
from planner.rules.rays import Source

Answer = dict[str, Any]


class Question(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A question's own keys are its fields. `answer` raises InputError if it cannot be answered."""

    def answer(self, hero: Hero) -> Answer:
        raise NotImplementedError


class QuestionOfSpell(Question, frozen=True, kw_only=True):
    spell: str

    def chosen(self, hero: Hero) -> Spell:
        return hero.catalog.spells.require("spell", self.spell)


class QuestionOfBook(QuestionOfSpell, frozen=True, kw_only=True):
    book: Book = Book()

    def checked_book(self, hero: Hero) -> Book:
        return check_book(hero.catalog, replace(self.book, spell=self.chosen(hero).name), "book")


class QuestionOfSource(Question, frozen=True, kw_only=True):
    source: str
    buc: str = "uncursed"

    def source_and_buc(self) -> tuple[Source, str]:
        return choose("source", "source", self.source, tuple(Source)), choose("buc", "B/U/C", self.buc, BUC)


def outcomes_answer(chances: Distribution[Any], describe: Callable[[Any], Answer]) -> Answer:
    """The `outcomes` list. Outcomes that are described alike are merged."""
    merged = chances.map(lambda outcome: tuple(describe(outcome).items()))
    return {"outcomes": [{**dict(fields), "p": p} for fields, p in merged]}


def fail_or_cost_answer(figure: int) -> int | None:
    return None if figure == CANNOT_CAST else figure


def cannot_cast_warnings(hero: Hero, spell: Spell) -> list[str]:
    if hero.rules.failure.can_be_cast(hero, spell):
        return []
    return [f"This build cannot cast {spell.name} at any Pw, so no try works."]


def chosen_monster(hero: Hero, name: str, race: str | None) -> tuple[Monster, str | None, list[str]]:
    """The monster, its race, and any warnings about the choice."""
    monster, warnings = hero.catalog.monsters.require("monster", name), []
    if race is not None and monster.races:
        race = choose("monster_race", f"race of {monster.name}", race, monster.races)
    elif race not in (None, monster.race):
        warnings.append(f"The {monster.name} has no choice of race in this game, so monster_race is ignored.")
    elif len(monster.races) > 1:
        warnings.append(f"Not exact: with no monster_race, the {monster.name} gets nothing for its race.")
    if monster.name.endswith("(animal)") and "(" not in name:
        warnings.append(f'This is {monster.name}. Add " (human)" to the name for its other form.')
    return monster, monster.race_if(race), warnings


def unknown_spell_warning(hero: Hero, spell: Spell) -> Answer:
    if spell.name in hero.build.spells:
        return {}
    return {"warnings": [f"The build does not know {spell.name}, so it is taken as freshly learned."]}
