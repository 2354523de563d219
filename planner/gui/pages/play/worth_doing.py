"""The few things most worth doing, each with its button."""

from planner.gui.document.document import Document
from planner.gui.document.runner import Runner
from planner.gui.document.view import Panel
from planner.gui.widgets.advice_list import AdviceList
from planner.gui.widgets.layouts import column
from planner.planning.actions.base import Action
from planner.planning.trimmed import lasting_with_spells
from planner.reports.places import Link
from planner.reports.play.tips import Tip
from planner.reports.play.worth_doing import MOST_SHOWN, slow_tips, worth_doing

_MOST_IN_COMPACT_VIEW = 3
_NOTHING = "Nothing needs doing. Advice on memory, skills and the armour that you own appears here."


class WorthDoing(Panel):
    def __init__(self, document: Document, *, compact: bool = False) -> None:
        super().__init__(document)
        self._most = _MOST_IN_COMPACT_VIEW if compact else MOST_SHOWN
        self.list = AdviceList("Suggestions", self._follow, empty=_NOTHING)
        self._runner: Runner[list[Tip]] = self.runner(self.list)
        self._pause = self.pause(self)
        self._slow_tips: list[Tip] = []
        self.setLayout(column(self.list))

    def reset_controls(self) -> None:
        self._slow_tips = []

    def _follow(self, action: Link) -> None:
        if not (self.is_busy and isinstance(action, Action)):  # Stale advice may no longer fit.
            self.act(action)

    def refresh(self) -> None:
        if (tips := self._runner.answer(slow_tips, *lasting_with_spells(self.plan, self.hero))) is not None:
            self._slow_tips = tips
        if not self.must_wait(self._pause):
            self.list.show_suggestions(worth_doing(self.plan, self.hero, self._slow_tips, self._most))
