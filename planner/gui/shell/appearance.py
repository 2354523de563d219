"""The player's choice of theme and text size, which is remembered."""

from PySide6.QtCore import QObject, QSettings
from PySide6.QtGui import QFont, QFontMetrics, QGuiApplication
from PySide6.QtWidgets import QApplication

from planner.gui.shell.settings import saved_number, saved_text
from planner.gui.widgets.layouts import rescale_layouts
from planner.gui.widgets.style import Theme, apply_colours, apply_theme
from planner.gui.widgets.theme import em

_ZOOM_STEP = 1.1
_ZOOM_LIMITS = (-4, 10)


class Appearance(QObject):
    def __init__(self, settings: QSettings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._font = QApplication.font()
        self.theme = next((each for each in Theme if each == saved_text(settings, "theme")), Theme.SYSTEM)
        self._zoom = 0
        if zoom := saved_number(settings, "zoom", _ZOOM_LIMITS):
            self._set_zoom(zoom)
        apply_colours(self.theme)  # The window applies the style sheet, once it is built.
        QGuiApplication.styleHints().accessibility().contrastPreferenceChanged.connect(self._follow_system)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system)

    def _follow_system(self) -> None:
        apply_theme(self.theme)

    def set_theme(self, theme: Theme) -> None:
        self.theme = theme
        self._settings.setValue("theme", theme.value)
        apply_theme(theme)

    def zoom_by(self, steps: int) -> None:
        self._set_zoom(self._zoom + steps)
        apply_theme(self.theme)

    def _set_zoom(self, zoom: int) -> None:
        self._zoom = min(max(zoom, _ZOOM_LIMITS[0]), _ZOOM_LIMITS[1])
        self._settings.setValue("zoom", self._zoom)
        font = QFont(self._font)
        font.setPointSizeF(self._font.pointSizeF() * _ZOOM_STEP**self._zoom)
        rescale_layouts(em(1), QFontMetrics(font).height())
        QApplication.setFont(font)

    def reset_zoom(self) -> None:
        self.zoom_by(-self._zoom)
