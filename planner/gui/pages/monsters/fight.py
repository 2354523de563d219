"""Casting the chosen spell again and again."""

from planner.advice.combat.fight import Fight, fight
from planner.character.build import MAX_POINTS
from planner.gui.charts.chart_view import ChartView
from planner.gui.document.document import Document
from planner.gui.document.runner import Runner
from planner.gui.document.view import Panel
from planner.gui.widgets.containers import Split
from planner.gui.widgets.inputs import Number, tick
from planner.gui.widgets.layouts import Flow, column, field
from planner.gui.widgets.prose_view import WORKING, ProseView
from planner.reports.casting import fight_chart, fight_summary


class InAFight(Panel):
    follows_spell = True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.from_health = tick("Draw on health", self.control_changed, checked=True, tip="Go on when a try costs HP.")
        self.keep_hp = Number(
            "HP to keep",
            (0, MAX_POINTS),
            self.control_changed,
            sample="999",
            value=1,
            tip="No try is made that could leave less. At 0 you risk death.",
        )
        self._keep = field("keeping HP", self.keep_hp)
        self._controls = Flow(self.from_health, self._keep)
        self.prose = ProseView("In a fight")
        self.chart = ChartView("Chances after each try")
        self._fight: Runner[Fight] = self.runner(self.prose, self.chart)
        self.setLayout(column(self._controls, (Split(self.prose, self.chart, (4, 3), stacked=True), 1)))

    def refresh(self) -> None:
        hero, spell = self.hero, self.document.spell
        self._controls.setVisible(hero.rules.casting.health_rule(hero, spell) is not None)
        from_health, keep_hp = self.from_health.isChecked(), self.keep_hp.value()
        self._keep.setEnabled(from_health)
        result = self._fight.answer(fight, hero, spell, from_health=from_health, keep_hp=keep_hp)
        if result:
            self.prose.show_prose(fight_summary(result))
            self.chart.show_chart(fight_chart(result))
        elif not self._fight.has_answered:
            self.prose.show_prose(WORKING)
            self.chart.show_working()
