"""A spell that cannot be cast has a cost that only sorts. No page may show it, or anything worked out from it."""

import re

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTableView, QWidget

from planner.character.plan import Book, BuildPath, plan_of
from planner.gui.charts.chart_view import ChartView
from planner.planning.actions.gear import SetSlot
from planner.reports.choices import slot_offer
from planner.reports.places import Page
from tests.gui.views import all_views, cells_of, contents, visible
from tests.heroes import hero

pytestmark = pytest.mark.slow

HUGE = re.compile(r"(?<![\d.])\d{1,3}(?:,\d{3}){2}|(?<![\d.#])\d{7}|\de\+\d")
SPELLS = {"force bolt": 9_000, "cone of cold": 9_000, "finger of death": 9_000, "light": 9_000}
GLOVES = {"appearance": "riding gloves"}
HEROES = {
    "wizard": {"level": 6, "attributes": {"int": 16}, "worn": ["chain mail", GLOVES], "wielded": "wand of cold"},
    "barbarian": {"role": "Barbarian", "attributes": {"int": 7}, "worn": ["ring mail"], "conditions": ["amulet"]},
}


def plan_for(name):
    plan = plan_of(hero("xnethack", spells=SPELLS, pw=40, max_pw=40, hp=30, max_hp=30, **HEROES[name]).build)
    lighter = replace(plan.loadout, name="Light", worn=())
    path = BuildPath(wanted=("magic mapping", "cancellation", "sleep"))
    return replace(plan, loadouts=(plan.loadout, lighter), path=path, books=(Book("force bolt"), Book("dig")))


def all_text(window):
    texts = [repr(values) for (kind, _), values in contents(window).items() if kind != "ChartView"]
    texts += [widget.toolTip() + widget.accessibleDescription() for widget in visible(window, QWidget)]
    texts += [
        cell.data(Qt.ItemDataRole.ToolTipRole) or "" for view in visible(window, QTableView) for cell in cells_of(view)
    ]
    return "\n".join([*texts, *(repr(view.chart) for view in visible(window, ChartView))])


def huge_numbers(text):
    return [text[max(match.start() - 80, 0) : match.end() + 20] for match in HUGE.finditer(text)]


@pytest.mark.parametrize("spell", ["cone of cold", "finger of death"])
@pytest.mark.parametrize("name", HEROES)
def test_no_view_shows_the_number(start, name, spell):
    player = start(plan_for(name))
    player.window.sheet.open_all()
    player.open(Page.SPELLS)
    player.select("Spells", spell)
    assert "uncastable" in all_text(player.window)
    assert {view: found for view in all_views(player.window) if (found := huge_numbers(all_text(player.window)))} == {}


@pytest.mark.parametrize("slot", ["suit", "gloves", "wielded"])
def test_no_preview_shows_the_number(start, slot):
    document = start(plan_for("wizard")).document
    document.apply(SetSlot("suit", None))
    offer = slot_offer(document.plan, document.hero, slot, 0)
    table = offer.table
    cells = [column.cell(choice).words for choice in table.records for column in table.columns]
    text = "\n".join([*cells, *(offer.preview(choice).text for choice in table.records)])
    assert "→ uncastable" in text or slot == "wielded"
    assert huge_numbers(text) == []
