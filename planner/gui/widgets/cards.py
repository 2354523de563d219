"""Cards, and their arrangement on a page."""

from collections.abc import Iterator

from msgspec import Struct
from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from planner.gui.widgets.labels import Heading
from planner.gui.widgets.layouts import Entry, boxed, column
from planner.gui.widgets.painting import fill_rounded, outline_rounded
from planner.gui.widgets.theme import colours, em

# In lines of text across. A page is about 69 in a window of 1280 pixels, and 115 in one of 1920.
_NARROW_BELOW, WIDE_FROM = 54, 100


class Scroller(QScrollArea):
    """Scrolls up and down only, with no frame or ground of its own."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidgetResizable(True)
        self.setWidget(content)
        content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)

    def minimumSizeHint(self) -> QSize:
        return QSize(em(10), em(8))


def scroll_into_view(widget: QWidget, area: QRect) -> None:
    """For a part of a widget that leaves scrolling to its card or page, such as a row of a whole table."""
    parent = widget.parentWidget()
    while parent:
        if isinstance(parent, Scroller) and (content := parent.widget()):
            middle = widget.mapTo(content, area.center())
            parent.ensureVisible(middle.x(), middle.y(), 0, area.height() // 2)
        parent = parent.parentWidget()


def bring_into_view(widget: QWidget) -> None:
    """All of it, where it fits. Qt's `ensureWidgetVisible` shows only the cursor of a view of text."""
    parent = widget.parentWidget()
    while parent:
        if isinstance(parent, QScrollArea) and (content := parent.widget()):
            if widget.height() > parent.viewport().height():
                parent.ensureWidgetVisible(widget)
            else:
                middle = widget.mapTo(content, widget.rect().center())
                parent.ensureVisible(middle.x(), middle.y(), widget.width() // 2 + em(1), widget.height() // 2 + em(1))
        parent = parent.parentWidget()


class Card(QFrame):
    """A rounded panel with its entries in a column, as for `column`, under a heading if it has a title."""

    def __init__(self, title: str, *entries: Entry, scrolls: bool = False) -> None:
        """One that `scrolls` does so inside its own frame, for contents that may be much taller than the window."""
        super().__init__()
        self.setAccessibleName(title)
        self.heading = Heading(title)
        self.body = column(self.heading, *entries, margin=1, spacing=0.55)
        self.scroller = Scroller(boxed(self.body)) if scrolls else None
        self.setLayout(column(self.scroller, margin=0.15) if self.scroller else self.body)
        if scrolls:
            self.body.setContentsMargins(*[em(1) - em(0.15)] * 4)
        if not title:
            self.heading.hide()

    def set_title(self, title: str) -> None:
        self.setAccessibleName(title)
        self.heading.setText(title)
        self.heading.setVisible(bool(title))

    def paintEvent(self, event: QPaintEvent) -> None:
        now, radius = colours(), em(0.57)
        with QPainter(self) as painter:
            if self.rect().adjusted(radius, 1, -radius, -1).contains(event.rect()):
                painter.fillRect(event.rect(), now.base)  # Most repaints are of a child, far from the corners.
            else:
                fill_rounded(painter, QRectF(self.rect()), radius, now.base)
                outline_rounded(painter, QRectF(self.rect()), radius, now.line)


class Group(Struct, frozen=True):
    is_across: bool
    members: "list[tuple[QWidget | Group, int]]"


Member = QWidget | Group


def _group(members: tuple[Member | tuple[Member, int], ...], *, is_across: bool) -> Group:
    return Group(is_across, [(each, 1) if isinstance(each, QWidget | Group) else each for each in members])


def across(*members: Member | tuple[Member, int]) -> Group:
    """Side by side. A member may come with its share of the width, which is otherwise 1."""
    return _group(members, is_across=True)


def down(*members: Member | tuple[Member, int]) -> Group:
    """One above another. A share of 0 gives a member only the height that it needs."""
    return _group(members, is_across=False)


def _cards_in(member: Member) -> Iterator[QWidget]:
    if isinstance(member, Group):
        for each, _ in member.members:
            yield from _cards_in(each)
    else:
        yield member


def _shown(group: Group) -> list[tuple[Member, int]]:
    return [(each, share) for each, share in group.members if not all(card.isHidden() for card in _cards_in(each))]


def _share_out(room: int, shares: list[int], least: list[int]) -> list[int]:
    """Sizes in proportion to the shares, but none below its least."""
    free = {index for index, share in enumerate(shares) if share}
    while free:
        left = room - sum(size for index, size in enumerate(least) if index not in free)
        total = sum(shares[index] for index in free)
        short = {index for index in free if left * shares[index] // total < least[index]}
        if not short:
            sizes = [left * shares[index] // total if index in free else size for index, size in enumerate(least)]
            sizes[max(free)] += room - sum(sizes)
            return sizes
        free -= short
    return least


class _Board(QWidget):
    """Places the cards by hand: a layout could not be rearranged without taking them out of the window."""

    outdated = Signal()

    def __init__(self, usual: Group, wide: Group, narrow: Group, wide_from: float) -> None:
        super().__init__()
        self._wide_from = wide_from
        self._usual, self._wide, self._narrow = usual, wide, narrow
        self._is_narrow = False
        for card in _cards_in(usual):
            card.setParent(self)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self.outdated.emit()
        return super().event(event)

    def _widths(self, members: list[tuple[Member, int]], width: int) -> list[int]:
        least = [max(card.minimumSizeHint().width() for card in _cards_in(each)) for each, _ in members]
        return _share_out(width - em(0.85) * (len(members) - 1), [share for _, share in members], least)

    def _height_of(self, member: Member, width: int) -> int:
        if not isinstance(member, Group):
            return self._height_of_card(member, width)
        members = _shown(member)
        if member.is_across:
            widths = self._widths(members, width)
            return max((self._height_of(each, w) for (each, _), w in zip(members, widths, strict=True)), default=0)
        return sum(self._height_of(each, width) for each, _ in members) + em(0.85) * (len(members) - 1)

    def _height_of_card(self, card: QWidget, width: int) -> int:
        least = max(card.minimumSizeHint().height(), card.minimumHeight())
        if self._is_narrow and (scroller := card.findChild(Scroller)) and (content := scroller.widget()):
            # The whole page scrolls here, so the card need not.
            return max(content.heightForWidth(width - em(0.3) - 2), content.minimumSizeHint().height()) + em(0.4)
        if (layout := card.layout()) and layout.hasHeightForWidth():
            return layout.totalHeightForWidth(width) if self._is_narrow else layout.totalMinimumHeightForWidth(width)
        return max(least, card.sizeHint().height()) if self._is_narrow else least

    def _place(self, member: Member, area: QRect) -> None:
        if not isinstance(member, Group):
            member.setGeometry(area)
            return
        members, (x, y, width, height) = _shown(member), (area.x(), area.y(), area.width(), area.height())
        if member.is_across:
            for (each, _), size in zip(members, self._widths(members, width), strict=True):
                self._place(each, QRect(x, y, size, height))
                x += size + em(0.85)
            return
        least = [self._height_of(each, width) for each, _ in members]
        heights = _share_out(height - em(0.85) * (len(members) - 1), [share for _, share in members], least)
        for (each, _), size in zip(members, heights, strict=True):
            self._place(each, QRect(x, y, width, size))
            y += size + em(0.85)

    def arrange(self, room: QSize, scroll_bar: int) -> None:
        width = room.width()
        self._is_narrow = width < em(_NARROW_BELOW)
        group = self._narrow if self._is_narrow else self._wide if width >= em(self._wide_from) else self._usual
        height = self._height_of(group, width)
        if height > room.height():
            width -= scroll_bar
            height = self._height_of(group, width)
        self.resize(width, max(height, room.height()))
        self._place(group, self.rect())


class CardLayout(Scroller):
    """Cards arranged by `across` and `down`. A hidden card takes no room, and the page scrolls where they do not fit.

    A wide window uses `wide`, if given. A narrow one stacks the cards in order, unless `narrow` is given. All three
    must hold the same cards.
    """

    def __init__(
        self, usual: Group, *, wide: Group | None = None, narrow: Group | None = None, wide_from: float = WIDE_FROM
    ) -> None:
        super().__init__(board := _Board(usual, wide or usual, narrow or down(*_cards_in(usual)), wide_from))
        self.setWidgetResizable(False)
        self._board = board
        board.outdated.connect(self._arrange)

    def _arrange(self) -> None:
        if self.isVisible():
            self._board.arrange(self.size(), self.verticalScrollBar().sizeHint().width() + em(0.2))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)
