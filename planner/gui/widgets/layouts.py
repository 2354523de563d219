"""Rows, columns and forms, spaced by the size of the text."""

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtWidgets import QApplication, QBoxLayout, QGridLayout, QLayout, QSizePolicy, QWidget

from planner.gui.widgets.labels import caption
from planner.gui.widgets.theme import em

_REARRANGING = (QEvent.Type.Resize, QEvent.Type.LayoutRequest, QEvent.Type.Show)
_DEEPEST_NESTING = 12
_ROOMY_HEIGHT = 60  # In lines of text. A page is about 68 in a window of 1080 pixels.
_FIRST_SIZES = "firstSizes"
Part = QWidget | QLayout
# A part, a part with its stretch, a caption for the next part, or None for empty room.
Entry = Part | tuple[Part, int] | str | None


def is_roomy(page: QWidget) -> bool:
    """Whether a page is tall enough to unfold its details and space out its rows."""
    return page.height() >= em(_ROOMY_HEIGHT)


def _box(direction: QBoxLayout.Direction, entries: tuple[Entry, ...], margin: float, spacing: float) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setContentsMargins(*[em(margin)] * 4)
    box.setSpacing(em(spacing))
    for index, entry in enumerate(entries):
        part, stretch = entry if isinstance(entry, tuple) else (entry, 0)
        if part is None:
            box.addStretch(1)
        elif isinstance(part, str):
            following = entries[index + 1] if index + 1 < len(entries) else None
            box.addWidget(caption(part, following if isinstance(following, QWidget) else None, dim=True))
        elif isinstance(part, QLayout):
            box.addLayout(part, stretch)
        else:
            box.addWidget(part, stretch)
    return box


def row(*entries: Entry, margin: float = 0, spacing: float = 0.5) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, entries, margin, spacing)


def column(*entries: Entry, margin: float = 0, spacing: float = 0.5) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, entries, margin, spacing)


def boxed(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def field(*entries: Entry) -> QWidget:
    """Inputs with their captions, which show, hide and wrap as one."""
    return boxed(row(*entries))


def grid() -> QGridLayout:
    layout = QGridLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setHorizontalSpacing(em(0.3))
    layout.setVerticalSpacing(em(0.15))
    return layout


def rescale_layouts(old_line: int, new_line: int) -> None:
    """Margins and spacing are set in pixels, so they must be set again when a line of text changes its height."""
    for window in QApplication.topLevelWidgets():
        if window.parent() is None:
            for layout in window.findChildren(QLayout):
                if isinstance(layout, QBoxLayout | QGridLayout):
                    _rescale(layout, old_line, new_line)


def _rescale(layout: QBoxLayout | QGridLayout, old_line: int, new_line: int) -> None:
    margins = layout.contentsMargins()
    sizes = [margins.left(), margins.top(), margins.right(), margins.bottom()]
    if isinstance(layout, QGridLayout):
        sizes += [layout.horizontalSpacing(), layout.verticalSpacing()]
    else:
        sizes.append(layout.spacing())
    # The first sizes are kept, so that rounding does not add up over many steps.
    line, *first = layout.property(_FIRST_SIZES) or [old_line, *sizes]
    if sizes != [round(size * old_line / line) for size in first]:
        line, first = old_line, sizes
    layout.setProperty(_FIRST_SIZES, [line, *first])
    left, top, right, bottom, *spacing = (round(size * new_line / line) for size in first)
    layout.setContentsMargins(left, top, right, bottom)
    if isinstance(layout, QGridLayout):
        layout.setHorizontalSpacing(spacing[0])
        layout.setVerticalSpacing(spacing[1])
    else:
        layout.setSpacing(spacing[0])


def finish_layouts() -> None:
    """Call it before painting.

    A change of size climbs one parent for each turn of Qt's event loop, and Qt would paint every half-done stage.
    """
    for _ in range(_DEEPEST_NESTING):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def keep_room_for(*widgets: QWidget) -> None:
    """So that nothing else moves when they are shown or hidden."""
    for widget in widgets:
        policy = widget.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        widget.setSizePolicy(policy)


def children_of(widget: QWidget) -> list[QWidget]:
    return list(widget.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly))


def clear(layout: QLayout, owner: QWidget) -> None:
    """Delete those of the owner's children that are in the layout."""
    for widget in children_of(owner):
        if layout.indexOf(widget) >= 0:
            layout.removeWidget(widget)
            widget.hide()
            widget.deleteLater()


class Flow(QWidget):
    """A row that wraps where the window is narrow."""

    def __init__(self, *widgets: QWidget, spacing: float = 0.7) -> None:
        super().__init__()
        self.widgets: list[QWidget] = []
        self._height, self._spacing = 0, spacing
        for widget in widgets:
            self.add(widget)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def add(self, widget: QWidget) -> None:
        self.widgets.append(widget)
        widget.setParent(self)

    def _shown(self) -> list[tuple[QWidget, QSize]]:
        return [(widget, widget.sizeHint()) for widget in self.widgets if widget.isVisibleTo(self)]

    def _arrange(self) -> None:
        shown, x, y, line = self._shown(), 0, 0, 0
        tallest = max((size.height() for _, size in shown if size.width() <= self.width()), default=0)
        for widget, size in shown:
            if x and x + size.width() > self.width():
                x, y, line = 0, y + line + em(min(self._spacing, 0.4)), 0
            line = max(line, tallest, size.height())  # One that is too wide may wrap in its turn.
            widget.setGeometry(QRect(x, y, min(size.width(), self.width()), line))
            x += size.width() + em(self._spacing)
        if y + line != self._height:
            self._height = y + line
            self.updateGeometry()

    def event(self, event: QEvent) -> bool:
        if event.type() in _REARRANGING:
            self._arrange()
        return super().event(event)

    def sizeHint(self) -> QSize:
        shown = self._shown()
        height = self._height or max((size.height() for _, size in shown), default=0)
        return QSize(sum(size.width() + em(self._spacing) for _, size in shown), height)

    def minimumSizeHint(self) -> QSize:
        return QSize(em(8), self.sizeHint().height())


class Toolbar(Flow):
    """A control at the left and tools at the right, which go on a line of their own where there is no room."""

    def __init__(self, left: QWidget, tools: QWidget | None = None) -> None:
        super().__init__(left)
        self.show_tools(tools)

    def show_tools(self, tools: QWidget | None) -> None:
        if tools is not None and tools not in self.widgets:
            self.add(tools)
        for each in self.widgets[1:]:
            each.setVisible(each is tools)

    def _arrange(self) -> None:
        super()._arrange()
        for tools, _ in self._shown()[1:]:
            if tools.x():
                tools.move(self.width() - tools.width(), tools.y())
