"""The order of skills, which the player can change."""

from functools import partial

from PySide6.QtWidgets import QWidget

from planner.advice.path.outlook import Outlook
from planner.character.scales import SKILL_LEVELS
from planner.gui.document.document import Document
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.inputs import Number, button
from planner.gui.widgets.labels import Sentence
from planner.gui.widgets.layouts import Flow, column, field
from planner.gui.widgets.picker import Picker
from planner.gui.widgets.remark import Remark
from planner.planning.actions.base import CHARACTER
from planner.planning.actions.growth import SetSkill
from planner.planning.actions.path import AddSkillStep, MoveSkillStep, PathSetting, RemoveSkillStep, SetPathSetting
from planner.planning.skill_slots import skills_to_advance
from planner.reports.offer import Choice, Offer, plain_offer
from planner.reports.path.steps import slots_summary, step_sentence, steps_table
from planner.reports.tones import Tone

_MOST_EXTRA_SLOTS = 60


class Steps(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._outlook: Outlook | None = None
        self.table = DataTable("Order of skills", self._show_chosen, sortable=False, whole=True)
        self.gains = Remark("What the step buys")
        self.summary = Sentence()
        self.summary.setObjectName("Slots summary")
        self._adder = Picker("Add a step", self._add, offer=self._offer, width=8, tip="A school or a weapon skill.")
        self._adder.show_only(Choice("Add a step…", None))
        self._earlier = button("Earlier", partial(self._move, -1), tip="Moves the chosen step up.")
        self._later = button("Later", partial(self._move, 1), tip="Moves the chosen step down.")
        self._done = button("Done", self._take, tip="You have advanced this skill in the game.")
        self._remove = button("Remove", self._drop, tip="Removes the chosen step, and any higher one in its skill.")
        self._extra = Number(
            "Extra slots",
            (-_MOST_EXTRA_SLOTS, _MOST_EXTRA_SLOTS),
            self._set_extra,
            sample="-99",
            tip="Slots that your levels do not account for, as from crowning. "
            "Go below 0 for those spent on skills that are not on the sheet.",
        )
        buttons = (self._earlier, self._later, self._done, self._remove)
        self.setLayout(
            column(self.table, self.gains, Flow(self._adder, *buttons, field("Extra slots", self._extra)), self.summary)
        )
        document.unchanged.connect(self._show_extra)
        document.changed.connect(self._show_extra)
        self._show_extra()
        self._show_chosen()

    def _set_extra(self, slots: int) -> None:
        self._document.apply(SetPathSetting(PathSetting.EXTRA_SLOTS, slots))

    def _show_extra(self) -> None:
        self._extra.show_value(self._document.plan.path.extra_slots)

    def _offer(self) -> Offer:
        ranks = skills_to_advance(self._outlook.future.now, self._document.plan.path) if self._outlook else {}
        choices = [Choice(f"{skill} to {SKILL_LEVELS[rank].title()}", skill) for skill, rank in ranks.items()]
        return plain_offer("Step", choices or [Choice("Every skill is planned up to its cap", None)])

    def _add(self, skill: str | None) -> None:
        if skill:
            self._document.apply(AddSkillStep(skill))

    def _move(self, by: int) -> None:
        skill, rank = self.table.selected
        self._document.apply(MoveSkillStep(skill, rank, by))

    def _take(self) -> None:
        skill, rank = self.table.selected
        self._document.apply(SetSkill(skill, SKILL_LEVELS[rank], scope=CHARACTER))

    def _drop(self) -> None:
        self._document.apply(RemoveSkillStep(*self.table.selected))

    def _show_chosen(self, _row: object = None) -> None:
        pending = [(step.skill, step.rank) for step in self._outlook.future.steps] if self._outlook else []
        row = self.table.selected
        if self._outlook:
            self.gains.show_text(step_sentence(self._outlook, row))
        self._earlier.setEnabled(row in pending[1:])
        self._later.setEnabled(row in pending[:-1])
        self._done.setEnabled(row in pending)
        self._remove.setEnabled(row is not None)

    def show_outlook(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self.table.show_table(steps_table(outlook))
        self.summary.show_text(slots_summary(outlook), Tone.DIM)
        self._show_chosen()
