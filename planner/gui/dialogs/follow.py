"""Follow a game: the ways to show the planner a running game, and how to set each up."""

import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QLineEdit, QWidget

from planner.catalog.errors import InputError
from planner.gui.widgets.cards import Card, Scroller
from planner.gui.widgets.inputs import button, describe
from planner.gui.widgets.labels import Sentence
from planner.gui.widgets.layouts import boxed, column, row
from planner.gui.widgets.notice import Notice
from planner.gui.widgets.picker import Picker
from planner.gui.widgets.remark import Remark
from planner.gui.widgets.theme import em
from planner.live.sources.log import LogSource, follow_log
from planner.live.sources.tmux import NotReached, follow_pane, list_panes
from planner.reports.offer import Choice
from planner.reports.prose import phrase
from planner.reports.spans import strong
from planner.reports.tones import Tone

_COMMAND = "spell-planner play -- nethack"
_ONLY_READS = (
    "The planner only reads what the game draws, and never presses a key. Turn on the game's time option. "
    "Some tournaments restrict helper programs."
)
_PLAY = "Put your own command after the two dashes: a local game, or ssh to a server. A window opens to follow it."
_LOGS = phrase(
    strong("PuTTY: "),
    "under Session › Logging, choose “All session output”.\n",
    strong("script: "),
    "run script -F game.log nethack\n" if sys.platform == "darwin" else "run script -f -c nethack game.log\n",
    strong("ttyrec: "),
    "run ttyrec -e nethack game.ttyrec",
)
_TMUX = "For a game that is already running in tmux. Afterwards, show your inventory and spells once."


class FollowDialog(QDialog):
    """Once accepted, it has a `source`."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Follow a game")
        self.source: LogSource | None = None
        self._trouble = Notice("Why it cannot be followed")
        command = QLineEdit(_COMMAND, readOnly=True)
        family = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
        command.setStyleSheet(f'font-family: "{family}"')
        describe(command, "Command")
        copy = button("Copy", lambda: QGuiApplication.clipboard().setText(_COMMAND))
        self._panes = Picker("tmux pane", lambda _: None)
        self._follow_pane = button("Follow this pane", lambda: self._try(lambda: follow_pane(self._panes.value)))
        self._no_panes = Remark("Why there are no panes")
        panes = row((self._panes, 1), (self._no_panes, 1), self._follow_pane, button("Look again", self._list_panes))
        choose = button("Choose a log…", self._choose_log)
        ways = column(
            Card("Start the game through the planner", Sentence(_PLAY), row((command, 1), copy)),
            Card("Or follow a growing log", row((Sentence(_LOGS), 1), choose)),
            tmux := Card("Or follow a tmux pane", Sentence(_TMUX), panes),
            None,
            spacing=0.7,
        )
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        ways_box = Scroller(boxed(ways))
        self.setLayout(column(Sentence(_ONLY_READS), (ways_box, 1), self._trouble, buttons, margin=1, spacing=0.7))
        self.resize(em(46), em(36))
        choose.setFocus()
        if sys.platform == "win32":
            tmux.hide()
        else:
            self._list_panes()

    def _list_panes(self) -> None:
        try:
            panes, why_none = list_panes(), "tmux has no panes."
        except InputError as error:
            panes, why_none = [], error.summary if isinstance(error, NotReached) else str(error)
        if panes:
            # A pane that runs a shell is the least likely to be the game's.
            likeliest = min(panes, key=lambda pane: pane.command.endswith("sh") and pane.command != "ssh")
            self._panes.show_choices([Choice(f"{pane.name}: {pane.command}", pane) for pane in panes], likeliest)
        self._panes.setVisible(bool(panes))
        self._follow_pane.setVisible(bool(panes))
        self._no_panes.show_text("" if panes else why_none, Tone.DIM)

    def _choose_log(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, "Follow a log", str(Path.home()))
        if name:
            self._try(lambda: follow_log(Path(name)))

    def _try(self, open_source: Callable[[], LogSource]) -> None:
        try:
            self.source = open_source()
        except InputError as error:
            self._trouble.say(str(error), Tone.BAD)
        else:
            self.accept()
