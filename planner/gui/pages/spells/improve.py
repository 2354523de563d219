"""What would lower the chosen spell's Fail."""

from planner.advice.casting.improve import Advice, advise
from planner.gui.document.document import Document
from planner.gui.document.runner import Runner
from planner.gui.document.view import Panel
from planner.gui.widgets.inputs import Number
from planner.gui.widgets.labels import caption
from planner.gui.widgets.layouts import column, row
from planner.gui.widgets.prose_view import WORKING, ProseView
from planner.planning.actions.base import Action
from planner.planning.trimmed import lasting_hero
from planner.reports.improve import advice_prose


class Improve(Panel):
    follows_spell = True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.target = Number(
            "Target", (0, 9_999), self.control_changed, sample="100 Pw", tip="The figure that you want to reach."
        )
        self._caption = caption("", self.target)
        self.prose = ProseView("Advice", self._apply)
        self._advice: Runner[Advice] = self.runner(self.prose)
        self.setLayout(column(row(self._caption, self.target, None), self.prose))

    def _apply(self, action: Action) -> None:
        if not self.is_busy:  # Stale advice may no longer fit.
            self.document.apply(action)

    def refresh(self) -> None:
        hero, spell, rules = self.hero, self.document.spell, self.hero.rules.failure
        self._caption.setText(f"Target {rules.headline}")
        if self.target.suffix() != rules.unit:
            self.target.setSuffix(rules.unit)
            self.target.setSpecialValueText("" if rules.can_fail else "least")
            self.target.show_value(0)
            self.target.show_limits(0, 100 if rules.can_fail else 9_999)
        target = max(self.target.value(), rules.best_possible(hero, spell))
        owned = [entry.item for entry in self.plan.wardrobe if entry.owned]
        if advice := self._advice.answer(advise, lasting_hero(hero), spell, owned, target):
            self.prose.show_prose(advice_prose(hero, spell, target, advice))
        elif not self._advice.has_answered:
            self.prose.show_prose(WORKING)
