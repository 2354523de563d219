"""The menu bar."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Protocol

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu

from planner.catalog.resources import RESOURCES
from planner.gui.document.document import Document
from planner.gui.document.game_feed import FeedCommand, FeedState
from planner.gui.document.typed_text import finish_typing
from planner.gui.sheet.loadout import LoadoutBar
from planner.gui.shell.appearance import Appearance
from planner.gui.shell.clipboard import ClipboardReader
from planner.gui.shell.pages import PAGES
from planner.gui.shell.recent import RecentFiles
from planner.gui.shell.ways_to_follow import WaysToFollow
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.labels import menu_text
from planner.gui.widgets.layouts import children_of
from planner.gui.widgets.style import Theme
from planner.reports.places import Page, Side

if TYPE_CHECKING:
    from planner.gui.shell.files import Files

Key = QKeySequence.StandardKey


class Commands(Protocol):
    """What the menus need from the window that has them."""

    document: Document
    appearance: Appearance
    recent: RecentFiles
    clipboard: ClipboardReader
    loadouts: LoadoutBar
    ways_to_follow: WaysToFollow

    @property
    def files(self) -> "Files": ...
    def focus_page(self, page: Page) -> None: ...
    def offer_ways_in(self) -> None: ...
    def focus_sheet(self) -> None: ...
    def focus_search(self) -> None: ...
    def toggle_compact(self) -> None: ...


def _run_on_trigger(action: QAction, run: Callable[[], object]) -> None:
    def finish_typing_and_run() -> None:
        finish_typing()
        run()

    action.triggered.connect(finish_typing_and_run)


def _add(menu: QMenu, text: str, run: Callable[[], object], *keys: Key | str) -> QAction:
    action = menu.addAction(text)
    # Otherwise macOS moves whatever begins with "About", "Settings" or "Quit" into one slot of the planner's own menu.
    action.setMenuRole(QAction.MenuRole.NoRole)
    _run_on_trigger(action, run)
    if keys:
        _set_keys(action, *keys)
    return action


def _set_keys(action: QAction, *keys: Key | str) -> None:
    """The platform's own keys, and ours where it has none. A key that is bound twice would do nothing."""
    bound = [
        each
        for key in keys
        for each in ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key))
    ]
    action.setShortcuts(list({sequence.toString(): sequence for sequence in bound}.values()))


def _filled_on_opening(menu: QMenu, fill: Callable[[QMenu], None]) -> None:
    def refill() -> None:
        for submenu in children_of(menu):
            if isinstance(submenu, QMenu):
                submenu.deleteLater()
        menu.clear()
        fill(menu)
        if menu.isEmpty():
            menu.addAction("Nothing yet").setEnabled(False)

    menu.aboutToShow.connect(refill)


