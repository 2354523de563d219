"""Planned rereads and uses of Reinforce memory."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from planner.advice.memory.schedule import MARGIN, Outcome, Upkeep, follow, keep_until
from planner.character.build import MAX_TURN
from planner.character.plan import MAX_STEPS, REINFORCE, REREAD, Step
from planner.gui.document.document import Document
from planner.gui.document.runner import Runner
from planner.gui.document.view import Panel
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.inputs import Number, button
from planner.gui.widgets.layouts import Flow, column, field
from planner.reports.memory import schedule_table, upkeep_words
from planner.reports.tones import Tone


class Schedule(Panel):
    follows_spell = True

    def __init__(self, document: Document, last_turn: Callable[[], int]) -> None:
        super().__init__(document)
        self._last_turn = last_turn
        self._step: Step | None = None
        self._keep_until: int | None = None  # While a schedule is being made.
        self._upkeep: Runner[Upkeep] = self.runner()
        self.table = DataTable("Schedule", self._select, sortable=False)
        self.turn = Number(
            "Turn of the step",
            (0, MAX_TURN),
            self._move,
            sample="1000000",
            tip="The turn on which the step is finished.",
        )
        self.turn.setSingleStep(100)
        self.keep = button(
            "Keep every spell",
            self._keep_all,
            tip="Replaces the schedule with one that reaches the chosen turn with the fewest readings.",
        )
        self.reread = button("+ Reread", lambda: self._add(REREAD), tip="Of the chosen spell.")
        self.reinforce = button(
            "+ Reinforce", lambda: self._add(REINFORCE), tip="Reinforce memory, on the chosen spell."
        )
        self._of_the_step = field("Turn", self.turn, button("Remove", self._remove))
        self.setLayout(column(Flow(self.keep, self.reread, self.reinforce, self._of_the_step), (self.table, 1)))

    def _select(self, outcome: Outcome) -> None:
        self._step = outcome.step
        self.refresh()

    def _set(self, label: str, steps: Iterable[Step], *, merges: bool = False) -> None:
        self.document.edit(label, replace(self.plan, schedule=tuple(steps)[:MAX_STEPS]), merges=merges)

    def _without_step(self) -> list[Step]:
        steps = list(self.plan.schedule)
        steps.remove(self.table.selected.step)
        return steps

    def _keep_all(self) -> None:
        self._keep_until = self._last_turn()
        self.refresh()

    def _take_upkeep(self, until: int) -> None:
        plan, hero = self.plan, self.hero
        if upkeep := self._upkeep.answer((plan, until), lambda: keep_until(plan, hero, until)):
            self._keep_until = None
            self._set("make a schedule", upkeep.steps)
            self.document.noticed.emit(upkeep_words(upkeep, until), Tone.WARN if upkeep.lost else Tone.GOOD)

    def _add(self, action: str) -> None:
        spell = self.document.known_spell
        if spell and (course := follow(self.plan, self.hero)[0].get(spell.name)):
            self._step = Step(
                min(max(course.forgotten_on - MARGIN, self.hero.build.turn), MAX_TURN), spell.name, action
            )
            self._set(f"plan to {action} {spell.name}", [*self.plan.schedule, self._step])

    def _move(self, turn: int) -> None:
        others, self._step = self._without_step(), replace(self.table.selected.step, turn=turn)
        self._set("move a step", [*others, self._step], merges=True)

    def _remove(self) -> None:
        self._set("remove a step", self._without_step())

    def refresh(self) -> None:
        if self._keep_until is not None:
            self._take_upkeep(self._keep_until)
        self.keep.setText("Keep every spell" if self._keep_until is None else "Working…")
        courses, outcomes = follow(self.plan, self.hero)
        chosen = next((each for each in outcomes if each.step == self._step), outcomes[0] if outcomes else None)
        self.table.show_table(schedule_table(outcomes), chosen)
        self.turn.show_value(chosen.step.turn if chosen else 0)
        self._of_the_step.setEnabled(chosen is not None)
        spell = self.document.known_spell
        for add in (self.reread, self.reinforce):
            add.setEnabled(spell is not None and spell.name in courses)
        self.reinforce.setVisible(self.hero.rules.memory.reinforcing(self.hero) is not None)
