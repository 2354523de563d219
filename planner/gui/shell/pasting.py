"""Game text comes in: it is worked out in the background, applied at once, and a notice says what happened."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from msgspec import Struct

from planner.advice.jobs import Job
from planner.catalog.errors import InputError
from planner.character.plan import Plan
from planner.gui.document.document import Document
from planner.gui.document.runner import Runner
from planner.gui.document.view import Panel
from planner.gui.widgets.layouts import column
from planner.gui.widgets.notice import Notice
from planner.planning.actions.importing import ImportPlan, ReplaceCharacter
from planner.planning.starting import starting_plan
from planner.reports.tones import Tone
from planner.reports.wording import counted

if TYPE_CHECKING:
    from planner.game_text import Import, Screens


class _Paste(Struct, frozen=True):
    screens: "Screens"
    is_asked_for: bool  # False where the clipboard was read because the window came to the front.


def _imported(paste: _Paste, plan: Plan | None) -> "Job[Import | InputError]":
    from planner.game_text import import_screens

    try:
        return (yield from import_screens(paste.screens, None, plan))
    except InputError as error:
        return error


class Pasting(Panel):
    def __init__(self, document: Document, may_discard: Callable[[], bool]) -> None:
        super().__init__(document)
        self._may_discard = may_discard
        self._waiting: list[_Paste] = []
        self._started_from: Plan | None = None
        # Not one of the panel's own runners, which stop while it is hidden.
        self._search: Runner[Import | InputError] = Runner(self, self._go_on)
        self._notice = Notice("Paste result", on_close=self.hide)
        self.setLayout(column(self._notice))
        self.hide()
        # Its Undo button must never take back anything but the paste.
        document.history.indexChanged.connect(self.hide)
        document.opened.connect(self.hide)
        document.noticed.connect(self.hide)

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting)

    def refresh(self) -> None:
        pass

    def take(self, text: str, *, is_asked_for: bool = True) -> None:
        """Raises InputError where the text holds none of the game's screens."""
        from planner.game_text import screens_in  # Large, and the first frame does not need it.

        self._waiting.append(_Paste(screens_in(text), is_asked_for))
        if len(self._waiting) == 1:
            self._start()

    def _start(self) -> None:
        self._started_from = self.plan
        if self._waiting[0].is_asked_for:
            self._say("Working out your character from the text…")
        self._go_on()

    def _go_on(self) -> None:
        paste, before = self._waiting[0], self._started_from
        # The character that the planner opens on is nobody's, so its kit is not worth keeping.
        into = None if before == starting_plan() and not self.document.origin else before
        result = self._search.answer(_imported, paste, into)
        if result is None:
            return
        if before != self.plan and not isinstance(result, InputError) and not (result.updates and self.plan.shown):
            self._start()  # The player has changed the plan meanwhile.
            return
        del self._waiting[0]
        self.hide()
        if isinstance(result, InputError):
            if paste.is_asked_for:
                self.document.noticed.emit(f"That text could not be used. {result}", Tone.BAD)
        elif result.updates:
            self._update(paste, result)
        elif into is None:
            self._open(paste, result)
        else:
            self._offer(paste, result)
        if self._waiting:
            self._start()

    def _update(self, paste: _Paste, result: "Import") -> None:
        from planner.game_text.actions import AddScreens

        before, turn = self.plan, paste.screens.numbers.get("turn")
        # A followed game changes the plan all the time, so starting over might never end.
        action = ImportPlan(result.plan) if before == self._started_from else AddScreens(paste.screens)
        if not self.document.apply(action):
            return
        actions = self._buttons(result) if self.plan != before else {}
        if turn is not None and before.shown and turn < (before.shown.turn or 0):
            text = f"This screen is from turn {turn:,}, so the plan keeps its figures of turn {before.shown.turn:,}."
            self._say(text, Tone.WARN, actions | {"It is a new game…": partial(self._ask, paste)})
        elif self.plan != before:
            self._report("Updated from the game.", result, actions)
        elif paste.is_asked_for:
            self._say("The plan already has all that this text shows.")

    def _open(self, paste: _Paste, result: "Import") -> None:
        from planner.game_text.describing import guesses, who

        if self.document.apply(ReplaceCharacter(result.plan)):
            actions = self._buttons(result) | {"Details…": partial(self._ask, paste, replaces_itself=True)}
            self._report(f"This is {who(result.plan)}. {guesses(result.plan)}".strip(), result, actions)

    def _offer(self, paste: _Paste, result: "Import") -> None:
        if paste.is_asked_for:
            self._ask(paste, result.other_hero)
        else:
            actions = {"Open as a new character…": partial(self._ask, paste, result.other_hero)}
            self._say(f"The clipboard has another hero. {result.other_hero}", Tone.WARN, actions)

    def _ask(self, paste: _Paste, reason: str = "", *, replaces_itself: bool = False) -> None:
        from planner.gui.dialogs.import_preview import ImportDialog

        dialog = ImportDialog(paste.screens, reason, self.window())
        if dialog.exec() and (replaces_itself or self._may_discard()):
            self.document.apply(ReplaceCharacter(dialog.plan()))
        dialog.deleteLater()

    def _buttons(self, result: "Import") -> dict[str, Callable[[], object]]:
        from planner.game_text.describing import import_prose
        from planner.gui.dialogs.reference import show_prose

        details = partial(show_prose, self, "What the text showed", import_prose(result, result.interpretations[0]))
        return {"Details…": details, "Undo": self.document.history.undo}

    def _report(self, text: str, result: "Import", actions: dict[str, Callable[[], object]]) -> None:
        if unread := result.unread_count:
            text += f" {counted(unread, 'thing')} in the text {'was' if unread == 1 else 'were'} not understood."
        if result.stands_in:
            text += f" {result.stands_in}"
        tone = Tone.PLAIN if result.interpretations[0].differences else Tone.GOOD
        self._say(text, Tone.WARN if unread or result.stands_in else tone, actions)

    def _say(
        self, text: str, tone: Tone = Tone.PLAIN, actions: Mapping[str, Callable[[], object]] | None = None
    ) -> None:
        self._notice.say(text, tone, actions)
        self.show()
