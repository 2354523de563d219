"""The kinds of question that `query` answers. Each is a record of its keys, with the way to answer it."""

from collections.abc import Callable
from typing import Any

import msgspec
from msgspec.structs import replace

from planner.advice.jobs import finish
from planner.advice.memory.forecast import MAX_TURNS, forecast
from planner.advice.outfits.search import Demands, best_outfits
from planner.catalog.errors import InputError, check_range, quoted
from planner.catalog.item import BUC, Item
from planner.catalog.names import choose
from planner.catalog.records import Monster, Spell
from planner.character.checks import check_book
from planner.character.items import MAX_COUNT, check_weapon, check_worn
from planner.character.plan import MAX_WARDROBE, Book
from planner.character.scales import from_scale
from planner.planning.present import known_spells
from planner.rules import books, casting
from planner.rules.chance import Distribution
from planner.rules.hero import Hero
from planner.rules.monster_multishot import MonsterShot
from planner.rules.multishot import MODES, shot_of
from planner.rules.sleep import SOURCES, UNTIL_WOKEN, Target

Answer = dict[str, Any]


def _outcomes(chances: Distribution[Any], describe: Callable[[Any], Answer]) -> Answer:
    merged = chances.map(lambda outcome: tuple(describe(outcome).items()))
    return {"outcomes": [{**dict(fields), "p": p} for fields, p in merged]}


def _monster(hero: Hero, name: str, race: str | None) -> tuple[Monster, str | None, list[str]]:
    """With its race, and any warnings."""
    monster, odd = hero.catalog.monsters.require("monster", name), []
    if race is not None and monster.races:
        race = choose("monster_race", f"race of {monster.name}", race, monster.races)
    elif race not in (None, monster.race):
        odd.append(f"The {monster.name} has no choice of race in this game, so monster_race is ignored.")
    elif len(monster.races) > 1:
        odd.append(f"Not exact: with no monster_race, the {monster.name} gets nothing for its race.")
    if monster.name.endswith("(animal)") and "(" not in name:
        odd.append(f'This is {monster.name}. Add " (human)" to the name for its other form.')
    return monster, monster.race_if(race), odd


