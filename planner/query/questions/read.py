"""The `read` question: what reading a spellbook may do."""

from planner.catalog.errors import check_range
from planner.character.build import MAX_TURN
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
                if self.study is not None:
                    fields["practice"] = reading.practice
                if rules.has_charges:
                    fields["charges"] = reading.book.charges
            if rules.teaches_related and reading.result in (ReadResult.LEARNED, ReadResult.REFRESHED):
                fields |= {"blank": reading.blank, "also": reading.also}
            return fields

        memory = hero.build.spells.get(spell.name)
        study = books.Study(hero, spell, self.checked_book(hero), memory, self.reread, self.study or 0)
        answer = outcomes_answer(rules.read(study), describe)
        if self.study and not rules.longest_study:
            answer["warnings"] = ["This game has no long study, so study is ignored."]
        return answer
