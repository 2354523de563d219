"""A spell's book, in brief."""

from planner.catalog.records import Spell
from planner.character.plan import Book, Plan
from planner.reports.wording import percent
from planner.rules.books import ReadResult, Study
from planner.rules.hero import Hero


def reading_risk(hero: Hero, spell: Spell, book: Book) -> float | None:
    """The chance that reading fails. None if the hero cannot read the book at all."""
    outcomes = hero.rules.books.read(Study(hero, spell, book, hero.build.spells.get(spell.name), reread=True))
    if all(outcome.result == ReadResult.REFUSED for outcome in outcomes.outcomes):
        return None
    return outcomes.chance_that(lambda outcome: outcome.result == ReadResult.FAILED)


def safest_book(plan: Plan, hero: Hero, spell: Spell) -> Book | None:
    """Of the hero's copies that have a reading left."""
    copies = [book for book in plan.books if book.spell == spell.name and hero.rules.books.readings_left(book)]
    if len(copies) < 2:
        return next(iter(copies), None)
    return min(copies, key=lambda book: (hero.rules.books.harms_anyway(book), reading_risk(hero, spell, book) or 0))


def book_headline(hero: Hero, spell: Spell, owned: Book | None) -> str:
    """Without an owned copy, it speaks of an uncursed one."""
    risk, whose = reading_risk(hero, spell, owned or Book(spell.name)), "Your book" if owned else "An uncursed book"
    if risk is None:
        return f"{whose}: you cannot read it now"
    if not risk and owned and hero.rules.books.harms_anyway(owned):
        return f"{whose}: it teaches, but its curse harms you"
    return f"{whose}: {percent(risk)} to fail" if risk else f"{whose}: safe to read"


def no_book(plan: Plan, them: str = "it") -> str:
    """The hero may well have one, if the game has not shown the whole inventory."""
    if plan.shown and not plan.shown.has_whole_inventory:
        return f"No book for {them} has been seen yet. Press i in the game."
    return f"You have no book for {them}."
