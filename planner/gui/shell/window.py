"""The main window: the sheet on the left, the pages on the right."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSettings, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from planner.character.plan import Plan
from planner.formats.origin import Origin
from planner.gui.document.document import Document
from planner.gui.document.typed_text import finish_typing
from planner.gui.sheet.sheet import Sheet
from planner.gui.sheet.splitter import SheetSplitter
from planner.gui.shell.appearance import Appearance
from planner.gui.shell.clipboard import ClipboardReader
from planner.gui.shell.disagreement import Disagreement
from planner.gui.shell.looking_ahead import LookingAhead
from planner.gui.shell.menus import Menus
from planner.gui.shell.pages import PageArea, saved_place
from planner.gui.shell.recent import RecentFiles
from planner.gui.shell.recovery import Orphan, Recovery
from planner.gui.shell.settings import saved_bytes, saved_lines, saved_number
from planner.gui.shell.warnings import Warnings
from planner.gui.shell.ways_to_follow import WaysToFollow
from planner.gui.widgets.cards import bring_into_view
from planner.gui.widgets.inputs import button, trigger_passed_on
from planner.gui.widgets.labels import paste_key
from planner.gui.widgets.layouts import finish_layouts
from planner.gui.widgets.notice import Notice
from planner.gui.widgets.style import apply_style_sheet
from planner.gui.widgets.tab_order import search_in, set_tab_order, stops
from planner.gui.widgets.theme import em
from planner.planning.present import hero_in
from planner.reports.places import Page, Place
from planner.reports.wording import capitalised, race_and_role

if TYPE_CHECKING:
    from planner.gui.shell.compact import CompactView
    from planner.gui.shell.files import Files
    from planner.gui.shell.pasting import Pasting

# Below this many lines of text across, the sheet becomes a page.
_NARROW = 66
# It does so sooner in a low window, which has no room to stack a page's cards.
_SMALL_WIDTH, _SMALL_HEIGHT = 71, 45
_WIDEST_SHEET = 10_000
_PASTE_TIP = "Copy your game's screen, a dumplog or a share code, then press this or {}."


class MainWindow(QMainWindow):
    def __init__(self, plan: Plan, settings: QSettings, origin: Origin | None = None) -> None:
        super().__init__()
        self._settings = settings
        self.appearance = Appearance(settings, self)
        self.document = document = Document(plan, self, origin)
        self.recent = RecentFiles(settings)
        self.recovery = Recovery(document, self)
        self.compact: CompactView | None = None
        self._orphan: Orphan | None = None

        self.pages = pages = PageArea(document)
        self._splitter = SheetSplitter(pages, saved_number(settings, "sheet_width", (0, _WIDEST_SHEET)))
        self.setCentralWidget(self._splitter)
        self.sheet = Sheet(document, saved_lines(settings, "sections") or [], self._splitter)
        self.loadouts = self.sheet.loadouts
        self.notice, self.recovery_notice = Notice("Message"), Notice("Recovery offer")
        tip = _PASTE_TIP.format(paste_key())
        pages.buttons.addWidget(button("Paste from the game", lambda: self.menus.paste.trigger(), tip=tip))
        self.ways_to_follow = WaysToFollow(
            self, document, pages, self.recovery, settings, lambda: self.files.may_discard()
        )
        pages.above.addWidget(self.recovery_notice)
        pages.below.addWidget(LookingAhead(document))
        self.clipboard = ClipboardReader(
            self,
            settings,
            lambda text: self.files.take_text(text),
            lambda text: self.pasting.take(text, is_asked_for=False),
        )
        pages.below.addWidget(self.notice)
        pages.below.addWidget(disagreement := Disagreement(document))
        disagreement.refresh()
        pages.below.addWidget(warnings := Warnings(document))
        warnings.refresh()
        self.menus = Menus(self, self)
        self.setAcceptDrops(True)

        document.noticed.connect(self.notice.say)
        document.place_wanted.connect(self.show_page)
        document.changed.connect(self._show_title)
        document.saved.connect(self._show_title)
        document.history.cleanChanged.connect(self._show_title)
        self._show_title()
        self._restore_layout()
        pages.build_view()
        self.sheet.prepare()
        apply_style_sheet()  # Last, since under a style sheet each widget is restyled whenever it gains a parent.
        pages.setFocus()  # Qt would give it to the hero's name, which a stray key would then change.
        QTimer.singleShot(0, self, self.offer_recovery)

    @cached_property
    def files(self) -> "Files":
        from planner.gui.shell.files import Files

        return Files(self, self.document, self.recent, self.pasting, self.ways_to_follow)

    @cached_property
    def pasting(self) -> "Pasting":
        from planner.gui.shell.pasting import Pasting

        pasting = Pasting(self.document, lambda: self.files.may_discard())
        self.pages.below.insertWidget(self.pages.below.indexOf(self.notice) + 1, pasting)
        return pasting

    def _show_title(self) -> None:
        origin, hero = self.document.origin, self.document.hero
        name = origin.path.stem.replace("[*]", "") if origin else ""
        name = name or self.document.plan.name.replace("[*]", "") or capitalised(race_and_role(hero))
        self.setWindowTitle(f"{name}[*] – Spell Planner")
        self.setWindowModified(not self.document.is_saved)

    # Layout

    def _restore_layout(self) -> None:
        size = QSize(em(91.5), em(51.5))
        # The offscreen platform's small screen is only nominal.
        is_real = QGuiApplication.platformName() != "offscreen"
        self.resize(size.boundedTo(self.screen().availableSize()) if is_real else size)
        if geometry := saved_bytes(self._settings, "geometry"):
            self.restoreGeometry(geometry)
        self.show_page(saved_place(self._settings))

    def _remember_layout(self) -> None:
        settings = self._settings
        settings.setValue("geometry", self.saveGeometry())
        settings.setValue("sections", "\n".join(self.sheet.open_sections))
        settings.setValue("page", (self.page or Page.SPELLS).value)
        settings.setValue("sheet_width", self._splitter.dragged_width)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UpdateRequest:
            finish_layouts()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_sheet()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.isVisible():
            self._place_sheet()
        elif event.type() == QEvent.Type.ActivationChange:
            self.clipboard.read_if_active()

    def _place_sheet(self) -> None:
        is_small = self.width() < em(_SMALL_WIDTH) and self.height() < em(_SMALL_HEIGHT)
        is_tight = is_small or self.width() < em(_NARROW)
        if is_tight == self.pages.holds_sheet:
            return
        if is_tight:
            self.pages.take_sheet(self.sheet)
        else:
            self.pages.give_up_sheet()
            self._splitter.insertWidget(0, self.sheet)
            self.sheet.show()
            self._splitter.share_out()

    @property
    def page(self) -> Page | None:
        """None while the sheet has the pages' place."""
        return self.pages.page

    def show_page(self, place: Place) -> None:
        self.pages.show_place(place)

    def focus_page(self, page: Page) -> None:
        self.show_page(page)
        self._focus_first(self.pages.view)

    def _focus_first(self, within: QWidget) -> None:
        if first := next(stops(within), None):
            first.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def focus_sheet(self) -> None:
        if self.pages.holds_sheet:
            self.pages.show_place(None)
        self._focus_first(self.sheet)

    def focus_search(self) -> None:
        if not search_in(self.pages):
            self.show_page(Page.SPELLS)
        if search := search_in(self.pages):
            search.setFocus(Qt.FocusReason.ShortcutFocusReason)
            search.selectAll()

    def focusNextPrevChild(self, next: bool) -> bool:
        if (left := self.focusWidget()) and not (left.isVisible() and left.isEnabled()):
            # Qt asks this when the focused control goes, and would choose a field that a stray key would then change.
            self.pages.setFocus()
            return True
        set_tab_order(self)
        moved = super().focusNextPrevChild(next)
        if focused := self.focusWidget():
            bring_into_view(focused)
        return moved

    def toggle_compact(self) -> None:
        from planner.gui.shell.compact import CompactView

        if self.compact is None:
            self.compact = CompactView(self.document, self.show, self.menus.save, self.menus.quit)
            self.compact.addActions([*self.menus.for_fields, self.menus.compact, self.menus.close])
        if self.compact.isVisible():
            self.compact.close()
        else:
            self.compact.show()
            self.hide()

    def offer_ways_in(self) -> None:
        from planner.gui.shell.ways_in import WaysIn

        ways = self.findChild(WaysIn) or WaysIn(self.document, self.menus, self._settings)
        self.pages.above.addWidget(ways)
        ways.show()

    # Recovery

    def keep_everything(self) -> None:
        """So that nothing is lost if the planner is now ended without warning."""
        finish_typing()
        self._remember_layout()
        self._settings.sync()
        if not self.ways_to_follow.keeps_plan():
            self.recovery.keep_now()

    def offer_recovery(self) -> None:
        self._orphan = orphan = self.recovery.next_orphan()
        if orphan is None:
            self.recovery_notice.say("")
            return
        hero = hero_in(orphan.plan)
        text = f"Last time, the planner closed before you saved your XL {hero.level} {race_and_role(hero)}."
        self.recovery_notice.say(text, actions={"Restore it": self._restore, "Discard it": self._discard})

    def _restore(self) -> None:
        if (orphan := self._orphan) and self.files.may_discard():
            self.document.open(orphan.plan, orphan.origin, saved=False)
            if self.recovery.keep_now():
                orphan.discard()
            self.offer_recovery()

    def _discard(self) -> None:
        if self._orphan:
            self._orphan.discard()
        self.offer_recovery()

    # Events

    def keyPressEvent(self, event: QKeyEvent) -> None:
        trigger_passed_on(event, self.menus.for_fields)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        """The work waits until the drop is over, as it may open a dialog."""
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        text = event.mimeData().text()
        take = partial(self.files.open_several, paths) if paths else partial(self.files.take_text, text)
        QTimer.singleShot(0, self, take)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.files.may_discard():
            event.ignore()
            return
        self._remember_layout()
        self.ways_to_follow.close()
        self.recovery.close()
        if self.compact:
            self.compact.close_for_good()
        if self._orphan:  # It was not answered, so the next planner offers it again.
            self._orphan.lock.unlock()
