"""What changes from turn to turn: HP, Pw, the turn itself, and whether the Amulet is carried."""

from functools import partial

from PySide6.QtCore import QLocale, Qt

from planner.character.build import RANGES
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.widgets.figures import Bar
from planner.gui.widgets.inputs import Number, tick
from planner.gui.widgets.labels import caption
from planner.gui.widgets.layouts import column, grid, row
from planner.gui.widgets.theme import em
from planner.planning.actions.character import STAT_NAMES, SetCondition, SetStat

AMULET = "amulet"


def set_condition(document: Document, name: str, holds: bool) -> None:
    document.apply(SetCondition(name, holds))


def set_stat(document: Document, name: str, value: int) -> None:
    document.apply(SetStat(name, value))


def _stat_box(document: Document, name: str, sample: str, tip: str) -> Number:
    on_change = partial(set_stat, document, name)
    return Number(STAT_NAMES[name], RANGES[name], on_change, sample=sample, tip=tip, inline=True)


def turn_box(document: Document) -> Number:
    box = _stat_box(
        document, "turn", "turn 99,999", "The T: figure on the game's status line. Spells fade as it rises."
    )
    box.setPrefix("turn ")
    box.setProperty("dim", True)
    box.setLocale(QLocale(QLocale.Language.English))
    box.setGroupSeparatorShown(True)
    return box


class AmuletTick(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        tip = "The Amulet of Yendor makes every spell cost more Pw."
        self.box = tick("Carrying the Amulet", partial(set_condition, document, AMULET), tip=tip)
        self.box.setAccessibleName("Amulet")
        self.box.setProperty("dim", True)
        self.setLayout(row(self.box, None))

    def refresh(self) -> None:
        self.box.setChecked(AMULET in self.plan.character.conditions)


class Vitals(Panel):
    def __init__(self, document: Document, *, with_turn: bool = False) -> None:
        """`with_turn` adds the turn and the Amulet, for a window that has no sheet."""
        super().__init__(document)
        self.figures: dict[str, Number] = {}
        self.bars = {"hp": Bar("HP left", lambda now: now.bad), "pw": Bar("Pw left", lambda now: now.pw)}
        lines = grid()
        lines.setContentsMargins(em(0.25), 0, 0, 0)
        lines.setSpacing(0)
        lines.setColumnStretch(1, 1)
        for line, (name, tip) in enumerate((("hp", "Hit points."), ("pw", "Energy, which spells cost."))):
            now = self.figures[name] = _stat_box(document, name, "9999", tip)
            most = self.figures[f"max_{name}"] = _stat_box(document, f"max_{name}", "999", STAT_NAMES[f"max_{name}"])
            now.setProperty("strong", True)
            most.setProperty("dim", True)
            most.setAlignment(Qt.AlignmentFlag.AlignLeft)
            parts = (
                caption(f"{STAT_NAMES[name]}\N{EM SPACE}", now),
                self.bars[name],
                now,
                caption("/", dim=True),
                most,
            )
            for place, widget in enumerate(parts):
                lines.addWidget(widget, line, place)
        layout = column(lines, spacing=0.2)
        if with_turn:
            self.figures["turn"] = turn_box(document)
            layout.addLayout(row((AmuletTick(document), 1), self.figures["turn"]))
        self.setLayout(layout)

    def refresh(self) -> None:
        character = self.hero.build
        self.setEnabled(not self.plan.planned_level(self.plan.loadout))  # Those of a later level are worked out.
        for name, box in self.figures.items():
            box.show_value(getattr(character, name))
        self.bars["hp"].show_share(character.hp, character.max_hp)
        self.bars["pw"].show_share(character.pw, character.max_pw)
