"""New, Open, Save and paste: every way in which a plan comes or goes."""

from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from planner.catalog.errors import InputError
from planner.character.plan import Plan
from planner.formats import text as texts
from planner.formats.opening import is_game_text, is_plan_file, plan_from
from planner.formats.origin import Origin, digest
from planner.formats.plan_file import SUFFIX, write_plan
from planner.formats.share_code import write_share_code
from planner.gui import prompts
from planner.gui.document import Document
from planner.reports.wording import BAD, GOOD, WARN

SAVE, DISCARD, SAVE_AS, OVERWRITE = "&Save", "&Discard", "Save &As…", "&Overwrite"
_MOST_RECENT = 8


class Files:
    def __init__(self, window: QWidget, document: Document, settings: QSettings) -> None:
        self._window, self._document, self._settings = window, document, settings

    def recent(self) -> list[Path]:
        return [Path(line) for line in str(self._settings.value("recent", "")).splitlines() if line]

    def _remember(self, path: Path) -> None:
        paths = dict.fromkeys([path.absolute(), *self.recent()])
        self._settings.setValue("recent", "\n".join(map(str, list(paths)[:_MOST_RECENT])))

    def _folder(self) -> Path:
        return next((path.parent for path in self.recent()), Path.home())

    def may_discard(self) -> bool:
        if self._document.is_saved:
            return True
        answer = prompts.ask(self._window, "This plan has changes that are not saved. Save them?", (SAVE, DISCARD))
        return answer == DISCARD or (answer == SAVE and self.save())

    # In

    def new(self) -> None:
        from planner.gui.dialogs.new_character import NewCharacter

        dialog = NewCharacter(self._window, self._document.hero)
        if dialog.exec() and self.may_discard():
            self._document.open(dialog.plan())
        dialog.deleteLater()

    def choose_and_open(self) -> None:
        kinds = f"Plans and game text (*{SUFFIX} *.json *.txt *.log);;All files (*)"
        name, _ = QFileDialog.getOpenFileName(self._window, "Open", str(self._folder()), kinds)
        if name:
            self.open(Path(name))

    def open(self, path: Path, *, preview: bool = True, as_copy: bool = False) -> None:
        """Only a plan file is saved back; a build or game text is never written over."""
        try:
            data = texts.read_bytes(path)
            text = texts.decode(data)
            if preview and is_game_text(text):
                self._import(text)
                return
            plan, assumed = plan_from(text)
        except InputError as error:
            self._document.noticed.emit(f"{path.name} was not opened. {error}", BAD)
            return
        was_saved = self._document.is_saved
        if not self.may_discard():
            return
        if not was_saved and self._document.is_saved:  # That save may have been to this very file.
            self.open(path, preview=preview, as_copy=as_copy)
            return
        self._replace(
            plan, assumed, Origin(path.absolute(), digest(data)) if is_plan_file(text) and not as_copy else None
        )
        if not as_copy:
            self._remember(path)

    def paste(self) -> None:
        self.take_text(QGuiApplication.clipboard().text())

    def take_text(self, text: str) -> None:
        try:
            if is_game_text(text):
                self._import(text)
                return
            plan, assumed = plan_from(text)
        except InputError as error:
            self._document.noticed.emit(f"Nothing was pasted. {error}", BAD)
            return
        if self.may_discard():
            self._replace(plan, assumed, None, saved=False)

    def _replace(self, plan: Plan, assumed: list[str], origin: Origin | None, *, saved: bool = True) -> None:
        self._document.open(plan, origin, saved=saved)
        if assumed:
            self._document.noticed.emit(f"Assumed: {'; '.join(text.rstrip('.') for text in assumed)}.", WARN)

    def _import(self, text: str) -> None:
        from planner.gui.dialogs.import_preview import ImportDialog

        dialog = ImportDialog(text, self._document.plan, self._window)
        if dialog.exec():
            take = self._document.edit if dialog.updates_open_plan else self._document.replace_character
            take("import from the game", dialog.plan())
            self._document.noticed.emit("", "")
        dialog.deleteLater()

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
        data = write_plan(self._document.plan)
        if not prompts.save_or_complain(self._window, path, data):
            return False
        self._document.mark_saved(Origin(path.absolute(), digest(data)))
        self._remember(path)
        return True

    def copy_share_code(self) -> None:
        code = write_share_code(self._document.plan)
        QGuiApplication.clipboard().setText(code)
        self._document.noticed.emit(
            f"A share code of {len(code):,} characters is copied. Pasting it here opens the plan.", GOOD
        )

    def save_pdf(self) -> None:
        from planner.gui.character_page import character_pdf

        if path := prompts.ask_where(self._window, "Save a printable page", self.suggested(".pdf"), "PDF"):
            prompts.save_or_complain(self._window, path, character_pdf(self._document.plan, self._document.hero))
