"""The head of the card: the hero's name and XL, who they are, and the game and its turn."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from planner.character.build import RANGES
from planner.character.plan import MAX_HERO_NAME
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.sheet.override import OverrideMark
from planner.gui.sheet.vitals import turn_box
from planner.gui.widgets.inline_picker import InlinePicker
from planner.gui.widgets.inputs import Number, describe, is_for_the_window
from planner.gui.widgets.layouts import Flow, column, row
from planner.gui.widgets.picker import choices_of
from planner.planning.actions.character import SetIdentity, SetName
from planner.planning.actions.growth import SetLevel
from planner.reports.offer import Choice, game_choices
from planner.reports.wording import capitalised, race_and_role


class HeroName(QLineEdit):
    """Until the hero has a name, it shows their race and role."""

    def __init__(self) -> None:
        super().__init__()
        describe(self, "Name", "Click to name your hero.")
        self.setProperty("inline", True)
        self.setMaxLength(MAX_HERO_NAME)
        self.setAcceptDrops(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_for_the_window(event):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def show_name(self, name: str, otherwise: str) -> None:
        self.setPlaceholderText(otherwise)
        if name != self.text().strip():
            self.setText(name)
            self.setCursorPosition(0)


class Identity(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.name = HeroName()
        self.name.textEdited.connect(lambda text: document.apply(SetName(text)))
        self.level = Number("Level", RANGES["level"], self._set_level, sample="XL 301", tip="Experience level.")
        self.level.setPrefix("XL ")
        self.level.setProperty("strong", True)
        self.level.setAlignment(Qt.AlignmentFlag.AlignCenter)
        head = row((self.name, 1), self.level, spacing=0.2)
        self._own_level = OverrideMark(document, "level", "XL", partial(head.insertWidget, 1))
        self.turn = turn_box(document)
        self.pickers = {
            name: InlinePicker(name.capitalize(), partial(self._become, name), dim=True)
            for name in ("race", "role", "gender", "alignment", "species", "game")
        }
        *who, game = self.pickers.values()
        self.setLayout(
            column(
                head,
                Flow(*who, spacing=0.1),
                row(game, None, self.turn, spacing=0),
                spacing=0,
            )
        )

    def _become(self, name: str, value: str) -> None:
        self.document.apply(SetIdentity(name, value))

    def _set_level(self, level: int) -> None:
        if self.plan.looking_at:
            self.document.look_at(level)
        else:
            self.document.apply(SetLevel(level))

    def _show_pickers(self) -> None:
        hero, picker = self.hero, self.pickers
        profile = hero.profile
        picker["game"].show_choices(game_choices(), hero.catalog.game)
        picker["role"].show_choices(choices_of(hero.catalog.roles), hero.role)
        picker["race"].show_choices(choices_of(dict.fromkeys((*profile.role.races, hero.race))), hero.race)
        further = hero.rules.gear.further_choices(hero)
        now = {"gender": profile.gender, "alignment": profile.alignment, "species": hero.build.species}
        for name, value in now.items():
            picker[name].setVisible(name in further)
            unset = [Choice(f"{name}…", None)] if value is None else []
            picker[name].show_choices(unset + choices_of(further.get(name, ())), value)

    def refresh(self) -> None:
        hero = self.hero
        self.name.show_name(self.plan.name, capitalised(race_and_role(hero)))
        self.level.show_value(hero.level)
        self._own_level.show_if(self.plan.loadout.level is not None)
        self.turn.show_value(self.plan.character.turn)
        self._show_pickers()
