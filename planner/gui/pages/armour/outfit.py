"""The best outfits: AC against the worst Fail."""

from collections.abc import Sequence
from typing import NamedTuple

from planner.advice.jobs import Job
from planner.advice.outfits.search import Demands, Outfit, best_outfits, catalogue, obstacles
from planner.catalog.item import Item
from planner.catalog.records import Spell
from planner.gui.charts.chart_view import ChartView
from planner.gui.document.document import Document
from planner.gui.document.runner import Runner
from planner.gui.document.view import Panel
from planner.gui.widgets.cards import Card
from planner.gui.widgets.containers import Split
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.inputs import Number, button, tick
from planner.gui.widgets.labels import lead_line
from planner.gui.widgets.layouts import Flow, boxed, column, field
from planner.gui.widgets.picker import Picker
from planner.gui.widgets.prose_view import ProseView
from planner.gui.widgets.tick_list import TickList
from planner.planning.actions.base import Several
from planner.planning.actions.gear import WearOutfit
from planner.planning.actions.loadouts import DuplicateLoadout
from planner.planning.trimmed import lasting_hero
from planner.reports import outfits
from planner.reports.defence import properties_in_order
from planner.reports.offer import Choice
from planner.reports.tones import Tone
from planner.reports.wording import number
from planner.rules.hero import Hero


class Found(NamedTuple):
    front: list[Outfit]
    obstacles: list[str]


def _search(
    hero: Hero, own: list[Item], spells: Sequence[Spell], demands: Demands, *, whole: bool, harmful: bool
) -> Job[Found]:
    pieces = own + (catalogue(hero, harmful=harmful) if whole else [])
    front = yield from best_outfits(hero, pieces, spells, demands)
    return Found(front, [] if front else (yield from obstacles(hero, pieces, demands)))


class BestOutfit(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.lead = lead_line("Best outfit summary")
        sources = [Choice("my wardrobe", False), Choice("the whole catalogue", True)]
        self.source = Picker(
            "Search in",
            self.control_changed,
            sources,
            width=11,
            tip="The catalogue adds every piece in the game, at +0.",
        )
        self.harmful = tick("Harmful pieces too", self.control_changed, tip="Such as the dunce cap and fumble boots.")
        self.spells = TickList("For spells", "known", self.control_changed)
        self.require = TickList("Require", "nothing", self.control_changed)
        self.locked = TickList("Lock", "no slot", self.control_changed)
        self.min_mc = Number("Least MC", (0, 5), self.control_changed, sample="5")
        self.max_weight = Number("Most weight", (0, 9_999), self.control_changed, sample="999", lowest="any")
        self.max_weight.setSingleStep(10)
        self.table = DataTable("Best outfits", self.control_changed)
        self.table.activated.connect(self._wear)
        self.chart = ChartView("AC against the worst figure")
        self.prose = ProseView("The chosen outfit")
        self._actions = Flow(button("Wear it", self._wear), button("Make it a loadout", self._keep))
        self._found: Runner[Found] = self.runner(self.lead, self.table, self.chart, self.prose)
        controls = Flow(
            field("From", self.source),
            self.harmful,
            self.spells,
            self.require,
            self.locked,
            field("MC at least", self.min_mc),
            field("Weight at most", self.max_weight),
        )
        lower = Split(self.chart, boxed(column((self.prose, 1), self._actions)))
        self.setLayout(column(Card("", self.lead, controls, (Split(self.table, lower, (1, 1), stacked=True), 1))))

    def _wear(self) -> None:
        if (outfit := self.table.selected) and not self.is_busy:
            self.document.apply(WearOutfit(tuple(outfit.worn)))

    def _keep(self) -> None:
        if outfit := self.table.selected:
            steps = (DuplicateLoadout(f"AC {number(outfit.ac)}"), WearOutfit(tuple(outfit.worn)))
            self.document.apply(Several("add a best outfit", steps))

    def _demands(self) -> Demands:
        hero = self.hero
        granted = {name for row in hero.catalog.armour for name in (row.grants, *row.also_grants) if name}
        require = self.require.offer(properties_in_order(frozenset(granted)))
        locked = self.locked.offer(hero.catalog.armour_slots, hero.rules.gear.stuck_slots(hero), "held by a curse")
        return Demands(tuple(require), self.min_mc.value(), self.max_weight.value() or None, frozenset(locked))

    def refresh(self) -> None:
        hero, whole, harmful = self.hero, self.source.value, self.harmful.isChecked()
        self.harmful.setVisible(whole)
        names = self.spells.offer(sorted(hero.catalog.spells, key=lambda name: (name not in self.plan.spells, name)))
        spells = [hero.catalog.spells[name] for name in names or self.plan.spells]
        own, demands = [entry.item for entry in self.plan.wardrobe], self._demands()
        found = self._found.answer(_search, lasting_hero(hero), own, spells, demands, whole=whole, harmful=harmful)
        if not found and self._found.has_answered:
            self._actions.setEnabled(False)
            return
        front, empty = (found.front, "No outfit meets your demands.") if found else ([], "Searching…")
        chosen = self.table.selected if self.table.selected in front else front[-1] if front else None
        self.table.show_table(outfits.front_table(hero, front, empty, has_spells=bool(spells)), chosen)
        worst_now = max((hero.rules.failure.fail_or_cost(hero, spell) for spell in spells), default=0) if front else 0
        self.chart.show_chart(outfits.front_chart(hero, front, chosen, worst_now, empty))
        self.prose.show_prose(outfits.outfit_prose(hero, chosen) if chosen else [])
        self._actions.setEnabled(chosen is not None)
        if found:
            self.lead.show_say(outfits.front_lead(hero, front, found.obstacles, len(spells)))
        else:
            self.lead.say("Searching…", Tone.DIM)
