"""Two things that must hold of every view, present and future: it paints its text, and it is never out of date."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QComboBox

from planner.catalog.item import Item
from planner.character.plan import Book, Step
from planner.gui.document import cache
from planner.gui.widgets.data_table import DataTable
from planner.planning.actions.base import CHARACTER, Several
from planner.planning.actions.books import AddBook
from planner.planning.actions.character import SetCondition, SetIdentity, SetStat
from planner.planning.actions.gear import AddItem, SetSlot
from planner.planning.actions.growth import SetAttribute, SetLevel, SetSkill
from planner.planning.actions.loadouts import DuplicateLoadout
from planner.planning.actions.schedule import AddStep
from planner.planning.actions.spells import SetCastEvery, SetKnown, SetMemory
from planner.rules.hero import Hero
from tests.gui.touring import settle
from tests.gui.views import all_views, cells_of, contents, visible
from tests.heroes import example

pytestmark = pytest.mark.slow

SPELL = "magic missile"
# Each changes one kind of input, so that a view which overlooks that kind has no other reason to work again.
EDITS = {
    "skills": Several("", (SetSkill("attack", "unskilled"), SetSkill("dagger", "expert"))),
    "level": SetLevel(4),
    "attributes": Several("", (SetAttribute("int", 11), SetAttribute("dex", 7))),
    "armour": SetSlot("suit", Item("plate mail")),
    "weapon": SetSlot("wielded", Item("bow")),
    "wardrobe": AddItem(Item("robe", enchantment=5)),
    "points": Several("", (SetStat("pw", 3), SetStat("hp", 9))),
    "turn": SetStat("turn", 19_000),
    "conditions": SetCondition("amulet", True),
    "known spells": SetKnown("finger of death", True),
    "memory": Several("", (SetMemory(SPELL, 900), SetCastEvery(SPELL, 300))),
    "books": Several("", (AddBook(Book(SPELL, "blessed")), AddStep(Step(19_500, SPELL)))),
    "loadouts": DuplicateLoadout(),
    "game": SetIdentity("game", "fiqhack", scope=CHARACTER),
}


def follow_choices(window, other):
    """A row or an entry that stays chosen through an edit is the player's place, and no stale answer."""
    theirs = {widget.accessibleName(): widget for widget in visible(other, QComboBox) + visible(other, DataTable)}
    for picker in visible(window, QComboBox):
        their = theirs.get(picker.accessibleName())
        if their and (index := picker.findText(their.currentText())) not in (-1, picker.currentIndex()):
            picker.setCurrentIndex(index)
            picker.activated.emit(index)
            settle(window)
    for table in visible(window, DataTable):
        if (their := theirs.get(table.accessibleName())) and their.currentIndex().row() != table.currentIndex().row():
            table.setCurrentIndex(table.model().index(their.currentIndex().row(), 0))
            settle(window)


def out_of_date(start, action):
    """The widgets that differ from a fresh window's, in a window that had shown every view before the action."""
    used = start(example())
    used.document.choose_spell(used.document.hero.catalog.spells[SPELL])
    list(all_views(used.window))
    before = used.document.plan
    assert used.document.apply(action)
    assert used.document.plan != before
    fresh = start(used.document.plan)
    fresh.document.choose_spell(used.document.spell)
    for player in (used, fresh):
        player.window.setUpdatesEnabled(False)  # From here on the views are read, and need not be painted.
    wrong = []
    # A picker that shows part of the plan is not the player's place. Setting it reaches the document.
    used.document.unchanged.connect(lambda: wrong.append("A picker did not show what the plan holds."))
    for view, same_view in zip(all_views(used.window), all_views(fresh.window), strict=True):
        assert view == same_view
        follow_choices(used.window, fresh.window)
        shown, right = contents(used.window), contents(fresh.window)
        wrong += [
            f"{view}: {name} ({kind})"
            for kind, name in shown | right
            if shown.get((kind, name)) != right.get((kind, name))
        ]
    return wrong


@pytest.mark.parametrize("edit", EDITS)
def test_after_an_edit_every_view_equals_a_fresh_window(start, edit):
    wrong = out_of_date(start, EDITS[edit])
    assert not wrong, "\n".join(wrong)


def test_a_cache_key_that_forgets_skills_is_caught(start, monkeypatch):
    monkeypatch.setattr(cache, "_comparable", lambda v: replace(v.build, skills={}) if isinstance(v, Hero) else v)
    assert "path / Ranks: What the next rank buys (DataTable)" in out_of_date(start, EDITS["skills"])


@pytest.fixture
def drawn(monkeypatch):
    """Each text that is drawn in a visible colour, with a point inside it. A chip's text arrives on a pixmap."""
    texts, on_pixmaps, draw_text, draw_pixmap = [], {}, QPainter.drawText, QPainter.drawPixmap

    def record_text(painter, *args):
        device, first = painter.device(), args[0]
        has_box = isinstance(first, QRect | QRectF) or len(args) > 4
        if painter.pen().color().alpha() and has_box:
            box = QRectF(first) if isinstance(first, QRect | QRectF) else QRectF(*args[:4])
            if isinstance(device, QPixmap):
                on_pixmaps[id(device)] = (device, args[-1])
            elif box.width() > 0:
                texts.append((box.center().toPoint(), args[-1]))
        return draw_text(painter, *args)

    def record_laid_out(painter, x, y, laid_out, draw=QPainter.drawStaticText):
        if painter.pen().color().alpha():
            texts.append((QPoint(x + 1, y + 2), laid_out.text()))
        return draw(painter, x, y, laid_out)

    def record_pixmap(painter, *args):
        if chip := on_pixmaps.get(id(args[-1])):
            texts.append((QPointF(*args[:-1]).toPoint() + QPoint(2, 2), chip[1]))
        return draw_pixmap(painter, *args)

    monkeypatch.setattr(QPainter, "drawText", record_text)
    monkeypatch.setattr(QPainter, "drawStaticText", record_laid_out)
    monkeypatch.setattr(QPainter, "drawPixmap", record_pixmap)
    return texts


def test_every_cells_text_reaches_the_painter(start, drawn):
    window, checked = start(example()).window, 0
    for view in all_views(window):
        for table in visible(window, DataTable):
            drawn.clear()
            table.viewport().grab()
            for index in cells_of(table):
                area, cell = table.visualRect(index), table.rows.cell(index.row(), index.column())
                if not cell.text or not table.viewport().rect().contains(area):
                    continue
                row = QRect(QPoint(0, area.top()), QPoint(table.width(), area.bottom()))
                within = row if table.rows.record_at(index.row()) is None else area
                text = "".join(text for point, text in drawn if within.contains(point))
                head, cut, _ = text.partition("…")
                assert cell.text in text or (cut and head[-1:] in cell.text), (view, table.accessibleName(), cell.text)
                checked += 1
    assert checked > 500