class Menus:
    def __init__(self, frame: QMainWindow, window: Commands) -> None:
        self._frame, self._window = frame, window
        bar = frame.menuBar()
        self._file(bar.addMenu("&File"))
        self._edit(bar.addMenu("&Edit"))
        self._loadout(bar.addMenu("&Loadout"))
        self._view(bar.addMenu("&View"))
        self._help(bar.addMenu("&Help"))

    def _file(self, menu: QMenu) -> None:
        window = self._window
        self.new = _add(menu, "&New Character…", lambda: window.files.new(), Key.New)
        _add(menu, "&Open…", lambda: window.files.choose_and_open(), Key.Open)
        _filled_on_opening(menu.addMenu("Open &Recent"), self._recent)
        self.examples = menu.addMenu("E&xamples")
        _filled_on_opening(self.examples, self._examples)
        menu.addSeparator()
        self._following(menu)
        menu.addSeparator()
        self.save = _add(menu, "&Save", lambda: window.files.save(), Key.Save)
        _add(menu, "Save &As…", lambda: window.files.save_as(), Key.SaveAs, "Ctrl+Shift+S")
        menu.addSeparator()
        _filled_on_opening(menu.addMenu("&Export"), self._exports)
        _add(menu, "&Printable Page (PDF)…", lambda: window.files.save_pdf(), Key.Print)
        _add(menu, "Copy Share &Code", lambda: window.files.copy_share_code())
        menu.addSeparator()
        self.close = _add(menu, "Close &Window", self._close_front_window, Key.Close, "Ctrl+W")
        self.quit = _add(menu, "&Quit", self._frame.close, Key.Quit, "Ctrl+Q")
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)

    def _close_front_window(self) -> None:
        """On macOS one menu bar serves the guide and the compact view too."""
        (QApplication.activeWindow() or self._frame).close()

    def _following(self, menu: QMenu) -> None:
        ways, feed = self._window.ways_to_follow, self._window.document.feed
        self.follow = _add(menu, "&Follow a Game…", ways.choose, "Ctrl+G")
        pause = _add(menu, "Pa&use Following", partial(feed.asked.emit, FeedCommand.PAUSE))
        resume = _add(menu, "Res&ume Following", partial(feed.asked.emit, FeedCommand.RESUME))
        stop = _add(menu, "S&top Following", partial(feed.asked.emit, FeedCommand.STOP))

        def offer_what_applies() -> None:
            is_paused = feed.report.state is FeedState.PAUSED
            pause.setVisible(feed.report.is_on and not is_paused)
            resume.setVisible(is_paused)
            stop.setVisible(feed.report.is_on)

        offer_what_applies()
        menu.aboutToShow.connect(offer_what_applies)
        _filled_on_opening(menu.addMenu("Followed &Heroes"), ways.list_heroes)

    def _recent(self, menu: QMenu) -> None:
        for path in self._window.recent.paths():
            _add(menu, menu_text(f"{path.name}  –  {path.parent}"), partial(self._window.files.open, path))

    def _examples(self, menu: QMenu) -> None:
        for path in sorted((RESOURCES / "examples").iterdir()):
            _add(menu, menu_text(path.stem), partial(self._window.files.open, path, as_copy=True))

    def _exports(self, menu: QMenu) -> None:
        from planner.gui.charts.picture import Picture, add_picture_actions

        for table in self._frame.findChildren(DataTable):
            if table.isVisible():
                table.add_exports(menu.addMenu(menu_text(f"Table: {table.accessibleName()}")))
        for picture in self._frame.findChildren(Picture):
            if picture.isVisible():
                add_picture_actions(menu.addMenu(menu_text(f"Chart: {picture.accessibleName()}")), picture)

    def _edit(self, menu: QMenu) -> None:
        window = self._window
        self.undo = window.document.history.createUndoAction(self._frame, "&Undo")
        self.redo = window.document.history.createRedoAction(self._frame, "&Redo")
        for action, run in ((self.undo, window.document.history.undo), (self.redo, window.document.history.redo)):
            action.triggered.disconnect()
            _run_on_trigger(action, run)
        _set_keys(self.undo, Key.Undo)
        _set_keys(self.redo, Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y")
        menu.addActions([self.undo, self.redo])
        menu.addSeparator()
        self.paste = _add(menu, "&Paste from the Game, or a Share Code", lambda: window.files.paste(), Key.Paste)
        reading = menu.addAction("Read the &Clipboard Whenever I Come Back")
        reading.setCheckable(True)
        reading.setChecked(window.clipboard.reads_on_activation)
        reading.toggled.connect(window.clipboard.set_reads_on_activation)
        self.for_fields = [self.undo, self.redo, self.paste]
        _add(menu, "&Find", window.focus_search, Key.Find)

    def _loadout(self, menu: QMenu) -> None:
        bar = self._window.loadouts
        _add(menu, "&Duplicate", bar.duplicate, "Ctrl+D")
        _add(menu, "&Add One with Nothing On", bar.add_empty)
        _add(menu, "&Rename…", bar.rename, "F2")
        _add(menu, "De&lete", bar.delete)
        menu.addSeparator()
        _add(menu, "&Next", partial(bar.step, 1), "Ctrl+]")
        _add(menu, "&Previous", partial(bar.step, -1), "Ctrl+[")

    def _view(self, menu: QMenu) -> None:
        window, appearance = self._window, self._window.appearance
        for number, (page, title) in enumerate(PAGES.items(), 1):
            _add(menu, title, partial(window.focus_page, page), f"Ctrl+{number}")
        _add(menu, "Character &Sheet", window.focus_sheet, "Ctrl+L")
        menu.addSeparator()
        self.compact = _add(menu, "&Compact View, Always on Top", window.toggle_compact, "Ctrl+Shift+K")
        menu.addSeparator()
        _add(menu, "&Larger Text", partial(appearance.zoom_by, 1), Key.ZoomIn, "Ctrl+=")
        _add(menu, "S&maller Text", partial(appearance.zoom_by, -1), Key.ZoomOut)
        _add(menu, "&Normal Text", appearance.reset_zoom, "Ctrl+0")
        themes = menu.addMenu("&Theme")
        group = QActionGroup(themes)
        for theme, text in ((Theme.SYSTEM, "Follow the &System"), (Theme.LIGHT, "&Light"), (Theme.DARK, "&Dark")):
            action = group.addAction(_add(themes, text, partial(appearance.set_theme, theme)))
            action.setCheckable(True)
            action.setChecked(theme == appearance.theme)

    def _help(self, menu: QMenu) -> None:
        window = self._window
        _add(menu, "&Guide", self._show_guide, Key.HelpContents, "F1")
        _add(menu, "&Bring In a Character", window.offer_ways_in)
        menu.addSeparator()
        _add(menu, "How &AC and MC Add Up", self._show_defence)
        _add(menu, "About &This Game", partial(window.document.go_to, Side.THIS_GAME))
        _add(menu, "About &Spell Planner", self._show_about).setMenuRole(QAction.MenuRole.AboutRole)

    # Each dialog is imported only when it is asked for, which keeps start-up short.

    def _show_guide(self) -> None:
        from planner.gui.dialogs.guide import show_guide

        show_guide(self._frame)

    def _show_defence(self) -> None:
        from planner.gui.dialogs.reference import show_defence

        show_defence(self._frame, self._window.document)

    def _show_about(self) -> None:
        from planner.gui.dialogs.reference import show_about

        show_about(self._frame, self._window.document)
