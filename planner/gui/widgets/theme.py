"""The colours of the light, dark and high-contrast themes, and the sizes of text."""

from functools import cache

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QGuiApplication, QPalette

from planner.reports.tones import Tone


class Colours(Struct, frozen=True):
    window: QColor  # Behind the cards.
    base: QColor  # A card.
    track: QColor  # The empty part of a bar or a switch, and whatever is under the pointer.
    line: QColor
    edge: QColor  # The outline of an input.
    text: QColor
    dim: QColor
    accent: QColor
    selection: QColor
    good: QColor
    warn: QColor
    bad: QColor
    good_ground: QColor
    warn_ground: QColor
    bad_ground: QColor
    pw: QColor

    @property
    def is_dark(self) -> bool:
        return self.base.lightness() < self.text.lightness()

    def of(self, tone: Tone) -> QColor:
        """For text."""
        colour: QColor = self.text if tone is Tone.PLAIN else getattr(self, tone)
        return colour

    def ground(self, tone: Tone) -> QColor:
        """For a chip or a banner behind text of that tone."""
        if tone in (Tone.GOOD, Tone.WARN, Tone.BAD):
            colour: QColor = getattr(self, f"{tone}_ground")
            return colour
        return self.selection if tone is Tone.ACCENT else self.track


def _colours(**names: str) -> Colours:
    return Colours(**{part: QColor(name) for part, name in names.items()})


LIGHT_COLOURS = _colours(
    window="#f3f3f6",
    base="#ffffff",
    track="#e9e9ef",
    line="#dfe0e6",
    edge="#cfd1da",
    text="#1d1e24",
    dim="#626673",
    accent="#5747c7",
    selection="#ebe8fc",
    good="#17723b",
    warn="#8a5600",
    bad="#b8231c",
    good_ground="#dff1e5",
    warn_ground="#fbeed3",
    bad_ground="#fadfdc",
    pw="#3d72d6",
)
DARK_COLOURS = _colours(
    window="#1a1b20",
    base="#24252c",
    track="#32333c",
    line="#363842",
    edge="#474a57",
    text="#e6e6ec",
    dim="#a0a3b1",
    accent="#a79bff",
    selection="#33305a",
    good="#6fd394",
    warn="#eab458",
    bad="#ff8b82",
    good_ground="#1f3a2b",
    warn_ground="#43361d",
    bad_ground="#4a2927",
    pw="#7aa7ff",
)
_SCHOOLS = {
    "attack": "#d9534f",
    "healing": "#3fa96b",
    "divination": "#3d8fd6",
    "enchantment": "#b565d8",
    "protection": "#c9a227",
    "clerical": "#c9a227",
    "body": "#2aa9a0",
    "escape": "#2aa9a0",
    "matter": "#e07b39",
}
_current = LIGHT_COLOURS


def colours() -> Colours:
    return _current


def use_colours(chosen: Colours) -> None:
    global _current
    _current = chosen


def school_colour(school: str) -> QColor:
    return QColor(_SCHOOLS[school]) if school in _SCHOOLS else _current.dim


def blend(colour: QColor, ground: QColor, share: float) -> QColor:
    """An opaque mix, which paints faster than a translucent colour."""
    pairs = ((colour.red(), ground.red()), (colour.green(), ground.green()), (colour.blue(), ground.blue()))
    red, green, blue = (round(top * share + under * (1 - share)) for top, under in pairs)
    return QColor(red, green, blue)


def system_wants_contrast() -> bool:
    return QGuiApplication.styleHints().accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast


def high_contrast_colours(system: QPalette) -> Colours:
    """The system's own colours, with no dim text and no faint lines."""
    base, text = system.color(QPalette.ColorRole.Base), system.color(QPalette.ColorRole.Text)
    usual = DARK_COLOURS if base.lightness() < text.lightness() else LIGHT_COLOURS
    accent = system.color(QPalette.ColorRole.Link)
    return replace(
        usual,
        window=base,
        base=base,
        track=blend(text, base, 0.22),
        line=text,
        edge=text,
        text=text,
        dim=text,
        accent=accent,
        selection=blend(accent, base, 0.3),
        good=blend(usual.good, text, 0.7),
        warn=blend(usual.warn, text, 0.7),
        bad=blend(usual.bad, text, 0.7),
    )


def scaled(font: QFont, scale: float) -> QFont:
    font = QFont(font)
    if scale != 1:
        font.setPointSizeF(font.pointSizeF() * scale)
    return font


def bold(font: QFont, scale: float = 1) -> QFont:
    font = scaled(font, scale)
    font.setBold(True)
    return font


def heading_font(font: QFont) -> QFont:
    """The small capitals over a card or a part of one."""
    font = bold(font, 0.84)
    font.setCapitalization(QFont.Capitalization.AllUppercase)
    font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 104)
    return font


@cache
def _line_height() -> int:
    """Kept until the font changes, as every layout and every paint asks for it."""
    if isinstance(app := QGuiApplication.instance(), QGuiApplication):
        app.fontChanged.connect(lambda _: _line_height.cache_clear(), Qt.ConnectionType.SingleShotConnection)
    return QFontMetrics(QGuiApplication.font()).height()


def em(count: float = 1) -> int:
    """Sizes are in lines of text, so that they follow the font and the screen."""
    return round(_line_height() * count)
