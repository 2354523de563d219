"""What a path aims at: the wanted spells, what counts as reliable, and the slots kept for weapons."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QWidget

from planner.advice.path.outlook import spells_to_plan
from planner.catalog.records import Spell
from planner.character.plan import MAX_EXTRA_COST
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.inputs import Number, Search, button
from planner.gui.widgets.layouts import Flow, column, field, row
from planner.gui.widgets.theme import em
from planner.planning.actions.path import PathSetting, SetPathSetting, SetWantedSpells
from planner.reports.spell_table import in_order
from planner.reports.table import Cell, Column, Table, words_column
from planner.reports.wording import counted

_MOST_KEPT_SLOTS = 60


class _WantedList(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.table = DataTable("Spells to want", on_tick=self._want)
        self.search = Search("Find a spell to want", self._filter, self.table)
        self.setLayout(column(self.search, (self.table, 1)))

    def _chosen(self) -> list[str]:
        return [spell.name for spell in spells_to_plan(self.plan, self.hero)]

    def _want(self, spell: Spell, is_wanted: bool) -> None:
        others = [name for name in self._chosen() if name != spell.name]
        self.document.apply(SetWantedSpells((*others, spell.name) if is_wanted else tuple(others)))

    def _filter(self) -> None:
        self.refresh()
        self.table.select_best_match(self.search.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and (spell := self.table.selected):
            self._want(spell, spell.name not in self._chosen())
            self.search.selectAll()
        else:
            super().keyPressEvent(event)

    def refresh(self) -> None:
        chosen = self._chosen()
        columns: list[Column[Spell]] = [
            words_column("Spell", lambda s: Cell(s.name, checked=s.name in chosen), "MMdetect monsters", stretch=True),
            words_column("School", lambda spell: Cell(spell.school, school=spell.school), "MMenchantment"),
            Column("Level", lambda spell: Cell(str(spell.level), spell.level), "7"),
        ]
        self.table.show_table(Table("Spells", columns, in_order(self.hero.catalog)).matching(self.search.text()))


class Goals(Panel):
    def __init__(self, document: Document, last: QWidget) -> None:
        """`last` ends the row."""
        super().__init__(document)
        self.wanted = button("", self._choose, tip="Until you choose any, the path is about the spells that you know.")
        self.wanted.setAccessibleName("Wanted spells")
        self._boxes = {
            PathSetting.MAX_FAIL: self._box(PathSetting.MAX_FAIL, "Reliable up to Fail", 100, "%"),
            PathSetting.MAX_EXTRA_COST: self._box(PathSetting.MAX_EXTRA_COST, "Extra cost", MAX_EXTRA_COST, "%"),
            PathSetting.KEPT_SLOTS: self._box(PathSetting.KEPT_SLOTS, "Slots kept for weapons", _MOST_KEPT_SLOTS, ""),
        }
        self._fail = field("Fail up to", self._boxes[PathSetting.MAX_FAIL])
        self._cost = field("Extra cost up to", self._boxes[PathSetting.MAX_EXTRA_COST])
        self._cost.setToolTip("A spell counts as reliable while it costs at most this much more than its least.")
        kept = field("Weapon slots", self._boxes[PathSetting.KEPT_SLOTS])
        kept.setToolTip("So many skill slots are kept for weapons, before any goes to a school.")
        self.setLayout(row(Flow(self.wanted, self._fail, self._cost, kept, last)))

    def _box(self, setting: PathSetting, name: str, most: int, suffix: str) -> Number:
        box = Number(name, (0, most), partial(self._set, setting), sample=f"{most}{suffix}")
        box.setSuffix(suffix)
        return box

    def _set(self, setting: PathSetting, value: int) -> None:
        self.document.apply(SetPathSetting(setting, value))

    def _choose(self) -> None:
        popup, wanted = QFrame(self, Qt.WindowType.Popup), _WantedList(self.document)
        popup.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        popup.setFrameShape(QFrame.Shape.StyledPanel)
        popup.setLayout(column(wanted, margin=0.5))
        popup.resize(em(26), em(28))
        popup.move(self.wanted.mapToGlobal(QPoint(0, self.wanted.height())))
        popup.show()
        wanted.search.setFocus()

    def refresh(self) -> None:
        path, can_fail = self.plan.path, self.hero.rules.failure.can_fail
        self.wanted.setText(f"Plan for {counted(len(path.wanted), 'spell')}…" if path.wanted else "Choose spells…")
        for setting, box in self._boxes.items():
            box.show_value(getattr(path, setting))
        self._fail.setVisible(can_fail)
        self._cost.setVisible(not can_fail)
