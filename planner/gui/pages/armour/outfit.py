"""The best outfits: AC against the worst Fail."""

from functools import partial

from PySide6.QtGui import QResizeEvent

from planner.advice.combat.opponents import target_in
from planner.advice.outfits.request import Found, Request, find_outfits
from planner.gui.charts.chart_view import ChartView
from planner.gui.document.document import Document
from planner.gui.document.runner import Runner
from planner.gui.document.view import Panel
from planner.gui.pages.armour.outfit_terms import OutfitTerms
from planner.gui.pages.armour.wanted import spells_to_count, wanted_tick
from planner.gui.widgets.cards import Card, CardLayout, across, down
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.disclosure import Disclosure
from planner.gui.widgets.figures import Chips
from planner.gui.widgets.inputs import Search, button
from planner.gui.widgets.labels import Heading, Sentence
from planner.gui.widgets.layouts import Flow, boxed, column
from planner.gui.widgets.remark import Remark
from planner.gui.widgets.theme import em
from planner.planning.actions.base import Action, Several
from planner.planning.actions.gear import WearOutfit
from planner.planning.actions.loadouts import DuplicateLoadout
from planner.planning.actions.path import SetStageLevel
from planner.planning.trimmed import lasting_loadouts
from planner.reports.armour import outfits
from planner.reports.places import Link, SpellsToCount
from planner.reports.prose import Paragraph
from planner.reports.tones import Tone

_CHECKLIST_NOTE = "Your intrinsics and what you wield and carry count too."


