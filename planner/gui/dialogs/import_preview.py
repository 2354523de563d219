"""The preview of an import: what game text would do to the plan, shown before anything changes."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor, QTextListFormat
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLabel,
    QRadioButton,
    QTextEdit,
    QVBoxLayout,
    QWidget,
)

from planner.advice.starting import starting_plan
from planner.catalog.catalog import game_titles, load_catalog
from planner.catalog.errors import InputError
from planner.character.plan import Plan
from planner.formats.game_text import Import, Reading, import_screens, screens_in

# In characters and lines of the dialog's font.
_WIDTH, _HEIGHT, _NARROWEST_CHOICE = 100, 36, 24


class ImportDialog(QDialog):
    """Raises InputError where the text holds no character."""

    def __init__(self, text: str, open_plan: Plan, parent: QWidget | None = None) -> None:
        # Before the widget exists, so that an error leaves no orphan under `parent`.
        screens = screens_in(text)
        first = import_screens(screens, into=open_plan)
        super().__init__(parent)
        self._screens, self._open_plan, self._import = screens, open_plan, first
        self._found_game = first.game
        self._can_update = first.updates
        self.setWindowTitle("Import from the game")

        self._answer = _plain_label("Result")
        font = self._answer.font()
        font.setBold(True)
        self._answer.setFont(font)
        self._game = _choice("Game")
        for game, title in game_titles().items():
            self._game.addItem(title, game)
        self._game.setCurrentIndex(self._game.findData(first.game))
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
        self._import_again()
        self._game.currentIndexChanged.connect(self._import_again)
        self._update.toggled.connect(self._choose_target)
        self._reading.currentIndexChanged.connect(self._show_reading)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._accept.setFocus()

    def plan(self) -> Plan:
        return self._chosen().plan

    @property
    def updates_open_plan(self) -> bool:
        return self._import.updates

    def _lay_out(self, buttons: QDialogButtonBox) -> None:
        self._form = QFormLayout()
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._form.addRow("&Game", self._game)
        self._form.addRow("&Reading", self._reading)
        self._form.setRowVisible(self._game, not self._import.game_is_named)
        layout = QVBoxLayout(self)
        layout.addWidget(self._answer)
        layout.addLayout(self._form)
        layout.addWidget(self._update)
        layout.addWidget(self._new)
        layout.addWidget(self._details, 1)
        layout.addWidget(buttons)
        metrics = self.fontMetrics()
        self.resize(metrics.averageCharWidth() * _WIDTH, metrics.lineSpacing() * _HEIGHT)
        self.resize(self.size().boundedTo(self.screen().availableSize() * 0.9))

    def _chosen(self) -> Reading:
        return self._import.readings[max(self._reading.currentIndex(), 0)]

    def _choose_target(self, update: bool) -> None:
        self._wants_update = update
        self._import_again()

    def _import_again(self) -> None:
        try:
            self._import = self._imported()
        except InputError as error:
            self._answer.setText(f"As {self._game.currentText()}: {error}")
            self._details.clear()
            self._form.setRowVisible(self._reading, False)
            self._accept.setEnabled(False)
            return
        self._accept.setEnabled(True)
        for widget in (self._update, self._reading):
            widget.blockSignals(True)
        self._update.setEnabled(self._can_update)
        self._update.setToolTip("" if self._can_update else "The open plan is of another game, role or race.")
        (self._update if self._import.updates else self._new).setChecked(True)
        self._reading.clear()
        self._reading.addItems([_sentence(reading.label) for reading in self._import.readings])
        for widget in (self._update, self._reading):
            widget.blockSignals(False)
        self._form.setRowVisible(self._reading, len(self._import.readings) > 1)
        self._show_reading()

    def _imported(self) -> Import:
        game = self._game.currentData()
        # Left to itself, the importer also says why it took this game.
        result = import_screens(self._screens, None if game == self._found_game else game, self._open_plan)
        self._can_update = result.updates
        return import_screens(self._screens, game) if result.updates and not self._wants_update else result

    def _show_reading(self) -> None:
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


def _sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def _answer(result: Import, reading: Reading) -> str:
    character = reading.plan.character
    catalog = load_catalog(character.game)
    role = catalog.roles[character.role]
    name = role.female if role.female and character.gender == "female" else role.name
    who = f"A level {character.level} {catalog.races[character.race].adjective} {name} in {catalog.title}."
    differing = len(reading.differences)
    if differing:
        verdict = "1 figure differs" if differing == 1 else f"{differing} figures differ"
        verdict += " from your game."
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
    return button
