"""Nutrition, protection, Luck, burden, intrinsics, healthstones and conditions."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QSizePolicy

from planner.catalog.item import BUC
from planner.character.build import BURDENS, MAX_HEALTHSTONES, RANGES
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.sheet.vitals import AMULET, set_condition, set_stat
from planner.gui.widgets.inputs import Number, tick
from planner.gui.widgets.labels import Heading
from planner.gui.widgets.layouts import boxed, clear, column, field, grid, row
from planner.gui.widgets.picker import Picker
from planner.gui.widgets.theme import em
from planner.gui.widgets.tick_list import TickList
from planner.planning.actions.character import SetBurden, SetHealthstones, SetIntrinsics
from planner.reports.offer import Choice
from planner.rules.intrinsics import intrinsics_that_count

_FIGURES = {
    "nutrition": ("Nutrition", "9999", "You are Hungry at 150 or less, and Weak at 50. A new hero has 900."),
    "protection": ("Protection", "99", "Intrinsic protection: points of AC bought from a priest or given by a god."),
    "spell_protection": ("Protection spell", "99", "The points of AC that a running spell of protection gives."),
    "luck": ("Luck", "-13", "It matters for writing books, and in some games for sleep."),
}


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
        burdens = [Choice(burden.capitalize(), burden) for burden in BURDENS]
        self.burden = Picker("Burden", self._set_burden, burdens, width=9, tip="As the status line shows it.")
        self.intrinsics = TickList("Intrinsics", "none", self._set_intrinsics)
        # A long list must not widen the sheet.
        self.intrinsics.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.healthstones = {
            buc: Number(
                f"{buc.capitalize()} healthstones",
                (0, MAX_HEALTHSTONES),
                partial(self._set_healthstones, buc),
                sample="99",
                tip="Healthstones that you carry change how fast your HP comes back.",
            )
            for buc in BUC
        }
        blessed, uncursed, cursed = (field(buc.capitalize(), box) for buc, box in self.healthstones.items())
        stones = column(row(blessed, uncursed, None), row(cursed, None), spacing=0.25)
        self._stones = boxed(column(Heading("Healthstones"), stones, spacing=0.1))
        figures = list(self._fields.values())
        layout = column(
            row(*figures[:2], None),
            row(*figures[2:], None),
            field("Burden", self.burden, None),
            self.intrinsics,
            self._stones,
            self._grid,
        )
        layout.setContentsMargins(em(0.25), 0, 0, 0)
        self.setLayout(layout)

    def _set_burden(self, burden: str) -> None:
        self.document.apply(SetBurden(burden))

    def _set_intrinsics(self, _changed: object) -> None:
        self.document.apply(SetIntrinsics(tuple(self.intrinsics.ticked)))

    def _set_healthstones(self, buc: str, count: int) -> None:
        self.document.apply(SetHealthstones(buc, count))

    def _show_body(self) -> None:
        hero = self.hero
        self.burden.setCurrentIndex(BURDENS.index(hero.build.burden))
        innate = hero.rules.intrinsics.innate(hero)
        self.intrinsics.ticked = list(hero.build.intrinsics)
        self.intrinsics.offer(sorted({*intrinsics_that_count(hero.catalog), *hero.intrinsics}), innate, "role or race")
        self._stones.setVisible(hero.rules.recovery.reads_healthstones)
        for buc, box in self.healthstones.items():
            box.show_value(getattr(hero.build.healthstones, buc))

    def refresh(self) -> None:
        hero, gear = self.hero, self.hero.rules.gear
        for name, box in self.figures.items():
            box.show_value(getattr(hero.build, name))
        self._fields["nutrition"].setVisible(not hero.rules.casting.lives_on_pw(hero))
        self._show_body()
        # The Amulet has a tick box that is always in view.
        names = [
            name
            for name in dict.fromkeys((*gear.offered_conditions(hero), *hero.build.conditions))
            if name != AMULET and name in gear.conditions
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
