"""Planned rereads and uses of Reinforce memory."""

from collections.abc import Callable

from planner.advice.memory.schedule import MARGIN, Outcome, Upkeep, follow, keep_until
from planner.character.build import MAX_TURN
from planner.character.plan import Step, StepAction
from planner.gui.document.cache import Cache
from planner.gui.document.document import Document
from planner.gui.document.runner import Runner
from planner.gui.document.view import Panel
from planner.gui.widgets.cards import Card
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.inputs import Number, button
from planner.gui.widgets.layouts import Flow, column, field
from planner.gui.widgets.remark import Remark
from planner.planning.actions.schedule import AddStep, FinishStep, MoveStep, RemoveStep, SetSchedule
from planner.reports.memory import schedule_table, step_note, upkeep_words
from planner.reports.tones import Tone


class Schedule(Panel):
    follows_spell = True

    def __init__(self, document: Document, last_turn: Callable[[], int]) -> None:
        super().__init__(document)
        self._last_turn = last_turn
        self._step: Step | None = None
        self._keep_until: int | None = None  # While a schedule is being made.
        self._upkeep: Runner[Upkeep] = self.runner()
        self.table = DataTable("Planned steps", self._select, sortable=False, snug=True, on_press=self._finish)
        self.note = Remark("About the step")
        self.followed = Cache()  # The timeline plays the same schedule out.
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
            primary=True,
        )
        self.reread = button(
            "+ Reread", lambda: self._add(StepAction.REREAD), tip="Plans a reading of the chosen spell."
        )
        self.reinforce = button(
            "+ Reinforce", lambda: self._add(StepAction.REINFORCE), tip="Plans Reinforce memory on the chosen spell."
        )
        self._of_the_step = field("Turn", self.turn, button("Remove", self._remove))
        controls = Flow(self.reread, self.reinforce, self._of_the_step)
        self.setLayout(column(Card("Schedule", (self.table, 1), self.note, controls)))

    def reset_controls(self) -> None:
        self._step = self._keep_until = None

    def _finish(self, outcome: Outcome) -> None:
        self.document.apply(FinishStep(outcome.step))

    def _select(self, outcome: Outcome) -> None:
        self._step = outcome.step
        self.refresh()

    def _keep_all(self) -> None:
        self._keep_until = self._last_turn()
        self.refresh()

    def _finish_schedule(self, until: int) -> None:
        plan, hero = self.plan, self.hero
        if upkeep := self._upkeep.answer(keep_until, plan, hero, until):
            self._keep_until = None
            self.document.apply(SetSchedule(upkeep.steps))
            self.document.noticed.emit(upkeep_words(hero, upkeep, until), Tone.WARN if upkeep.lost else Tone.GOOD)

    def _add(self, action: StepAction) -> None:
        spell = self.document.known_spell
        if spell and (course := follow(self.plan, self.hero)[0].get(spell.name)):
            self._step = Step(
                min(max(course.forgotten_on - MARGIN, self.hero.build.turn), MAX_TURN), spell.name, action
            )
            self.document.apply(AddStep(self._step))

    def _move(self, turn: int) -> None:
        move = MoveStep(self.table.selected.step, turn)
        self._step = move.moved
        self.document.apply(move)

    def _remove(self) -> None:
        self.document.apply(RemoveStep(self.table.selected.step))

    def refresh(self) -> None:
        if self._keep_until is not None:
            self._finish_schedule(self._keep_until)
        self.keep.setEnabled(bool(self.plan.spells))
        self.keep.setText("Keep every spell" if self._keep_until is None else "Working…")
        courses, outcomes = self.followed.get(follow, self.plan, self.hero)
        chosen = next((each for each in outcomes if each.step == self._step), outcomes[0] if outcomes else None)
        self.table.show_table(schedule_table(outcomes), chosen)
        self.turn.show_value(chosen.step.turn if chosen else 0)
        self.note.show_text(step_note(chosen))
        self._of_the_step.setVisible(chosen is not None)
        spell = self.document.known_spell
        for add in (self.reread, self.reinforce):
            add.setEnabled(spell is not None and spell.name in courses)
        self.reinforce.setVisible(self.hero.rules.memory.reinforcing(self.hero) is not None)
