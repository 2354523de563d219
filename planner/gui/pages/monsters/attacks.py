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
from planner.reports.monsters.attacks import Defences, attacks_table, attacks_working, caveats, danger, defences


class Attacks(Panel):
    danger_found = Signal(object)  # A `Paragraph`, for the banner under the monster's name.

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.table = DataTable("Its attacks on you", sortable=False, whole=True)
        self.caveats = Sentence()
        self.caveats.setObjectName("What is not counted")
        self._defences: Runner[Defences] = self.runner(self.table, self.caveats)
        self._details: Details | None = None
        self.setLayout(column(self.table, self.caveats, spacing=0.4))

    def make_details(self) -> Details:
        self._details = Details("The working of its blows")
        self.refresh()
        return self._details

    def refresh(self) -> None:
        if found := self._defences.answer(defences, self.plan, target_in(self.plan, self.hero)):
            self.table.show_table(attacks_table(found), None)
            self.caveats.show_text(caveats(found))
            self.caveats.setVisible(bool(self.caveats.paragraph.text))
            self.danger_found.emit(danger(found))
            if self._details:
                self._details.show_report(attacks_working(found))
