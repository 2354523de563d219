"""The row of pages, and the page that is open."""

from functools import partial

from PySide6.QtCore import QSettings, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from planner.gui.document.document import Document
from planner.gui.document.view import make_panel
from planner.gui.shell.settings import saved_text
from planner.gui.widgets.containers import LazyStack
from planner.gui.widgets.layouts import boxed, children_of, column, row
from planner.gui.widgets.switch import PageRow
from planner.gui.widgets.tab_order import focus_search_in
from planner.gui.widgets.theme import colours, em
from planner.reports.places import Page, Place, Side

# Each page is the package of its key under `gui/pages`.
PAGES = {
    Page.PLAY: "Play",
    Page.SPELLS: "Spells",
    Page.ARMOUR: "Armour",
    Page.MEMORY: "Memory",
    Page.MONSTERS: "Monsters",
    Page.PATH: "Path",
    Page.REFERENCE: "Reference",
}
SHEET_TITLE = "Character"

# Release 1 saved the open tab's title, under "tab".
_RELEASE_1_TABS: dict[str, Place] = {
    "Compare": Side.COMPARE,
    "Best outfit": Side.BEST_OUTFIT,
    "Skill slots": Page.PATH,
    "Memory": Page.MEMORY,
    "Books": Side.BOOKS,
    "Ranged": Side.VOLLEYS,
    "Sleep & light": Page.MONSTERS,
}


def saved_place(settings: QSettings) -> Place:
    key = saved_text(settings, "page")
    in_release_1 = _RELEASE_1_TABS.get(saved_text(settings, "tab") or "", Page.SPELLS)
    return next((page for page in Page if page == key), in_release_1)


class _Band(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colours().base)
            painter.fillRect(0, self.height() - 1, self.width(), 1, colours().line)


class PageArea(QWidget):
    room_changed = Signal(int)  # The width that is left beside the row.

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.row = PageRow("Pages", PAGES, self._open)
        self.row.clicked.connect(lambda: focus_search_in(self))
        # At the right of the row. `buttons` is hidden where room is short, so the menus must offer all that it does.
        self.buttons, self.status = row(), row()
        self._buttons = boxed(self.buttons)
        self._offers_buttons = True
        # Notices that stand over the open page, and under it.
        self.above, self.below = column(), column()
        self._sheet_holder = column()
        self._stack = LazyStack(
            {
                **{page: partial(make_panel, f"{page}.make_page", document) for page in PAGES},
                None: partial(boxed, self._sheet_holder),
            }
        )
        band, along = _Band(), row(self.row, None, self._buttons, self.status)
        along.setContentsMargins(em(0.55), 0, em(1), 1)
        band.setLayout(along)
        self.setLayout(
            column(band, (column(self.above, (self._stack, 1), self.below, margin=1, spacing=0.85), 1), spacing=0)
        )

    @property
    def page(self) -> Page | None:
        """None while the sheet has the pages' place."""
        page: Page | None = self.row.value
        return page

    @property
    def view(self) -> QWidget:
        return self._stack.view

    def build_view(self) -> None:
        """The open page is otherwise built when it is first shown."""
        self._stack.view_of(self.page)

    @property
    def holds_sheet(self) -> bool:
        return None in self.row.values

    def show_place(self, place: Place | None) -> None:
        self.row.choose(place.page if isinstance(place, Side) else place)
        if isinstance(place, Side):
            from planner.gui.document.switched_page import SwitchedPage

            if isinstance(view := self.view, SwitchedPage):
                view.show_side(place)

    def _open(self, page: Page | None) -> None:
        self._stack.open(page)

    def minimumSizeHint(self) -> QSize:
        """Beside the sheet, it must let the window narrow far enough for the sheet to become a page."""
        return QSize(self.row.minimumSizeHint().width() + em(2) if self.holds_sheet else em(18), em(22))

    def take_sheet(self, sheet: QWidget) -> None:
        """In a narrow window the sheet is one more page."""
        self._stack.view_of(None)
        self._sheet_holder.addWidget(sheet)
        self.row.show_choices({None: SHEET_TITLE, **PAGES})

    def give_up_sheet(self) -> None:
        if self.page is None:
            self.show_place(Page.SPELLS)
        self.row.show_choices(PAGES)

    def offer_buttons(self, offered: bool) -> None:
        if offered != self._offers_buttons:
            self._offers_buttons = offered
            self._share_row()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_row()

    def _share_row(self) -> None:
        """Buttons that do not fit are hidden, the last first."""
        room = self.width() - self.row.sizeHint().width() - em(2.5)
        self.room_changed.emit(room)
        for each in children_of(self._buttons):
            room -= each.sizeHint().width() + self.buttons.spacing()
            each.setVisible(self._offers_buttons and room >= 0)
