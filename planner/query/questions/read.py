"""The `read` question: what reading a spellbook may do."""

from planner.query.questions.base import Answer, QuestionOfBook, outcomes_answer
from planner.rules import books
from planner.rules.books import ReadResult
from planner.rules.hero import Hero


class ReadQuestion(QuestionOfBook, frozen=True, kw_only=True):
    reread: bool = False

    def answer(self, hero: Hero) -> Answer:
        spell, rules = self.chosen(hero), hero.rules.books

        def describe(reading: books.ReadOutcome) -> Answer:
            fields: Answer = {"result": reading.result, "destroyed": reading.destroyed}
            if reading.result != ReadResult.FAILED:
                fields |= {"memory": reading.memory, "delay": reading.delay}
                if rules.has_charges:
                    fields["charges"] = reading.book.charges
            if rules.teaches_related and reading.result in (ReadResult.LEARNED, ReadResult.REFRESHED):
                fields |= {"blank": reading.blank, "also": reading.also}
            return fields

        study = books.Study(hero, spell, self.checked_book(hero), hero.build.spells.get(spell.name), self.reread)
        return outcomes_answer(rules.read(study), describe)
