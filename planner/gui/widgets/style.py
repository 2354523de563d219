"""Gives Qt's own controls the theme's flat look, through the palette and one application style sheet.

A QProxyStyle would call Python for every metric of every widget.
"""

from enum import StrEnum

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFontMetrics, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from planner.catalog.resources import RESOURCES
from planner.gui.widgets import theme
from planner.gui.widgets.theme import Colours, blend


class Theme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


_SCHEMES = {Theme.SYSTEM: Qt.ColorScheme.Unknown, Theme.LIGHT: Qt.ColorScheme.Light, Theme.DARK: Qt.ColorScheme.Dark}


def apply_theme(choice: Theme) -> None:
    """Call it again after a change of font, as the style sheet's sizes follow the text."""
    apply_colours(choice)
    apply_style_sheet()


def apply_colours(choice: Theme) -> None:
    hints = QGuiApplication.styleHints()
    hints.setColorScheme(_SCHEMES[choice])  # The platform draws the title bar and the file dialogs.
    if choice is Theme.SYSTEM and theme.system_wants_contrast():
        QApplication.setPalette(QPalette())  # A palette with nothing set gives the system's back.
        now = theme.high_contrast_colours(QApplication.palette())
    elif choice is Theme.DARK or (choice is Theme.SYSTEM and hints.colorScheme() == Qt.ColorScheme.Dark):
        now = theme.DARK_COLOURS
    else:
        now = theme.LIGHT_COLOURS
    theme.use_colours(now)
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
    QApplication.setPalette(_palette(now))
    QApplication.sendPostedEvents(None, QEvent.Type.ApplicationPaletteChange)  # Before any widget inherits the old one.


def apply_style_sheet() -> None:
    app, sheet = QApplication.instance(), _style_sheet(theme.colours(), QFontMetrics(QApplication.font()).height())
    if isinstance(app, QApplication) and sheet != app.styleSheet():
        app.setStyleSheet(sheet)


def _palette(now: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(now.base, now.window)
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), now.text),
        ((role.Base, role.ToolTipBase, role.HighlightedText), now.base),
        ((role.AlternateBase,), now.window),
        ((role.Highlight, role.Link, role.Accent), now.accent),
        ((role.PlaceholderText,), now.dim),
    ):
        for each in roles:
            palette.setColor(each, colour)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, blend(now.dim, now.window, 0.7))
    return palette


