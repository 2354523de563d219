"""File > New: a game, a role and a race, with the start that they give."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QWidget

from planner.catalog.catalog import load_catalog
from planner.character.plan import Plan
from planner.gui.widgets.cards import Card
from planner.gui.widgets.layouts import column
from planner.gui.widgets.picker import Picker, choices_of
from planner.gui.widgets.prose_view import ProseView
from planner.gui.widgets.theme import em
from planner.planning.present import hero_in
from planner.planning.starting import DEFAULT_ROLE, starting_build, starting_plan
from planner.reports.character import start_prose
from planner.reports.offer import game_choices
from planner.rules.games import hero_of
from planner.rules.hero import Hero


class NewCharacter(QDialog):
    def __init__(self, parent: QWidget, like: Hero) -> None:
        super().__init__(parent)
        self.setWindowTitle("New character")
        self._form = QFormLayout()
        self.pickers = {
            name: Picker(f"New {name}", self._refresh, width=14)
            for name in ("game", "role", "race", "gender", "alignment")
        }
        for name, picker in self.pickers.items():
            self._form.addRow(name.capitalize(), picker)
        self.pickers["game"].show_choices(game_choices(), like.catalog.game)
        self.pickers["role"].show_choices(choices_of([like.role]), like.role)
        self.pickers["race"].show_choices(choices_of([like.race]), like.race)
        self.prose = ProseView("The new character")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
        buttons.button(QDialogButtonBox.StandardButton.Ok).setText("Create")
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.setLayout(column(self._form, (Card("", self.prose), 1), buttons, margin=0.7))
        self.resize(em(30), em(26))
        self._refresh()

    def _refresh(self, _value: object = None) -> None:
        picker = self.pickers
        catalog = load_catalog(picker["game"].value)
        role = picker["role"].value if picker["role"].value in catalog.roles else DEFAULT_ROLE
        races = catalog.roles[role].races
        picker["role"].show_choices(choices_of(catalog.roles), role)
        picker["race"].show_choices(
            choices_of(races), picker["race"].value if picker["race"].value in races else catalog.usual_race(role)
        )
        hero = hero_of(starting_build(catalog.game, role, picker["race"].value))
        further = hero.rules.gear.further_choices(hero)
        for name in ("gender", "alignment"):
            picker[name].offer_choices(choices_of(further.get(name, ())))
            self._form.setRowVisible(picker[name], name in further)
        self.prose.show_prose(start_prose(hero_in(self.plan())))

    def plan(self) -> Plan:
        return starting_plan(starting_build(*(picker.value for picker in self.pickers.values())))
