"""What the chosen monster does to the hero, in each loadout."""

from PySide6.QtCore import Signal

from planner.advice.combat.opponents import target_in
from planner.gui.document.document import Document
from planner.gui.document.runner import Runner
from planner.gui.document.view import Panel
from planner.gui.pages.monsters.details import Details
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.labels import Sentence
from planner.gui.widgets.layouts import column
from planner.reports.monsters.attacks import (
    Defences,
    attacks_table,
    attacks_working,
    danger,
    defences,
    left_out,
    remarks,
)


class Attacks(Panel):
    danger_found = Signal(object)  # A `Paragraph`, for the banner under the monster's name.

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.table = DataTable("Its attacks on you", sortable=False, whole=True)
        self.left_out, self.remarks = Sentence(), Sentence()
        self.left_out.setObjectName("What is not counted")
        self.remarks.setObjectName("More about its attacks")
        self._defences: Runner[Defences] = self.runner(self.table, self.left_out)
        self._details: Details | None = None
        self.setLayout(column(self.left_out, self.table, self.remarks, spacing=0.4))

    def make_details(self) -> Details:
        self._details = Details("The working of its blows")
        self.refresh()
        return self._details

    def refresh(self) -> None:
        if found := self._defences.answer(defences, self.plan, target_in(self.plan, self.hero)):
            self.table.show_table(attacks_table(found), None)
            for sentence, text in ((self.left_out, left_out(found)), (self.remarks, remarks(found))):
                sentence.show_text(text)
                sentence.setVisible(bool(text.text))
            self.danger_found.emit(danger(found))
            if self._details:
                self._details.show_report(attacks_working(found))
