"""The controls that several of the Monsters page's cards read."""

from PySide6.QtCore import QObject, Signal

from planner.advice.combat.matchup import Terms
from planner.catalog.item import BUC
from planner.catalog.records import Spell
from planner.character.build import MAX_POINTS
from planner.gui.widgets.inputs import Number, tick
from planner.gui.widgets.layouts import field
from planner.gui.widgets.picker import Picker, choices_of
from planner.gui.widgets.switch import Switch
from planner.rules.hero import Hero
from planner.rules.targets import MOST_DISTANCE, USUAL_DISTANCE


class TermsControls(QObject):
    """The page places the fields, and every card that reads them hears `changed`."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._full_pw = Switch("Start from", {False: "Pw now", True: "Full Pw"}, self._tell)
        self._from_health = tick("Cast from health", self._tell, tip="Go on casting when a try costs HP.")
        tip = "No try is made that could leave you with less. At 0 you risk death."
        self._keep_hp = Number("HP to keep", (0, MAX_POINTS), self._tell, sample="999", tip=tip)
        self.buc = Picker("B/U/C of the wand", self._tell, width=6.5)
        tip = "How far off the monster stands, in a straight line. The explosions of a sigil depend on it."
        self.distance = Number("Distance", (1, MOST_DISTANCE), self._tell, tip=tip)
        self.start = field("Start from", self._full_pw)
        self.health = field(self._from_health, "down to", self._keep_hp, "HP")
        self.wand, self.squares = field("The wand is", self.buc), field("It stands", self.distance, "squares away")
        self.reset()

    @property
    def value(self) -> Terms:
        return Terms(self._full_pw.value, self._from_health.isChecked(), self._keep_hp.value())

    def reset(self) -> None:
        usual = Terms()
        self._full_pw.show_value(usual.full_pw)
        self._from_health.setChecked(usual.from_health)
        self._keep_hp.show_value(usual.keep_hp)
        self.buc.show_choices(choices_of(BUC), "uncursed")
        self.distance.show_value(USUAL_DISTANCE)
        self._tell()

    def show_those_for(self, hero: Hero, spell: Spell) -> None:
        self.health.setVisible(hero.rules.casting.health_rule(hero, spell) is not None)
        self.wand.setVisible(hero.rules.sleep.wand_buc_matters)
        self.squares.setVisible(hero.rules.damage.distance_matters(hero))

    def _tell(self, _value: object = None) -> None:
        self._keep_hp.setEnabled(self._from_health.isChecked())
        self.changed.emit()
