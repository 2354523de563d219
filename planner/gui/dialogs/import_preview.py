"""A new character from game text, shown before it takes the open plan's place."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QWidget

from planner.advice.jobs import Job
from planner.catalog.errors import InputError
from planner.character.plan import Plan
from planner.game_text import Import, Interpretation, Screens, describing, import_screens
from planner.gui.document.runner import Runner
from planner.gui.widgets.cards import Card
from planner.gui.widgets.labels import Sentence
from planner.gui.widgets.layouts import column
from planner.gui.widgets.picker import Picker
from planner.gui.widgets.prose_view import ProseView
from planner.gui.widgets.theme import em
from planner.reports.offer import Choice, game_choices
from planner.reports.tones import Tone
from planner.reports.wording import capitalised


def _imported(screens: Screens, game: str | None) -> Job[Import | InputError]:
    try:
        return (yield from import_screens(screens, game))
    except InputError as error:
        return error


class ImportDialog(QDialog):
    """`reason` says why the text does not update the open plan. The search runs in the background."""

    def __init__(self, screens: Screens, reason: str = "", parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._screens = screens
        self._import: Import | None = None
        self._chosen_game: str | None = None
        self._search: Runner[Import | InputError] = Runner(self, self._refresh)
        self.setWindowTitle("A new character from the game")

        self._who, self._verdict, why = Sentence(lead=True), Sentence(), Sentence()
        self._who.setObjectName("Character")
        self._verdict.setObjectName("Result")
        why.show_text(f"{reason} It can only open as a new character.", Tone.WARN)
        self._game = Picker("Game", self._choose_game, width=16)
        self._alternative = Picker("Which fits your hero", self._show_chosen, width=16)
        self._details = ProseView("Import details")
        self._form = QFormLayout()
        self._form.addRow("&Game", self._game)
        self._form.addRow("&Which fits your hero?", self._alternative)
        self._form.setRowVisible(self._game, False)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self._accept = buttons.addButton("&Open this character", QDialogButtonBox.ButtonRole.AcceptRole)
        self._accept.setAccessibleName("Open this character")
        self._accept.setProperty("primary", True)
        card = Card("", (self._details, 1))
        self.setLayout(column(self._who, self._verdict, why, self._form, (card, 1), buttons, margin=0.9))
        why.setVisible(bool(reason))
        self._accept.setDefault(True)  # This holds only once the button is in the dialog.
        self.resize(QSize(em(44), em(34)).boundedTo(self.screen().availableSize() * 0.9))

        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.finished.connect(self._search.cancel)
        self._refresh()
        self._details.setFocus()

    @property
    def is_busy(self) -> bool:
        return self._search.is_busy

    def plan(self) -> Plan:
        return self._chosen().plan

    def _chosen(self) -> Interpretation:
        assert self._import
        return self._import.interpretations[self._alternative.value or 0]

    def _choose_game(self, game: str) -> None:
        self._chosen_game = game
        self._refresh()

    def _refresh(self) -> None:
        result = self._search.answer(_imported, self._screens, self._chosen_game)
        self._import = result if isinstance(result, Import) else None
        self._accept.setEnabled(self._import is not None)
        fits = self._import.interpretations if self._import else ()
        self._form.setRowVisible(self._alternative, len(fits) > 1)
        if not isinstance(result, Import):
            self._who.show_text("Working out your character from the text…" if result is None else "No character")
            self._verdict.show_text(str(result or ""), Tone.BAD)
            self._details.show_prose([])
            return
        self._game.show_choices(game_choices(), result.game)
        self._form.setRowVisible(self._game, bool(self._chosen_game) or not result.game_is_named)
        self._alternative.show_choices([Choice(capitalised(fit.label), index) for index, fit in enumerate(fits)], 0)
        self._show_chosen()

    def _show_chosen(self, _index: object = None) -> None:
        assert self._import
        chosen = self._chosen()
        self._who.show_text(capitalised(describing.who(chosen.plan)))
        words = f"{describing.verdict(chosen)} {describing.guesses(chosen.plan)}".strip()
        self._verdict.show_text(words, Tone.WARN if chosen.differences else Tone.PLAIN)
        self._details.show_prose(describing.import_prose(self._import, chosen))
