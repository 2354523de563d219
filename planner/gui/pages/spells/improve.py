"""What would lower the chosen spell's Fail."""

from msgspec.structs import replace

from planner.advice.unidentified import Assume, unidentified
from planner.gui.document.document import Document
from planner.gui.document.runner import Runner
from planner.gui.document.view import Panel
from planner.gui.widgets.advice_list import AdviceList
from planner.gui.widgets.disclosure import Disclosure
from planner.gui.widgets.inputs import Number, tick
from planner.gui.widgets.labels import Heading, Sentence, caption
from planner.gui.widgets.layouts import boxed, column, row
from planner.planning.trimmed import lasting_with_spells
from planner.reports.places import Link
from planner.reports.spells.figures import can_be_bettered
from planner.reports.spells.help import Help, what_would_help
from planner.reports.wording import counted

_TARGET_TIP = "The last suggestion is the shortest way to this figure."
_WORST_TIP = "Unticked, the advice takes each unidentified piece to be the plainest thing that it can be."


class Improve(Panel):
    follows_spell = True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.target = Number("Target", (0, 9_999), self.control_changed, sample="100 Pw", tip=_TARGET_TIP, inline=True)
        self._caption = caption("", self.target, dim=True)
        self.worst = tick("Assume the worst of unidentified gear", self.control_changed, tip=_WORST_TIP, checked=True)
        self.verdict = Sentence()
        self.first = AdviceList("Best changes", self._apply, dense=True)
        self.others = AdviceList("Other changes", self._apply, dense=True)
        self.more = Disclosure("More ways", lambda: self.others)
        self._answer = boxed(column(self.verdict, self.first, self.more, spacing=0.2))
        self._answer.setObjectName("Advice")
        head = row((Heading("What would help"), 1), self._caption, self.target)
        self._body = boxed(column(head, self.worst, self._answer, spacing=0.1))
        self._help: Runner[Help] = self.runner(self._answer)
        self._body.hide()
        self.setLayout(column(self._body))

    def reset_controls(self) -> None:
        self.target.show_value(0)
        self.worst.setChecked(True)

    def _apply(self, action: Link) -> None:
        if not self.is_busy:  # Stale advice may no longer fit.
            self.act(action)

    def _show_target(self) -> None:
        rules = self.hero.rules.failure
        self._caption.setText("Target Fail" if rules.can_fail else "Target cost")
        if self.target.suffix() != rules.unit:
            self.target.setSuffix(rules.unit)
            self.target.setSpecialValueText("" if rules.can_fail else "lowest")
            self.target.show_value(0)
            self.target.show_limits(0, 100 if rules.can_fail else 9_999)

    def refresh(self) -> None:
        spell, max_pw = self.document.spell, self.hero.build.max_pw
        self._show_target()
        plan, hero = lasting_with_spells(self.plan, self.hero)
        plan = replace(plan, character=replace(plan.character, max_pw=self.plan.character.max_pw))
        assume = Assume.WORST if self.worst.isChecked() else Assume.PLAINEST
        best = hero.rules.failure.best_possible(hero, spell)
        if not can_be_bettered(self.hero, spell):
            self._body.hide()
            self._help.cancel()
            return
        self.worst.setVisible(bool(unidentified(hero)))
        target = max(self.target.value(), best)
        if answer := self._help.answer(what_would_help, plan, hero.changed(max_pw=max_pw), spell, target, assume):
            self.verdict.show_text(answer.verdict)
            self.verdict.setVisible(bool(answer.verdict.text))
            self.first.show_suggestions(answer.first)
            self.others.show_suggestions(answer.more)
            self.more.set_title(counted(len(answer.more), "more way"))
            self.more.setVisible(bool(answer.more))
            self._body.show()