def _style_sheet(now: Colours, line: int) -> str:
    def size(lines: float) -> str:
        return f"{max(round(line * lines), 1)}px"

    def image(name: str) -> str:
        return f'url("{(RESOURCES / "theme" / name).as_posix()}.png")'

    base, track, edge, accent = now.base.name(), now.track.name(), now.edge.name(), now.accent.name()
    text, dim, selection, rule = now.text.name(), now.dim.name(), now.selection.name(), now.line.name()
    tick = image("tick-dark" if now.is_dark else "tick-light")
    above, beside = round(line * 0.36), round(line * 0.75)
    inset = round(line * 0.3)
    # A focused control's border is a pixel thicker, and its padding a pixel thinner, so that nothing moves.
    return f"""
QPushButton, QToolButton, QComboBox, QLineEdit, QSpinBox, QPlainTextEdit {{
    background: {base}; border: 1px solid {edge}; border-radius: {size(0.42)}; }}
QPushButton, QToolButton {{ padding: {above}px {beside}px; outline: none; }}
QToolButton {{ padding: {above - 2}px {inset}px; }}
QLineEdit, QComboBox {{ padding: {above - 1}px {inset + 3}px; }}
QSpinBox {{ padding: 1px {line + 1}px 1px {inset}px; }}
QPushButton:hover, QToolButton:hover {{ background: {track}; }}
QPushButton:pressed, QToolButton:pressed, QPushButton:checked {{ background: {selection}; }}
QComboBox:hover, QLineEdit:hover, QSpinBox:hover {{ border-color: {dim}; }}
QPushButton:focus, QToolButton:focus, QComboBox:focus, QLineEdit:focus, QSpinBox:focus, QPlainTextEdit:focus {{
    border: 2px solid {accent}; }}
QPushButton:focus {{ padding: {above - 1}px {beside - 1}px; }}
QToolButton:focus {{ padding: {above - 3}px {inset - 1}px; }}
QLineEdit:focus, QComboBox:focus {{ padding: {above - 2}px {inset + 2}px; }}
QSpinBox:focus {{ padding: 0 {line}px 0 {inset - 1}px; }}
QPushButton[primary="true"], QPushButton:default {{
    background: {accent}; border-color: {accent}; color: {base}; font-weight: bold; }}
QPushButton[primary="true"]:hover, QPushButton:default:hover {{
    background: {blend(now.accent, now.text, 0.8).name()}; }}
QPushButton[primary="true"]:focus, QPushButton:default:focus {{ border-color: {text}; }}
QPushButton:disabled, QPushButton[primary="true"]:disabled {{ background: transparent; border-color: {rule};
    color: {blend(now.dim, now.window, 0.7).name()}; }}
TickList, TickList:focus, QPushButton[menu_button="true"] {{ padding-right: {size(1.5)}; }}
QPushButton::menu-indicator {{ image: {image("down")}; subcontrol-position: right center; right: {size(0.55)};
    width: {size(0.55)}; height: {size(0.55)}; }}
QComboBox {{ combobox-popup: 0; placeholder-text-color: {text}; }}
QComboBox::drop-down {{ border: none; width: {size(1.3)}; }}
QComboBox::down-arrow {{ image: {image("down")}; width: {size(0.55)}; height: {size(0.55)}; }}
QComboBox QListView {{ background: {base}; border: 1px solid {edge}; outline: none; }}
QComboBox QListView::item {{ padding: {size(0.3)}; }}
QComboBox QListView::item:selected {{ background: {selection}; color: {text}; }}
QSpinBox::up-button, QSpinBox::down-button {{ border: none; width: {size(1.1)}; }}
QSpinBox::up-button {{ top: {size(0.2)}; }}
QSpinBox::down-button {{ bottom: {size(0.2)}; }}
QSpinBox::up-arrow {{ image: {image("up")}; width: {size(0.5)}; height: {size(0.5)}; }}
QSpinBox::down-arrow {{ image: {image("down")}; width: {size(0.5)}; height: {size(0.5)}; }}
QSpinBox[inline="true"], QLineEdit[inline="true"] {{
    background: transparent; border: 1px solid transparent; border-radius: {size(0.3)}; padding: 0; }}
QSpinBox[inline="true"]:hover, QLineEdit[inline="true"]:hover {{ background: {track}; border-color: {edge}; }}
QSpinBox[inline="true"]:focus, QLineEdit[inline="true"]:focus {{
    background: {selection}; border: 1px solid {accent}; padding: 0; }}
QSpinBox[inline="true"]::up-button, QSpinBox[inline="true"]::down-button {{ width: 0; }}
QToolButton[inline="true"] {{ background: transparent; border: 1px solid transparent; border-radius: {size(0.3)};
    color: {dim}; padding: 0; max-width: {size(0.9)}; min-width: {size(0.9)}; max-height: {size(1.2)}; }}
QToolButton[inline="true"]:hover {{ background: {track}; color: {text}; }}
QToolButton[inline="true"]:focus {{ background: {selection}; border: 1px solid {accent}; padding: 0; }}
QToolButton[marked="true"] {{ color: {accent}; }}
QToolButton[square="true"] {{ min-width: {size(1.2)}; min-height: {size(1.3)}; max-height: {size(1.3)}; }}
QSpinBox[strong="true"], QComboBox[strong="true"] {{ font-weight: bold; }}
QSpinBox[dim="true"], QCheckBox[dim="true"] {{ color: {dim}; }}
QSpinBox[dim="true"]:focus, QCheckBox[dim="true"]:checked {{ color: {text}; }}
HeroName {{ font-size: {size(1.1)}; font-weight: bold; placeholder-text-color: {text}; }}
HeroName:focus {{ placeholder-text-color: {dim}; }}
Sentence:focus {{ background: {selection}; }}
QCheckBox, QRadioButton {{ spacing: {size(0.45)}; padding: 1px; outline: none;
    border: 2px solid transparent; border-radius: {size(0.3)}; }}
QCheckBox:focus, QRadioButton:focus {{ border-color: {accent}; }}
QCheckBox::indicator, QRadioButton::indicator, QMenu::indicator, QListView::indicator {{
    width: {line - 2}px; height: {line - 2}px; background: {base}; border: 1px solid {dim};
    border-radius: {size(0.2)}; }}
QRadioButton::indicator, QMenu::indicator:exclusive {{ border-radius: {line // 2}px; }}
QCheckBox::indicator:checked, QRadioButton::indicator:checked, QMenu::indicator:checked, QListView::indicator:checked {{
    background: {accent}; border-color: {accent}; image: {tick}; }}
QCheckBox::indicator:disabled {{ background: {track}; border-color: {edge}; }}
QCheckBox::indicator:checked:disabled, QMenu::indicator:checked:disabled {{ background: {dim}; border-color: {dim}; }}
QScrollBar {{ background: transparent; border: none; }}
QScrollBar:vertical {{ width: {size(0.75)}; }}
QScrollBar:horizontal {{ height: {size(0.75)}; }}
QScrollBar::handle {{ background: {edge}; border-radius: {size(0.2)}; margin: 2px; }}
QScrollBar::handle:vertical {{ min-height: {size(2)}; }}
QScrollBar::handle:horizontal {{ min-width: {size(2)}; }}
QScrollBar::handle:hover, QScrollBar::handle:pressed {{ background: {dim}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
QAbstractScrollArea::corner, QSplitter::handle {{ background: transparent; }}
SheetSplitter::handle {{ background: {rule}; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QMenuBar {{ background: {now.window.name()}; border-bottom: 1px solid {rule}; padding-left: {size(0.3)}; }}
QMenuBar::item {{ padding: {size(0.28)} {size(0.55)}; background: transparent; border-radius: {size(0.3)}; }}
QMenuBar::item:selected {{ background: {selection}; }}
QMenu {{ background: {base}; border: 1px solid {edge}; padding: {size(0.3)}; }}
QMenu::item {{ padding: {size(0.35)} {size(1.4)} {size(0.35)} {size(0.7)}; border-radius: {size(0.3)}; }}
QMenu::item:selected {{ background: {accent}; color: {base}; }}
QMenu::item:disabled {{ color: {blend(now.dim, now.window, 0.7).name()}; }}
QMenu::indicator {{ left: {size(0.35)}; }}
QMenu::right-arrow {{ image: {image("right")}; width: {size(0.55)}; height: {size(0.55)}; right: {size(0.4)}; }}
QMenu::separator {{ height: 1px; background: {rule}; margin: {size(0.3)} 0; }}
QToolTip {{ background: {base}; color: {text}; border: 1px solid {edge}; padding: {size(0.3)}; }}
"""
