"""Nutrition, protection, Luck and conditions."""

from functools import partial

from PySide6.QtWidgets import QCheckBox

from planner.character.build import RANGES
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.widgets.inputs import Number, tick
from planner.gui.widgets.layouts import Flow, clear, column, field, gap, grid
from planner.planning.actions.character import SetCondition, SetStat

_FIGURES = {
    "nutrition": ("Nutrition", "9999", "You are Hungry at 150 or less, and Weak at 50. A new hero has 900."),
    "protection": ("Protection", "99", "Intrinsic protection: points of AC bought from a priest or given by a god."),
    "luck": ("Luck", "-13", "It matters for writing books, and in some games for sleep."),
}
AMULET = "amulet"


def set_condition(document: Document, name: str, holds: bool) -> None:
    document.apply(SetCondition(name, holds))


def set_stat(document: Document, name: str, value: int) -> None:
    document.apply(SetStat(name, value))


class State(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.figures = {
            name: Number(label, RANGES[name], partial(set_stat, document, name), sample=sample, tip=tip)
            for name, (label, sample, tip) in _FIGURES.items()
        }
        self._fields = {name: field(box.accessibleName(), box) for name, box in self.figures.items()}
        self.conditions: dict[str, QCheckBox] = {}
        self._grid = grid()
        layout = column(Flow(*self._fields.values()), self._grid)
        layout.setContentsMargins(gap(0.25), 0, 0, 0)
        self.setLayout(layout)

    def refresh(self) -> None:
        hero, gear = self.hero, self.hero.rules.gear
        for name, box in self.figures.items():
            box.show_value(getattr(hero.build, name))
        self._fields["nutrition"].setVisible(not hero.rules.casting.lives_on_pw(hero))
        # The Amulet has a tick box that is always in view.
        names = [
            name for name in dict.fromkeys((*gear.offered_conditions(hero), *hero.build.conditions)) if name != AMULET
        ]
        if list(self.conditions) != names:
            clear(self._grid, self)
            self.conditions = {
                name: tick(name, partial(set_condition, self.document, name), tip=gear.conditions[name])
                for name in names
            }
            for index, check in enumerate(self.conditions.values()):
                self._grid.addWidget(check, *divmod(index, 2))
        for name, check in self.conditions.items():
            check.setChecked(name in hero.build.conditions)
