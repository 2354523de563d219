"""The sleep spell beside the wand."""

from functools import partial

from PySide6.QtWidgets import QWidget

from planner.catalog.item import BUC
from planner.catalog.records import Monster
from planner.gui.charts.chart_view import ChartView
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.pages.monsters.fight import InAFight
from planner.gui.widgets.cards import Card
from planner.gui.widgets.containers import Split, Tabs
from planner.gui.widgets.inputs import Number
from planner.gui.widgets.layouts import Flow, boxed, column, field
from planner.gui.widgets.listing import Listing
from planner.gui.widgets.picker import Picker, choices_of
from planner.gui.widgets.prose_view import ProseView
from planner.reports import sleep
from planner.rules.sleep import LONGEST
from planner.rules.targets import Target


def sleep_and_fight(document: Document) -> QWidget:
    return Card("", Tabs("Sleep or fight", {"Sleep": partial(Sleep, document), "Fight": partial(InAFight, document)}))


class Sleep(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._name = "soldier ant"
        self._level_for: Monster | None = None
        self.list = Listing("Monsters against sleep", self._choose)
        self.level = Number(
            "Monster's level", (0, 127), self.control_changed, tip="It varies with depth and with your own level."
        )
        self.race = Picker("Monster's race", self.control_changed, width=6)
        self.buc = Picker("B/U/C of the wand", self.control_changed, width=6.5)
        self.buc.show_choices(choices_of(BUC), "uncursed")
        self.turns = Number("Turns later", (0, LONGEST), self.control_changed, sample="127", value=10)
        self.attacks = Number("Melee attacks", (0, 99), self.control_changed, tip="Each may wake it.")
        self.prose = ProseView("Spell beside wand")
        self.chart = ChartView("Turns asleep")
        self._race, self._buc = field("Race", self.race), field("Wand", self.buc)
        controls = Flow(
            field("Its level", self.level),
            self._race,
            self._buc,
            field("After", self.turns, "turns and", self.attacks, "attacks"),
        )
        detail = column(controls, (Split(self.prose, self.chart, (5, 3), stacked=True), 1))
        self.setLayout(column(Split(self.list, boxed(detail), (21, 17))))

    def _choose(self, monster: Monster) -> None:
        self._name = monster.name
        self.refresh()

    def refresh(self) -> None:
        hero, monsters = self.hero, self.hero.catalog.monsters
        monster = monsters.get(self._name) or next(iter(monsters.values()))
        if monster != self._level_for:
            self._level_for = monster
            self.level.show_value(hero.rules.targets.usual_level(monster))
        self._race.setVisible(bool(monster.races))
        self._buc.setVisible(hero.rules.sleep.wand_buc_matters)
        race = self.race.offer_choices(choices_of(monster.races)) if monster.races else monster.race
        target = Target(monster, self.level.value(), race)
        rays, wait = sleep.rays(hero, self.buc.value), sleep.Wait(self.turns.value(), self.attacks.value())
        self.list.show_table(sleep.monsters_table(hero, rays, wait), monster)
        self.prose.show_prose(sleep.sleep_prose(hero, rays, target, wait))
        self.chart.show_chart(sleep.sleep_chart(hero, rays, target))
