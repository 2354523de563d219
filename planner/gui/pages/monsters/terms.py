"""The controls that say how far the player will go on casting."""

from PySide6.QtCore import QObject, Signal

from planner.advice.combat.matchup import Terms
from planner.character.build import MAX_POINTS
from planner.gui.widgets.inputs import Number, tick
from planner.gui.widgets.layouts import field
from planner.gui.widgets.switch import Switch


class TermsControls(QObject):
    """Its widgets are placed by the page, and every card that reads them hears `changed`."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.start = Switch("Start from", {False: "Pw now", True: "Full Pw"}, self._tell)
        tip = "Go on casting when a try costs HP."
        self.from_health = tick("Cast from health", self._tell, checked=True, tip=tip)
        tip = "No try is made that could leave you with less. At 0 you risk death."
        self.keep_hp = Number("HP to keep", (0, MAX_POINTS), self._tell, sample="999", value=1, tip=tip)
        self.health = field(self.from_health, "keeping", self.keep_hp, "HP")

    @property
    def value(self) -> Terms:
        return Terms(self.start.value, self.from_health.isChecked(), self.keep_hp.value())

    def reset(self) -> None:
        usual = Terms()
        self.start.show_value(usual.full_pw)
        self.from_health.setChecked(usual.from_health)
        self.keep_hp.show_value(usual.keep_hp)
        self.keep_hp.setEnabled(usual.from_health)

    def _tell(self, _value: object) -> None:
        self.keep_hp.setEnabled(self.from_health.isChecked())
        self.changed.emit()
