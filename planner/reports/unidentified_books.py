"""The odds of reading a spellbook that is not identified."""

from msgspec.structs import replace

from planner.catalog.item import BUC
from planner.catalog.records import Spell
from planner.character.plan import Book, Plan
from planner.reports.books import chance_to_fail, risk_cell
from planner.reports.prose import Grid, Paragraph, Prose, Row, head, notes
from planner.reports.table import Cell, Column, Table, words_column
from planner.reports.tones import Tone
from planner.reports.wording import percent, risk_tone, span
from planner.rules.books import Study
from planner.rules.hero import Hero


class BookOdds:
    """The chance that reading fails, for a book of which only the B/U/C is known."""

    def __init__(self, hero: Hero) -> None:
        self._hero = hero
        self.by_level: dict[int, list[Spell]] = {}
        for spell in sorted(hero.catalog.spells.values(), key=lambda spell: spell.level):
            self.by_level.setdefault(spell.level, []).append(spell)
        self._total = sum(spell.abundance for spell in hero.catalog.spells.values())
        self._risks: dict[str, dict[int, float]] = {}

    def risks(self, buc: str) -> dict[int, float]:
        """By the book's level."""
        if buc not in self._risks:
            hero, book = self._hero, Book(buc=buc)
            self._risks[buc] = {
                level: chance_to_fail(
                    hero.rules.books.read(Study(hero, replace(spells[0], name="", related=None), book, None))
                )
                for level, spells in self.by_level.items()
            }
        return self._risks[buc]

    def frequency(self, level: int) -> float:
        return sum(spell.abundance for spell in self.by_level[level]) / self._total

    def average(self, buc: str) -> float:
        return sum(self.frequency(level) * risk for level, risk in self.risks(buc).items())

    def safe_up_to(self, buc: str) -> int:
        """A level, or 0."""
        risks = self.risks(buc)
        return next((level - 1 for level, risk in risks.items() if risk), max(risks))


def odds_words(odds: BookOdds) -> str:
    level, average = odds.safe_up_to("uncursed"), odds.average("uncursed")
    if not average:
        return "You can read any uncursed book safely."
    safe = (
        f"You can read an uncursed book safely up to level {level}." if level else "No uncursed book is safe for you."
    )
    return f"{safe} One picked at random fails {percent(average)} of the time."


def unidentified_books_table(plan: Plan, odds: BookOdds) -> Table[int]:
    """Its records are places in the plan's list."""
    books = plan.unidentified_books

    def name(index: int) -> Cell:
        look, buc = books[index].look, books[index].buc
        return Cell(look if buc == "uncursed" else f"{buc} {look}")

    def risk(index: int) -> Cell:
        risks = odds.risks(books[index].buc).values()
        least, most = min(risks), max(risks)
        text = percent(most) if least == most else f"{percent(least).rstrip('%')}–{percent(most)}"
        return risk_cell(most)._replace(text=text)

    columns: list[Column[int]] = [
        words_column("Book", name, "blessed tan spellbook", stretch=True),
        Column("Risk", risk, "10–100% ", tip="From the easiest book to the hardest. If it is cursed, see below."),
        Column("Average", lambda index: Cell(percent(odds.average(books[index].buc))), "10.5%"),
        Column("", lambda _: Cell("Remove", button=True), "Remove M"),
    ]
    return Table("Unidentified books", columns, range(len(books)))


def odds_by_level_prose(hero: Hero) -> Prose:
    odds, rows = BookOdds(hero), [head("Level", "Price", "Frequency", "Blessed", "Uncursed", "Cursed")]
    for level, spells in odds.by_level.items():
        prices, risk = [spell.price for spell in spells], odds.risks("uncursed")[level]
        risks = [percent(odds.risks(buc)[level]) for buc in BUC]
        cells = (str(level), span(min(prices), max(prices)), f"{odds.frequency(level):.0%}", *risks)
        rows.append(Row(cells, risk_tone(risk) if risk else Tone.PLAIN))
    uncharged = ", for a book with no charges" if hero.rules.books.has_charges else ""
    return [
        Paragraph(f"The chance that reading fails{uncharged}:"),
        Grid(rows),
        *notes(["A book's base price in a shop tells you its level."]),
    ]
