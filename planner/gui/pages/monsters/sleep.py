"""The sleep spell beside the wand."""

from planner.advice.combat.opponents import target_in
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.pages.monsters.details import Details
from planner.gui.pages.monsters.terms import TermsControls
from planner.gui.widgets.disclosure import Disclosure
from planner.gui.widgets.inputs import Number
from planner.gui.widgets.layouts import column, row
from planner.gui.widgets.listing import Listing
from planner.gui.widgets.theme import em
from planner.planning.actions.target import SetTarget
from planner.reports.monsters import sleep
from planner.rules.sleep import LONGEST

_USUAL_WAIT = sleep.Wait(10, 0)


class Sleep(Panel):
    def __init__(self, document: Document, terms: TermsControls) -> None:
        super().__init__(document)
        self._buc = terms.buc
        terms.changed.connect(self.invalidate)
        self._list: Listing | None = None
        self.turns = Number("Turns later", (0, LONGEST), self.control_changed, sample="127", value=_USUAL_WAIT.turns)
        self.attacks = Number("Melee attacks", (0, 99), self.control_changed, tip="Each may wake it.")
        self.details = Details("Spell beside wand")
        wait = row("Still asleep after", self.turns, "turns and", self.attacks, "attacks", None)
        self.setLayout(column(wait, self.details, Disclosure("Sleep against every monster", self._make_list)))

    def reset_controls(self) -> None:
        self.turns.show_value(_USUAL_WAIT.turns)
        self.attacks.show_value(_USUAL_WAIT.attacks)

    def _make_list(self) -> Listing:
        self._list = Listing("Monsters against sleep", lambda monster: self.act(SetTarget(monster.name)))
        self._list.setMinimumHeight(em(22))
        self.refresh()
        return self._list

    def refresh(self) -> None:
        hero = sleep.worst_sleeper(self.hero)
        target = target_in(self.plan, self.hero)
        rays, wait = sleep.rays(hero, self._buc.value), sleep.Wait(self.turns.value(), self.attacks.value())
        self.details.show_report(sleep.sleep_prose(hero, rays, target, wait), sleep.sleep_chart(hero, rays, target))
        if self._list:
            self._list.show_table(sleep.monsters_table(hero, rays, wait), target.monster)
