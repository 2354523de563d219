"""The path level by level: the grid, what stands in the way, the order of skills and the stages."""

from planner.advice.jobs import Job, finish
from planner.advice.path.outlook import Outlook, best_steps, outlook_of
from planner.character.plan import Plan
from planner.gui.charts.level_grid import LevelGridView
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.pages.path.goals import Goals
from planner.gui.pages.path.stages import Stages
from planner.gui.pages.path.steps import Steps
from planner.gui.widgets.advice_list import AdviceList
from planner.gui.widgets.cards import Card, CardLayout, across, down
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.disclosure import Disclosure
from planner.gui.widgets.inputs import button
from planner.gui.widgets.labels import Sentence, Words
from planner.gui.widgets.layouts import column
from planner.gui.widgets.remark import Remark
from planner.planning.actions.path import SetSkillOrder
from planner.planning.trimmed import path_alone
from planner.reports.path.levels import LevelGrid, level_grid, level_table, path_lead, path_notes
from planner.reports.path.obstacles import obstacles
from planner.reports.tones import Tone

_HOW_TO_READ = "Click a level to see the whole planner as it would be then."


def _outlook_and_grid(plan: Plan) -> Job[tuple[Outlook, LevelGrid]]:
    outlook = yield from outlook_of(plan)
    return outlook, level_grid(outlook)


class Levels(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._outlook: Outlook | None = None
        tip = "Puts the schools in the order that makes your spells reliable soonest. Undo brings yours back."
        self.tools = Goals(document, button("Find the best order", self._find_order, tip=tip, primary=True))
        self.lead, self.notes = Sentence(lead=True), Remark("Path notes")
        self.lead.setObjectName("Path summary")
        self.grid = LevelGridView("Spells by level", document.look_at, self._describe)
        self.level_line = Words("The chosen level", most_lines=3)
        self.table = DataTable("Path", whole=True)
        self._as_table = Disclosure("As a table, to copy or save", self._open_table)
        self.obstacles = AdviceList("What stands in the way", self.act)
        self.steps = Steps(document)
        levels = Card("", self.lead, self.grid, self.level_line, self.notes, self._as_table)
        self._obstacle_card = Card("Out of reach", self.obstacles, None)
        self._obstacle_card.hide()
        steps, stages = Card("Your order of skills", self.steps, None), Card("Stages", Stages(document), None)
        usual = down((levels, 0), (self._obstacle_card, 0), (steps, 0), stages)
        wide = down((levels, 0), across((down((steps, 0), stages), 2), self._obstacle_card))
        self.setLayout(column(CardLayout(usual, wide=wide)))
        self._work = self.runner(self.lead, self.grid, self.steps.table)
        self._obstacle_work = self.runner(self.obstacles)

    def _open_table(self) -> DataTable:
        if self._outlook:
            self.table.show_table(level_table(self._outlook))
        return self.table

    def _find_order(self) -> None:
        steps = finish(best_steps(self.plan))
        self.document.apply(SetSkillOrder(steps))
        if not steps:
            self.document.noticed.emit("No skill that you can advance makes a spell reliable sooner.", Tone.PLAIN)

    def _describe(self, level: int | None) -> None:
        if self.grid.grid:
            self.level_line.say(
                f"{self.grid.grid.summaries.get(level or self.grid.level, '')} {_HOW_TO_READ}", Tone.DIM
            )

    def _show(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self.lead.show_text(path_lead(outlook))
        self.notes.show_text(" ".join(path_notes(outlook)), Tone.WARN)
        self.table.show_table(level_table(outlook))
        self.steps.show_outlook(outlook)

    def refresh(self) -> None:
        plan = path_alone(self.plan)
        if (answer := self._work.answer(_outlook_and_grid, plan)) is None:
            return
        outlook, grid = answer
        if outlook is not self._outlook:
            self._show(outlook)
        self.grid.show_grid(grid, self.hero.level)
        self._describe(None)
        is_any_missed = any(not row.ready_at for row in outlook.spells)
        self._obstacle_card.setVisible(is_any_missed)
        if is_any_missed and (found := self._obstacle_work.answer(obstacles, plan)) is not None:
            self.obstacles.show_suggestions(found)
