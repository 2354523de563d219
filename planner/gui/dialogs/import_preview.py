"""The preview of an import: what game text would do to the plan, shown before anything changes."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor, QTextListFormat
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLabel,
    QProgressBar,
    QRadioButton,
    QTextEdit,
    QVBoxLayout,
    QWidget,
)

from planner.advice.jobs import Job
from planner.catalog.catalog import game_titles, load_catalog
from planner.catalog.errors import InputError
from planner.character.plan import Plan
from planner.game_text import Import, Interpretation, Screens, import_screens, screens_in
from planner.gui.document.runner import Runner
from planner.planning.starting import starting_plan
from planner.reports.wording import capitalised, counted

# In characters and lines of the dialog's font.
_WIDTH, _HEIGHT, _NARROWEST_CHOICE = 100, 36, 24


class _Preview(NamedTuple):
    result: Import
    can_update: bool


def _preview(screens: Screens, game: str | None, open_plan: Plan, wants_update: bool) -> Job[_Preview | InputError]:
    try:
        result = yield from import_screens(screens, game, open_plan)
        if result.updates and not wants_update:
            return _Preview((yield from import_screens(screens, result.game)), can_update=True)
    except InputError as error:
        return error
    return _Preview(result, result.updates)


class ImportDialog(QDialog):
    """Raises InputError where the text holds none of the game's screens. The search runs in the background."""

    def __init__(self, text: str, open_plan: Plan, parent: QWidget | None = None) -> None:
        # Before the widget exists, so that an error leaves no orphan under `parent`.
        screens = screens_in(text)
        super().__init__(parent)
        self._screens, self._open_plan = screens, open_plan
        self._import: Import | None = None
        self._found_game: str | None = None
        self._search: Runner[_Preview | InputError] = Runner(self, self._refresh)
        self.setWindowTitle("Import from the game")

        self._answer = _plain_label("Result")
        font = self._answer.font()
        font.setBold(True)
        self._answer.setFont(font)
        self._game = _choice("Game")
        for game, title in game_titles().items():
            self._game.addItem(title, game)
        self._game.setCurrentIndex(-1)
        self._progress = QProgressBar(minimum=0, maximum=0, textVisible=False)
        self._progress.setAccessibleName("Searching")
        self._reading = _choice("Reading")
        self._update = _option("&Update the open plan with what this text shows", "Update the open plan")
        self._new = _option("Make a &new character", "Make a new character")
        self._details = QTextEdit(readOnly=True, tabChangesFocus=True)
        self._details.setAccessibleName("Import details")
        self._details.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self._accept = buttons.addButton("&Import", QDialogButtonBox.ButtonRole.AcceptRole)
        self._accept.setAccessibleName("Import")
        self._lay_out(buttons)
        self._accept.setDefault(True)  # This holds only once the button is in the dialog.

        # The character that the planner opens on is nobody's, so its kit is not worth keeping.
        self._wants_update = open_plan != starting_plan()
        self._refresh()
        self._game.currentIndexChanged.connect(self._refresh)
        self._update.toggled.connect(self._choose_target)
        self._reading.currentIndexChanged.connect(self._show_reading)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.finished.connect(self._search.cancel)
        self._details.setFocus()

    @property
    def is_busy(self) -> bool:
        return self._search.is_busy

    def plan(self) -> Plan:
        return self._chosen().plan

    @property
    def updates_open_plan(self) -> bool:
        return self._update.isChecked()

    def _lay_out(self, buttons: QDialogButtonBox) -> None:
        self._form = QFormLayout()
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._form.addRow("&Game", self._game)
        self._form.addRow("&Reading", self._reading)
        self._form.setRowVisible(self._game, False)
        layout = QVBoxLayout(self)
        layout.addWidget(self._answer)
        layout.addLayout(self._form)
        layout.addWidget(self._update)
        layout.addWidget(self._new)
        layout.addWidget(self._details, 1)
        layout.addWidget(self._progress)
        layout.addWidget(buttons)
        metrics = self.fontMetrics()
        self.resize(metrics.averageCharWidth() * _WIDTH, metrics.lineSpacing() * _HEIGHT)
        self.resize(self.size().boundedTo(self.screen().availableSize() * 0.9))

    def _chosen(self) -> Interpretation:
        assert self._import
        return self._import.readings[max(self._reading.currentIndex(), 0)]

    def _choose_target(self, update: bool) -> None:
        self._wants_update = update
        self._refresh()

    def _refresh(self) -> None:
        picked = self._game.currentData()
        # Left to itself, the importer also says why it took this game.
        game = None if picked == self._found_game else picked
        preview = self._search.answer(_preview, self._screens, game, self._open_plan, self._wants_update)
        self._progress.setVisible(preview is None)
        self._accept.setEnabled(isinstance(preview, _Preview))
        if isinstance(preview, _Preview):
            self._show_preview(preview)
            return
        self._import = None
        self._details.clear()
        self._form.setRowVisible(self._reading, False)
        if preview is None:
            self._answer.setText("Looking for the character that gives your game's figures…")
        else:
            self._answer.setText(f"As {self._game.currentText()}: {preview}" if picked else str(preview))

    def _show_preview(self, preview: _Preview) -> None:
        self._import = result = preview.result
        with QSignalBlocker(self._game), QSignalBlocker(self._update), QSignalBlocker(self._reading):
            if self._found_game is None:
                self._found_game = result.game
                self._game.setCurrentIndex(self._game.findData(result.game))
                self._form.setRowVisible(self._game, not result.game_is_named)
            (self._update if result.updates else self._new).setChecked(True)
            self._reading.clear()
            self._reading.addItems([capitalised(reading.label) for reading in result.readings])
        self._new.setEnabled(True)
        self._update.setEnabled(preview.can_update)
        self._update.setToolTip("" if preview.can_update else "The open plan is of another game, role or race.")
        self._form.setRowVisible(self._reading, len(result.readings) > 1)
        self._show_reading()

    def _show_reading(self) -> None:
        assert self._import
        reading = self._chosen()
        self._answer.setText(_answer(self._import, reading))
        self._details.clear()
        cursor = QTextCursor(self._details.document())
        self._add_section(cursor, "Differs from your game", map(str, reading.differences))
        self._add_section(cursor, "Not understood", self._import.unread)
        self._add_section(cursor, "Read", self._import.read)
        self._add_section(cursor, "Assumed", reading.assumed)
        self._details.moveCursor(QTextCursor.MoveOperation.Start)

    def _add_section(self, cursor: QTextCursor, heading: str, lines: Iterable[str]) -> None:
        text = "\n".join(lines)
        if not text:
            return
        line_height = self.fontMetrics().lineSpacing()
        self._details.document().setIndentWidth(1.5 * line_height)
        if not cursor.atStart():
            spaced = QTextBlockFormat()
            spaced.setTopMargin(line_height / 2)
            cursor.insertBlock(spaced)
        bold = QTextCharFormat()
        bold.setFontWeight(self._answer.font().weight())
        cursor.insertText(heading, bold)
        cursor.insertBlock(QTextBlockFormat(), QTextCharFormat())
        cursor.createList(QTextListFormat.Style.ListDisc)
        cursor.insertText(text)


