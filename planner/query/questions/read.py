"""The `read` question: what reading a spellbook may do."""

from msgspec.structs import replace

from planner.catalog.errors import check_range
from planner.character.build import MAX_TURN
from planner.character.plan import MAX_STUDY
from planner.query.questions.base import Answer, QuestionOfBook, outcomes_answer
from planner.rules import books
from planner.rules.books import ReadResult
from planner.rules.hero import Hero


class ReadQuestion(QuestionOfBook, frozen=True, kw_only=True):
    reread: bool = False
    study: int | None = None

    def answer(self, hero: Hero) -> Answer:
        spell, rules = self.chosen(hero), hero.rules.books
        check_range("study", self.study or 0, 0, MAX_TURN)

        def describe(reading: books.ReadOutcome) -> Answer:
            fields: Answer = {"result": reading.result, "destroyed": reading.destroyed}
            if reading.result != ReadResult.FAILED:
                fields |= {"memory": reading.memory, "delay": reading.delay}
                if self.study is not None or self.book.study:
                    fields["practice"] = reading.practice
                if rules.has_charges:
                    fields["charges"] = reading.book.charges
            if rules.teaches_related and reading.result in (ReadResult.LEARNED, ReadResult.REFRESHED):
                fields |= {"blank": reading.blank, "also": reading.also}
            return fields

        memory = hero.build.spells.get(spell.name)
        book = self.checked_book(hero)
        if self.study is not None:
            book = replace(book, study=min(self.study, MAX_STUDY))
        study = books.Study(hero, spell, book, memory, self.reread)
        answer = outcomes_answer(rules.read(study), describe)
        if book.study and not rules.has_long_study:
            answer["warnings"] = ["This game has no long study, so study is ignored."]
        return answer
