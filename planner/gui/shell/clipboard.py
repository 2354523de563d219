"""Where pasted text comes from: the clipboard, X11's selection, and either of them when the window is activated."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QEvent, QObject, QSettings, Qt, QTimer
from PySide6.QtGui import QClipboard, QGuiApplication, QMouseEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from planner.catalog.errors import InputError
from planner.gui.shell.settings import saved_number

_SETTING = "read_clipboard"


def clipboard_text() -> str:
    return QGuiApplication.clipboard().text()


def has_selection() -> bool:
    """Only X11 and Wayland offer the text that is highlighted in another program."""
    return QGuiApplication.clipboard().supportsSelection()


def selected_text() -> str:
    return QGuiApplication.clipboard().text(QClipboard.Mode.Selection) if has_selection() else ""


class ClipboardReader(QObject):
    def __init__(
        self,
        window: QWidget,
        settings: QSettings,
        take_text: Callable[[str], None],
        take_unasked: Callable[[str], None],
    ) -> None:
        """`take_text` is for a middle click, and `take_unasked` for game text that is found on coming back."""
        super().__init__(window)
        self._window, self._settings, self._take_text, self._take_unasked = window, settings, take_text, take_unasked
        self.reads_on_activation = bool(saved_number(settings, _SETTING, (0, 1)))
        self._last_hashes = [0, 0]  # The text itself is not kept, as it may be anything.
        QTimer.singleShot(0, self, self._watch)

    def set_reads_on_activation(self, reads: bool) -> None:
        self.reads_on_activation = reads
        self._settings.setValue(_SETTING, int(reads))

    def _watch(self) -> None:
        # Tables and buttons keep a middle click to themselves, so it is caught on its way in to the window.
        if has_selection() and (handle := self._window.windowHandle()):
            handle.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or event.button() != Qt.MouseButton.MiddleButton:
            return False
        field = self._window.childAt(event.position().toPoint())
        is_typing = isinstance(field, QLineEdit) and field.hasFocus()
        if is_typing or QApplication.activeModalWidget() or not (text := selected_text()):
            return False
        if event.type() == QEvent.Type.MouseButtonRelease:
            QTimer.singleShot(0, self, lambda: self._take_text(text))  # It may open a dialog.
        return True

    def read_if_active(self) -> None:
        if not (self.reads_on_activation and self._window.isActiveWindow()):
            return
        from planner.opening import is_game_text

        texts = [clipboard_text(), selected_text()]
        fresh = [text for text, last in zip(texts, self._last_hashes, strict=True) if hash(text) != last]
        self._last_hashes = [hash(text) for text in texts]
        for text in dict.fromkeys(fresh):
            with suppress(InputError):
                if is_game_text(text):
                    self._take_unasked(text)
