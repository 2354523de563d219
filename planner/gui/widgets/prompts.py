"""Questions that must be answered before going on."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QInputDialog, QMessageBox, QWidget

from planner.catalog.errors import InputError
from planner.formats.saving import save_whole


def _message(parent: QWidget, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(icon, "Spell Planner", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


def ask(parent: QWidget, text: str, answers: Sequence[str]) -> str | None:
    """The answer chosen, of which the first is the default; None for Cancel."""
    box = _message(parent, QMessageBox.Icon.Warning, text)
    roles = [QMessageBox.ButtonRole.AcceptRole] + [QMessageBox.ButtonRole.DestructiveRole] * len(answers)
    buttons = [box.addButton(answer, role) for answer, role in zip(answers, roles, strict=False)]
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(buttons[0])
    box.exec()
    box.deleteLater()
    return next((answer for answer, each in zip(answers, buttons, strict=True) if each is box.clickedButton()), None)


def ask_text(parent: QWidget, title: str, label: str, text: str) -> str | None:
    answer, accepted = QInputDialog.getText(parent, title, label, text=text)
    return answer if accepted else None


def complain(parent: QWidget, text: str) -> None:
    box = _message(parent, QMessageBox.Icon.Critical, text)
    box.exec()
    box.deleteLater()


def ask_where(parent: QWidget, title: str, suggested: Path, kind: str) -> Path | None:
    dialog = QFileDialog(parent, title, str(suggested), f"{kind} (*{suggested.suffix});;All files (*)")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggested.suffix)
    accepted = dialog.exec()
    dialog.deleteLater()
    return Path(dialog.selectedFiles()[0]) if accepted else None


def save_or_complain(parent: QWidget, path: Path, data: bytes) -> bool:
    try:
        save_whole(path, data)
    except InputError as error:
        complain(parent, f"{error} Any older file of that name is unchanged.")
        return False
    return True