def _answer(result: Import, reading: Interpretation) -> str:
    character = reading.plan.character
    catalog = load_catalog(character.game)
    role = catalog.roles[character.role]
    name = role.female if role.female and character.gender == "female" else role.name
    who = f"A level {character.level} {catalog.races[character.race].adjective} {name} in {catalog.title}."
    if result.guessed:
        who += f" The text does not show the {' or '.join(result.guessed)}."
    differing = len(reading.differences)
    if differing:
        verdict = f"{counted(differing, 'figure')} {'differs' if differing == 1 else 'differ'} from your game."
    elif reading.checks:
        kinds = " and ".join(dict.fromkeys(check.name.split()[0] for check in reading.checks))
        verdict = f"It matches your game in {kinds}."
    else:
        verdict = "The text prints no Fail or AC to check against."
    choices = len(result.readings)
    return f"{who} {verdict}" + (f" {choices} readings fit; choose yours below." if choices > 1 else "")


def _plain_label(name: str) -> QLabel:
    label = QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
    label.setObjectName(name)
    return label


def _choice(name: str) -> QComboBox:
    box = QComboBox(minimumContentsLength=_NARROWEST_CHOICE)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setAccessibleName(name)
    return box


def _option(text: str, name: str) -> QRadioButton:
    button = QRadioButton(text)
    button.setAccessibleName(name)
    button.setEnabled(False)  # Until it is known whose character this is.
    return button
