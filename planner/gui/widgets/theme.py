"""Light and dark colours, and the size of text."""

from typing import NamedTuple, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from planner.reports.tones import Tone

SYSTEM, LIGHT, DARK = "system", "light", "dark"


class Colours(NamedTuple):
    window: QColor
    base: QColor
    stripe: QColor
    button: QColor
    text: QColor
    dim: QColor
    line: QColor
    accent: QColor
    selection: QColor
    good: QColor
    warn: QColor
    bad: QColor

    def of(self, tone: Tone) -> QColor:
        return getattr(self, tone) if tone in (Tone.GOOD, Tone.WARN, Tone.BAD, Tone.DIM) else self.text


def _colours(names: str) -> Colours:
    return Colours(*map(QColor, names.split()))


_LIGHT = _colours("#f1f1f4 #ffffff #f7f7fa #fafafc #1d1e24 #656976 #d5d6de #5747c7 #e2defa #17723b #935600 #c0261f")
_DARK = _colours("#26272e #1b1c21 #212228 #363842 #e6e6ec #a0a3b1 #40424e #a79bff #37335c #6fd394 #eab458 #ff8b82")
PRINT = _LIGHT
_current = _LIGHT


def colours() -> Colours:
    return _current


def blend(colour: QColor, ground: QColor, share: float) -> QColor:
    """An opaque mix, which paints faster than a translucent colour."""
    pairs = ((colour.red(), ground.red()), (colour.green(), ground.green()), (colour.blue(), ground.blue()))
    red, green, blue = (round(top * share + under * (1 - share)) for top, under in pairs)
    return QColor(red, green, blue)


def apply_theme(choice: str) -> None:
    global _current
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    _current = now = _DARK if choice == DARK or (choice != LIGHT and system_is_dark) else _LIGHT
    role = QPalette.ColorRole
    palette = QPalette(now.button, now.window)
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), now.text),
        ((role.Base, role.ToolTipBase, role.HighlightedText), now.base),
        ((role.AlternateBase,), now.stripe),
        ((role.Highlight, role.Link, role.Accent), now.accent),
        ((role.PlaceholderText,), now.dim),
    ):
        for each in roles:
            palette.setColor(each, colour)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, blend(now.dim, now.window, 0.7))
    QApplication.setPalette(palette)
    # Fusion outlines a tick box in a darker window colour, which is lost on a dark window.
    palette.setColor(role.Base, blend(now.dim, now.base, 0.35) if now is _DARK else now.base)
    for kind in ("QCheckBox", "QRadioButton"):
        QApplication.setPalette(palette, cast(bytes, kind))  # The stubs want bytes; the binding takes text.
    # A menu's edge and tick boxes come from the window colour, too.
    palette.setColor(role.Base, now.button if now is _DARK else now.base)
    palette.setColor(role.Window, now.dim if now is _DARK else now.window)
    QApplication.setPalette(palette, cast(bytes, "QMenu"))


def bold(font: QFont, scale: float = 1) -> QFont:
    font = QFont(font)
    font.setBold(True)
    if scale != 1:
        font.setPointSizeF(font.pointSizeF() * scale)
    return font


def em(widget: QWidget, count: float = 1) -> int:
    """Sizes are in lines of text, so that they follow the font and the screen."""
    return round(widget.fontMetrics().height() * count)