class BestOutfit(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._ticks: dict[str, bool] = {}  # The player's own word on whether a spell counts.
        self._shown: Found | None = None
        self._target = self.plan.target
        self.terms = OutfitTerms(self.control_changed)
        self.wanted = wanted_tick(self.control_changed)
        self.tools = Flow(self.wanted, self.terms.jewellery, button("Plan an ascension kit", self._ask_for_a_kit))

        self.lead = Remark("Best outfit summary", lead=True)
        self.left_out = Remark("Spells left out", on_action=self._insist)
        self.table = DataTable("Best outfits", self._show_chosen, snug=True, on_press=lambda _: self._wear())
        self.chart = ChartView("AC against the worst spell")
        self.chart.setMinimumHeight(em(14))
        self._chart_fold = Disclosure("As a chart", lambda: self.chart)
        front = Card("", self.lead, self.left_out, (self.table, 1), self._chart_fold)
        front.body.addStretch(0)  # For what is left once the table shows every outfit.
        self._chart_fold.toggle.toggled.connect(partial(front.body.setStretchFactor, self._chart_fold))

        self.summary = Remark("The chosen outfit")
        self.swaps = DataTable("What changes", sortable=False, whole=True)
        self.warning = Remark("Outfit warning")
        self._stage_button = button("Make it a stage", self._make_stage, primary=True)
        self._wear_button = button("Wear it", self._wear)
        self._buttons = Flow(self._stage_button, self._wear_button, button("Make it a loadout", self._keep))
        self.checklist = Chips()
        checklist = boxed(column(Heading("Checklist"), self.checklist, Sentence(Paragraph(_CHECKLIST_NOTE, Tone.DIM))))
        checklist.setAccessibleName("Checklist")
        parts = (self.summary, self.warning, self._buttons, self.swaps, checklist)
        self._chosen = Card("The selected outfit", *parts, None, scrolls=True)

        self.spells = DataTable("Spells to count", on_tick=self._tick, snug=True)
        self.search = Search("Search all spells", self._show_chosen, self.spells)
        spells = Card("", self.search, (self.spells, 1))

        terms, chosen = Card("", self.terms), self._chosen
        cards = CardLayout(
            down((terms, 0), across((down((front, 4), (spells, 3)), 6), (chosen, 5))),
            wide=down((terms, 0), across((front, 5), (chosen, 4), (spells, 3))),
            narrow=down(terms, front, chosen, spells),
        )
        self.setLayout(column(cards))
        self._found: Runner[Found] = self.runner(self.lead, self.table, self.summary, self.swaps, self.spells)

    def _ask_for_a_kit(self) -> None:
        self.terms.ask_for_a_kit(self.hero)
        self.wanted.setChecked(True)
        self.invalidate()

    def _tick(self, name: str, counts: bool) -> None:
        self._ticks[name] = counts
        self.invalidate()

    def _insist(self, link: Link) -> None:
        if isinstance(link, SpellsToCount):
            self._ticks |= dict.fromkeys(link.names, True)
            self.invalidate()

    def _dress(self, label: str, *first: Action) -> None:
        if (outfit := self.table.selected) and not self.is_busy:
            self.document.apply(Several(label, (*first, WearOutfit(tuple(outfit.worn)))))

    def _wear(self) -> None:
        self._dress("wear an outfit")

    def _keep(self) -> None:
        if outfit := self.table.selected:
            self._dress("add a best outfit", DuplicateLoadout(outfits.defence_of(self.hero, outfit)))

    def _make_stage(self) -> None:
        if self._shown:
            name = "Ascension kit" if self._shown.request.demands.jewellery else "Best outfit"
            self._dress("add a stage", DuplicateLoadout(name), SetStageLevel(self._shown.hero.level))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._chart_fold.open_if_roomy(self)

    def reset_controls(self) -> None:
        self._ticks, self._shown = {}, None
        self.wanted.setChecked(False)
        self.terms.reset()

    def _request(self) -> Request:
        plan, hero, ticks = self.plan, self.hero, self._ticks
        usual = tuple(name for name in spells_to_count(plan, hero, self.wanted) if ticks.get(name, True))
        insisted = tuple(name for name, counts in ticks.items() if counts and name in hero.catalog.spells)
        catalogue = self.terms.catalogue(hero)
        demands = self.terms.demands(plan, hero, is_for_later=bool(catalogue and catalogue.level))
        return Request(usual, insisted, demands, catalogue)

    def refresh(self) -> None:
        found = self._found.answer(find_outfits, lasting_loadouts(self.plan), self._request())
        if found and found is not self._shown:
            self._show(found)
        elif found and self.plan.target != self._target:
            self._show_chosen()
        elif not self._found.has_answered:
            self.lead.show_text("Searching…", Tone.DIM)
            for widget in (self._chosen, self._chart_fold):
                widget.hide()

    def _show(self, found: Found) -> None:
        self._shown, front = found, found.front
        chosen = self.table.selected if self.table.selected in front else found.safest_first[0] if front else None
        self.lead.show_text(outfits.front_lead(found))
        self.left_out.show_text(outfits.left_out_note(found))
        self.table.show_table(outfits.front_table(found), chosen)
        self.table.setMaximumHeight(self.table.natural_size(max(len(front), 3) + 1).height())
        self._chart_fold.setVisible(len(front) > 1)
        self._show_chosen()

    def _show_chosen(self, _outfit: object = None) -> None:
        found, outfit, self._target = self._shown, self.table.selected, self.plan.target
        if found is None:
            return
        every, typed = found.hero.catalog.spells, self.search.text()
        own = [name for name in (*found.counted, *found.hopeless, *self.plan.spells, *self._ticks) if name in every]
        names = sorted(every if typed.strip() else set(own), key=lambda name: (every[name].level, name))
        self.spells.show_table(outfits.spells_table(found, outfit, names, self.plan.spells).matching(typed))
        self._chosen.setVisible(outfit is not None)
        if outfit is None:
            return
        chosen = outfits.ChosenOutfit(found, outfit, target_in(self.plan, self.hero))
        self.chart.show_chart(outfits.front_chart(found, outfit))
        self.summary.show_text(chosen.summary())
        self.warning.show_text(chosen.warning(), Tone.WARN)
        self.swaps.show_table(swaps := chosen.swaps_table())
        self.swaps.setVisible(bool(swaps.records))
        self._wear_button.setEnabled(bool(swaps.records))
        self.checklist.show_chips(chosen.checklist())
        is_the_stage = not swaps.records and self.plan.loadout.from_level == found.hero.level
        self._stage_button.setVisible(found.request.catalogue is not None and not is_the_stage)
        self._stage_button.setText(f"Make it a stage from XL {found.hero.level}")
