"""The spirits that are bound, and the states that the planner leaves out."""

from planner.catalog.names import fold
from planner.character.build import RANGES
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.widgets.inputs import Number
from planner.gui.widgets.labels import tooltip
from planner.gui.widgets.layouts import Flow, column, field, row
from planner.gui.widgets.theme import em
from planner.gui.widgets.tick_list import TickList
from planner.planning.actions.character import SetCondition, SetStat
from planner.planning.actions.spirits import SetSpirits

_LEFT_OUT_TIP = "States that the planner leaves out. Tick any that you are in, to see which figures are not exact."
_RECORD = "alignment_record"
_RECORD_TIP = "Your standing with your god: strayed below 0, and pious from 20. A soul-lens reads it."


class SpiritsAndStates(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.record = Number("Alignment record", RANGES[_RECORD], self._set_record, sample="-99", tip=_RECORD_TIP)
        self._record_field = field("Alignment record", self.record)
        self.spirits = TickList("Spirits bound", "none", lambda names: self.act(SetSpirits(tuple(names))))
        self.left_out = TickList("Other states", "none", self._set_left_out)
        self.left_out.setToolTip(tooltip(_LEFT_OUT_TIP))
        layout = column(Flow(self._record_field), row(self.spirits, None), row(self.left_out, None))
        layout.setContentsMargins(em(0.25), 0, 0, 0)
        self.setLayout(layout)

    def _set_record(self, record: int) -> None:
        self.act(SetStat(_RECORD, record))

    def _left_out_states(self) -> list[str]:
        return [name for name in self.hero.build.conditions if name not in self.hero.rules.gear.conditions]

    def _set_left_out(self, names: list[str]) -> None:
        for name in set(names).symmetric_difference(self._left_out_states()):
            self.act(SetCondition(name, name in names))

    def refresh(self) -> None:
        hero, gear, accuracy = self.hero, self.hero.rules.gear, self.hero.rules.accuracy
        self.record.show_value(hero.build.alignment_record)
        self._record_field.setVisible(gear.reads_alignment_record)
        names = {*hero.catalog.spirits, *accuracy.other_spirits, *hero.build.spirits}
        self.spirits.ticked = list(hero.build.spirits)
        self.spirits.offer(sorted(names, key=fold))
        self.spirits.setVisible(bool(names))
        self.left_out.ticked = self._left_out_states()
        self.left_out.offer([name for name in accuracy.conditions if name not in gear.conditions])