class Question(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    def answer(self, hero: Hero) -> Answer:
        raise NotImplementedError


class _OfSpell(Question, frozen=True, kw_only=True):
    spell: str

    def chosen(self, hero: Hero) -> Spell:
        return hero.catalog.spells.require("spell", self.spell)


class Spells(Question, frozen=True, kw_only=True):
    def answer(self, hero: Hero) -> Answer:
        failure, spells = hero.rules.failure, hero.catalog.spells
        answer: Answer = {"ac": hero.ac, "mc": hero.mc}
        answer |= {name: from_scale(name, hero.attribute(name)) for name in hero.rules.attributes.shown(hero)}
        answer["fail"] = {name: failure.fail(hero, spell) for name, spell in spells.items()}
        if (headline := failure.headline.lower()) not in answer:
            answer[headline] = {name: failure.figure(hero, spell) for name, spell in spells.items()}
        return answer


class Cast(_OfSpell, frozen=True, kw_only=True):
    from_health: bool = False

    def answer(self, hero: Hero) -> Answer:
        spell, rules = self.chosen(hero), hero.rules

        def remembered(attempt: casting.Attempt) -> Distribution[casting.Attempt]:
            if attempt.result != casting.CAST:
                return Distribution([(attempt, 1.0)])
            return rules.memory.after_cast(hero, spell, attempt.memory).map(lambda m: replace(attempt, memory=m))

        def describe(attempt: casting.Attempt) -> Answer:
            if attempt.result == casting.DIED:
                return {"result": attempt.result}
            fed = {"nutrition": attempt.nutrition} if rules.casting.has_nutrition(hero) else {}
            return {
                "result": attempt.result,
                "pw": attempt.pw,
                "hp": attempt.hp,
                **fed,
                "memory": attempt.memory,
            }

        answer = _outcomes(rules.casting.outcomes(hero, spell, self.from_health).bind(remembered), describe)
        return answer | _unknown_spell_warning(hero, spell)


def _unknown_spell_warning(hero: Hero, spell: Spell) -> Answer:
    if spell.name in hero.build.spells:
        return {}
    return {"warnings": [f"The build does not know {spell.name}, so it is taken as freshly learned."]}


class Forecast(_OfSpell, frozen=True, kw_only=True):
    cast_every: int
    turns: int

    def answer(self, hero: Hero) -> Answer:
        spell = self.chosen(hero)
        check_range("cast_every", self.cast_every, 1, 100 * MAX_TURNS)
        check_range("turns", self.turns, 0, MAX_TURNS)
        memory = hero.build.spells.get(spell.name, hero.rules.memory.learned)
        risk = finish(forecast(hero, spell, memory, self.cast_every, self.turns))
        return {"p_forgotten": round(risk.p_forgotten, 6)} | _unknown_spell_warning(hero, spell)


class _OfBook(_OfSpell, frozen=True, kw_only=True):
    book: Book = Book()

    def checked_book(self, hero: Hero) -> Book:
        return check_book(hero.catalog, replace(self.book, spell=self.chosen(hero).name), "book")


class Read(_OfBook, frozen=True, kw_only=True):
    reread: bool = False

    def answer(self, hero: Hero) -> Answer:
        spell, rules = self.chosen(hero), hero.rules.books

        def describe(reading: books.Reading) -> Answer:
            fields: Answer = {"result": reading.result, "destroyed": reading.destroyed}
            if reading.result != books.FAILED:
                fields |= {"memory": reading.memory, "delay": reading.delay}
                if rules.has_charges:
                    fields["charges"] = reading.book.charges
            if rules.teaches_related and reading.result in (books.LEARNED, books.REFRESHED):
                fields |= {"blank": reading.blank, "also": reading.also}
            return fields

        study = books.Study(hero, spell, self.checked_book(hero), hero.build.spells.get(spell.name), self.reread)
        return _outcomes(rules.read(study), describe)


class Recharge(_OfBook, frozen=True, kw_only=True):
    buc: str = "uncursed"

    def answer(self, hero: Hero) -> Answer:
        def describe(book: Book | None) -> Answer:
            return (
                {"destroyed": False, "charges": book.charges, "recharges": book.recharges}
                if book
                else {"destroyed": True}
            )

        buc = choose("buc", "B/U/C", self.buc, BUC)
        return _outcomes(hero.rules.books.recharge(self.chosen(hero), self.checked_book(hero), buc), describe)


class Multishot(Question, frozen=True, kw_only=True):
    missile: Item
    limit: int | None = None
    mode: str = "auto"

    def answer(self, hero: Hero) -> Answer:
        if self.limit is not None:
            check_range("limit", self.limit, 0, MAX_COUNT)
        missile = hero.held(check_weapon(hero.catalog, self.missile, "missile"))
        shot = shot_of(hero, missile, self.limit or None, choose("mode", "mode", self.mode, MODES))
        return _outcomes(hero.rules.multishot.volley(shot), lambda shots: {"shots": shots})


class MonsterMultishot(Question, frozen=True, kw_only=True):
    monster: str
    missile: Item
    launcher: Item | None = None
    monster_race: str | None = None

    def answer(self, hero: Hero) -> Answer:
        missile = hero.held(check_weapon(hero.catalog, self.missile, "missile"))
        launcher = hero.held(self.launcher and check_weapon(hero.catalog, self.launcher, "launcher"))
        monster, race, odd = _monster(hero, self.monster, self.monster_race)
        volley = hero.rules.monster_multishot.volley(MonsterShot(missile, launcher, monster, race, hero))
        return _outcomes(volley, lambda shots: {"shots": shots}) | {"warnings": odd}


class _OfSource(Question, frozen=True, kw_only=True):
    source: str
    buc: str = "uncursed"

    def source_and_buc(self) -> tuple[str, str]:
        return choose("source", "source", self.source, SOURCES), choose("buc", "B/U/C", self.buc, BUC)


class Sleep(_OfSource, frozen=True, kw_only=True):
    monster: str
    monster_level: int | None = None
    monster_race: str | None = None

    def answer(self, hero: Hero) -> Answer:
        rules = hero.rules.sleep
        monster, race, odd = _monster(hero, self.monster, self.monster_race)
        level = rules.usual_level(monster) if self.monster_level is None else self.monster_level
        check_range("monster_level", level, 0, 1_000)
        ray = rules.ray(hero, *self.source_and_buc())
        blast = {"explodes": True} if ray.explodes else {}
        turns = rules.turns(ray, Target(monster, level, race))
        answer = _outcomes(turns, lambda slept: {"turns": None if slept == UNTIL_WOKEN else slept, **blast})
        return answer | {"warnings": odd}


class Light(_OfSource, frozen=True, kw_only=True):
    def answer(self, hero: Hero) -> Answer:
        glow = hero.rules.light.glow(hero, *self.source_and_buc())
        flags = {"level": glow.radius is None, "darkens": glow.darkens, "explodes": glow.explodes}
        return ({"rows": glow.rows} if glow.radius else {}) | {name: True for name, on in flags.items() if on}


class BestOutfit(Question, frozen=True, kw_only=True):
    wardrobe: tuple[Item, ...]
    spells: tuple[str, ...] | None = None
    require: tuple[str, ...] = ()
    min_mc: int = 0
    max_weight: int | None = None

    def answer(self, hero: Hero) -> Answer:
        catalog = hero.catalog
        if len(self.wardrobe) > MAX_WARDROBE:
            raise InputError(
                f"wardrobe: {quoted(len(self.wardrobe))} items are more than the limit of {MAX_WARDROBE:,}."
            )
        check_range("min_mc", self.min_mc, 0, 100)
        check_range("max_weight", self.max_weight or 0, 0, MAX_COUNT)
        items = [check_worn(catalog, item, f"wardrobe[{index}]") for index, item in enumerate(self.wardrobe)]
        named = [catalog.spells.require("spells", name) for name in dict.fromkeys(self.spells or ())]
        spells = known_spells(hero) if self.spells is None else named
        require = tuple(choose("require", "property", name, catalog.properties) for name in self.require)
        front = finish(best_outfits(hero, items, spells, Demands(require, self.min_mc, self.max_weight)))
        worst = f"worst_{hero.rules.failure.headline.lower()}"
        return {"front": [{"worn": o.worn, "ac": o.ac, worst: o.worst, "mc": o.mc, "weight": o.weight} for o in front]}


QUESTIONS: dict[str, type[Question]] = {
    "spells": Spells,
    "cast": Cast,
    "forecast": Forecast,
    "read": Read,
    "recharge": Recharge,
    "multishot": Multishot,
    "monster-multishot": MonsterMultishot,
    "sleep": Sleep,
    "light": Light,
    "best-outfit": BestOutfit,
}
