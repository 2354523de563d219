"""The attributes, as they are before items change them."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from planner.character.scales import ATTRIBUTES, STRENGTH_25, from_scale
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.sheet.override import OverrideMark
from planner.gui.widgets.inputs import Number, Strength
from planner.gui.widgets.labels import Words
from planner.gui.widgets.layouts import column, row
from planner.planning.actions.growth import SetAttribute
from planner.reports.tones import Tone

_NAMES = dict(
    zip(ATTRIBUTES, ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"), strict=True)
)


class _Attribute(QWidget):
    """Its short name, with any value that items give it, over the box that holds its own."""

    def __init__(self, document: Document, name: str) -> None:
        super().__init__()
        full = _NAMES[name]
        kind, most = (Strength, STRENGTH_25) if name == "str" else (Number, 25)
        tip = f"{full} before items change it."
        self.box = kind(full, (3, most), partial(self._set, document, name), sample="251", tip=tip, inline=True)
        self.box.setProperty("strong", True)
        self.box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.title = Words(f"{full} with items", centred=True)
        line = row(None, self.box, None, spacing=0)
        self.mark = OverrideMark(document, name, full, partial(line.insertWidget, 2))
        self.setLayout(column(self.title, line, spacing=0))

    @staticmethod
    def _set(document: Document, name: str, value: int) -> None:
        document.apply(SetAttribute(name, from_scale(name, value)))


class Attributes(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._cells = {name: _Attribute(document, name) for name in _NAMES}
        self.boxes = {name: cell.box for name, cell in self._cells.items()}
        self.setLayout(row(*((cell, 1) for cell in self._cells.values()), spacing=0))

    def refresh(self) -> None:
        hero, rules = self.hero, self.hero.rules.attributes
        shown = rules.shown(hero)
        for name, cell in self._cells.items():
            if isinstance(cell.box, Strength):
                cell.box.exceptional = rules.exceptional_strength
            base, now = rules.base(hero, name), hero.attribute(name)
            cell.box.show_value(base)
            if now == base:
                cell.title.say(name.capitalize(), Tone.DIM, _NAMES[name])
            else:
                worn = from_scale(name, now)
                tip = f"{_NAMES[name]} is {worn} with your items on. The ? beside Weight shows why."
                cell.title.say(f"{name.capitalize()}→{worn}", Tone.GOOD if now > base else Tone.BAD, tip)
            cell.setVisible(name in shown)
            cell.mark.show_if(name in self.plan.loadout.attributes)
