"""A list that stays in view, beside cards that scroll by themselves."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from planner.gui.widgets.cards import Card, CardLayout
from planner.gui.widgets.layouts import row
from planner.gui.widgets.theme import em


class ListAndCards(QWidget):
    """In a narrow window the list stands above the cards."""

    def __init__(self, listing: QWidget, cards: CardLayout, widths: tuple[float, float], share: float = 0.25) -> None:
        """`widths` are the least that the list and the cards need side by side, in lines of text.

        `share` is the list's part of any greater width.
        """
        super().__init__()
        self._list, self._widths = Card("", (listing, 1)), widths
        self._share = share
        self._box = row(self._list, (cards, 2), spacing=0.85)
        self._box.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._box)
        self.setMinimumSize(1, 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        least = em(self._widths[0])
        is_beside = self.width() >= least + em(self._widths[1])
        self._box.setDirection(QBoxLayout.Direction.LeftToRight if is_beside else QBoxLayout.Direction.TopToBottom)
        self._box.setStretch(0, 0 if is_beside else 1)
        self._list.setFixedWidth(max(least, round(self.width() * self._share)) if is_beside else self.width())
