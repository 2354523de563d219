"""New, Open, Save and paste: every way in which a plan comes or goes."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from planner.catalog.errors import InputError
from planner.character.plan import Plan
from planner.formats import text as texts
from planner.formats.origin import Origin, digest
from planner.formats.plan_file import SUFFIX, write_plan
from planner.formats.share_code import DISCORD_LIMIT, write_share_code
from planner.gui.document.document import Document
from planner.gui.document.typed_text import finish_typing
from planner.gui.shell.clipboard import clipboard_text, selected_text
from planner.gui.shell.pasting import Pasting
from planner.gui.shell.recent import RecentFiles
from planner.gui.shell.ways_to_follow import WaysToFollow
from planner.gui.widgets import prompts
from planner.live.ttyrec import is_recording, start_time
from planner.opening import Opened, is_game_text, open_file, plan_from
from planner.reports.tones import Tone

SAVE, DISCARD, SAVE_AS, OVERWRITE = "&Save", "&Discard", "Save &As…", "&Overwrite"


class Files:
    def __init__(
        self, window: QWidget, document: Document, recent: RecentFiles, pasting: Pasting, following: WaysToFollow
    ) -> None:
        self._following = following
        self._discarded: Plan | None = None
        self._window, self._document, self._recent, self._pasting = window, document, recent, pasting

    def _folder(self) -> Path:
        return next((path.parent for path in self._recent.paths()), Path.home())

    def may_discard(self) -> bool:
        finish_typing()
        if self._document.is_saved or self.is_discarded or self._following.keeps_plan():
            return True
        answer = prompts.ask(self._window, "This plan has changes that are not saved. Save them?", (SAVE, DISCARD))
        return answer == DISCARD or (answer == SAVE and self.save())

    def may_shut_down(self) -> bool:
        """Some systems go on to close the window, which must not ask again."""
        may = self.may_discard()
        if may and not self._document.is_saved:
            self._discarded = self._document.plan
        return may

    @property
    def is_discarded(self) -> bool:
        return self._document.plan is self._discarded

    # In

    def new(self) -> None:
        from planner.gui.dialogs.new_character import NewCharacter

        dialog = NewCharacter(self._window, self._document.hero)
        if dialog.exec() and self.may_discard():
            self._document.open(dialog.plan())
        dialog.deleteLater()

    def choose_and_open(self) -> None:
        kinds = f"Plans, game text and ttyrecs (*{SUFFIX} *.json *.txt *.log *.ttyrec *.gz *.bz2 *.xz);;All files (*)"
        names, _ = QFileDialog.getOpenFileNames(self._window, "Open", str(self._folder()), kinds)
        if names:
            self.open_several([Path(name) for name in names])

    def open_several(self, paths: Sequence[Path]) -> None:
        """Recordings of one game are read in the order in which they were played. Of other files, the first opens."""
        if len(paths) > 1 and any(map(is_recording, paths)):
            self._following.replay(sorted(paths, key=start_time))
        else:
            self.open(paths[0])

    def open(self, path: Path, *, as_copy: bool = False) -> None:
        if is_recording(path):
            self._following.replay([path])
            return
        try:
            if is_game_text(text := texts.read_text(path)):
                self._pasting.take(text)
                return
            if not self._document.is_saved:
                open_file(path)  # So that a bad file is refused before any question.
            if not self.may_discard():
                return
            opened = open_file(path)  # Saving may just have changed this very file.
        except InputError as error:
            self._document.refuse_file(path, error)
            return
        self._document.open_with_notes(opened._replace(origin=None) if as_copy else opened)
        if not as_copy:
            self._recent.add(path)

    def paste(self) -> None:
        """From the clipboard, or if that holds no character, from what is highlighted in the terminal."""
        texts = [text for text in (clipboard_text(), selected_text()) if text.strip()]
        if texts:
            self.take_text(*texts)
        else:
            self._document.noticed.emit("The clipboard is empty. Copy your game's screen, then paste here.", Tone.WARN)

    def take_text(self, *texts: str) -> None:
        """The first of them that holds a character."""
        errors = []
        for text in texts:
            try:
                if is_game_text(text):
                    self._pasting.take(text)
                    return
                plan, assumed = plan_from(text)
            except InputError as error:
                errors.append(error)
                continue
            if self.may_discard():
                self._document.open_with_notes(Opened(plan, assumed, None), saved=False)
            return
        self._document.noticed.emit(f"That text could not be used. {errors[0]}", Tone.BAD)

    # Out

    def save(self) -> bool:
        origin = self._document.origin
        if origin is None:
            return self.save_as()
        if self._has_changed(origin):
            question = (
                f"{origin.path.name} has changed on disk since it was opened here. Saving would overwrite "
                "those changes."
            )
            answer = prompts.ask(self._window, question, (SAVE_AS, OVERWRITE))
            if answer != OVERWRITE:
                return answer == SAVE_AS and self.save_as()
        return self.save_to(origin.path)

    def _has_changed(self, origin: Origin) -> bool:
        try:
            return digest(texts.read_bytes(origin.path)) != origin.digest
        except InputError:
            return origin.path.exists()

    def suggested(self, suffix: str) -> Path:
        origin, hero = self._document.origin, self._document.hero
        return origin.path.with_suffix(suffix) if origin else self._folder() / f"{hero.race} {hero.role}{suffix}"

    def save_as(self) -> bool:
        path = prompts.ask_where(self._window, "Save As", self.suggested(SUFFIX), "Plans")
        return path is not None and self.save_to(path)

    def save_to(self, path: Path) -> bool:
        finish_typing()
        data = write_plan(self._document.plan)
        if not prompts.save_or_complain(self._window, path, data):
            return False
        self._document.mark_saved(Origin(path.absolute(), digest(data)))
        self._recent.add(path)
        return True

    def copy_share_code(self) -> None:
        finish_typing()
        code = write_share_code(self._document.plan)
        QGuiApplication.clipboard().setText(code)
        copied = f"Copied a share code of {len(code):,} characters."
        if len(code) > DISCORD_LIMIT:
            advice = (
                f"That is more than the {DISCORD_LIMIT:,} that fit in a Discord message. "
                "There, attach the saved plan instead."
            )
            self._document.noticed.emit(f"{copied} {advice}", Tone.WARN)
        else:
            self._document.noticed.emit(f"{copied} Pasting it into Spell Planner opens this plan.", Tone.GOOD)

    def save_pdf(self) -> None:
        from planner.gui.shell.character_page import character_pdf

        if path := prompts.ask_where(self._window, "Save a printable page", self.suggested(".pdf"), "PDF"):
            prompts.save_or_complain(self._window, path, character_pdf(self._document.plan, self._document.hero))
