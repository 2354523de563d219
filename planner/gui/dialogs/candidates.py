"""What an unidentified item can be: a tick for each candidate, with what it would do."""

from functools import partial

from PySide6.QtWidgets import QWidget

from planner.catalog.item import Item
from planner.character.items import as_candidate, candidates_of, slot_of
from planner.gui.document.document import Document
from planner.gui.widgets.cards import Scroller
from planner.gui.widgets.inputs import tick
from planner.gui.widgets.labels import Heading, Sentence
from planner.gui.widgets.layouts import boxed, column, grid
from planner.gui.widgets.theme import em
from planner.planning.actions.unidentified import rule_in, rule_out
from planner.reports.tones import Tone
from planner.reports.unidentified import effects_of_candidates

_MOST_ROWS_IN_VIEW = 9


class Candidates(QWidget):
    def __init__(self, document: Document, id_: int) -> None:
        super().__init__()
        self._document, self._id = document, id_
        hero, item = document.hero, self._item
        names = hero.catalog.items_that_look(item.appearance or "")
        effects = effects_of_candidates(hero, slot_of(hero.catalog, item), [as_candidate(item, name) for name in names])
        self._ticks = {name: tick(name, partial(self._rule, name)) for name in names}
        rows = grid()
        rows.setHorizontalSpacing(em(1))
        rows.setColumnStretch(1, 1)
        for line, (box, effect) in enumerate(zip(self._ticks.values(), effects, strict=True)):
            words = Sentence()
            words.show_text(effect, Tone.DIM)
            rows.addWidget(box, line, 0)
            rows.addWidget(words, line, 1)
        listing: QWidget = boxed(rows)
        if len(names) > _MOST_ROWS_IN_VIEW:
            listing = Scroller(listing)
            listing.setMinimumHeight(em(1.6 * _MOST_ROWS_IN_VIEW))
        hint = Sentence()
        hint.show_text("Untick what you have ruled out, by its price for example.", Tone.DIM)
        self.setLayout(column(Heading("It can be"), listing, hint, spacing=0.3))
        self.setMinimumWidth(em(30))
        document.changed.connect(self._refresh)
        document.unchanged.connect(self._refresh)
        self._refresh()

    @property
    def _item(self) -> Item:
        return self._document.plan.items_by_id().get(self._id, Item())

    def _rule(self, name: str, is_possible: bool) -> None:
        document = self._document
        document.apply((rule_in if is_possible else rule_out)(document.hero.catalog, self._item, [name]))

    def _refresh(self) -> None:
        left = candidates_of(self._document.hero.catalog, self._item)
        for name, box in self._ticks.items():
            box.setChecked(name in left)
