"""A small window that stays on top, for play beside a terminal."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent

from planner.advice.memory.schedule import follow
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.sheet.vitals import Vitals
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.inputs import button, trigger_passed_on
from planner.gui.widgets.labels import Words
from planner.gui.widgets.layouts import column, row
from planner.gui.widgets.notice import Notice
from planner.gui.widgets.theme import em
from planner.reports.casting import danger
from planner.reports.character import known_table
from planner.reports.memory import next_to_go
from planner.reports.spell_table import SpellColumn
from planner.reports.tones import Tone

_LEFT_OUT = (SpellColumn.LEVEL, SpellColumn.SCHOOL, SpellColumn.PW_PER_SUCCESS, SpellColumn.FOOD)


class CompactView(Panel):
    follows_spell = True

    def __init__(self, document: Document, on_close: Callable[[], None]) -> None:
        super().__init__(document)
        self._on_close = on_close
        self.setWindowFlags(Qt.WindowType.Window | Qt.WindowType.WindowStaysOnTopHint)
        self.setWindowTitle("Spell Planner")
        self.table = DataTable("Known spells", document.choose_spell)
        self.next = Words("Next spell to go", most_lines=3)
        self.danger = Notice("Danger", closable=False, heavy=True)
        self.notice = Notice("Message")
        document.noticed.connect(self.notice.say)
        foot = row((self.next, 1), button("Full window", self.close))
        self.setLayout(
            column(self.notice, Vitals(document, with_turn=True), (self.table, 1), self.danger, foot, margin=0.4)
        )

    def sizeHint(self) -> QSize:
        return QSize(em(self, 25), em(self, 22))

    def refresh(self) -> None:
        plan, hero, spell = self.plan, self.hero, self.document.known_spell
        self.table.show_table(known_table(plan, hero, without=_LEFT_OUT), spell)
        self.next.show_say(next_to_go(hero, follow(plan, hero)[0]))
        warning = danger(hero, spell) if spell else ""
        self.danger.say(f"{spell.name}: {warning}" if spell and warning else "", Tone.BAD)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        trigger_passed_on(event, self.actions())

    def closeEvent(self, event: QCloseEvent) -> None:
        self._on_close()
