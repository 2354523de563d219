"""Loadouts side by side."""

from msgspec.structs import replace
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout

from planner.advice.jobs import Job
from planner.catalog.records import Spell
from planner.character.plan import Plan
from planner.gui.charts.chart_view import ChartView
from planner.gui.document.document import Document
from planner.gui.document.runner import Runner
from planner.gui.document.view import Panel
from planner.gui.pages.armour.wanted import spells_to_count, wanted_tick
from planner.gui.widgets.cards import WIDE_FROM, Card
from planner.gui.widgets.disclosure import Disclosure
from planner.gui.widgets.inputs import button, tick
from planner.gui.widgets.layouts import Flow, boxed, column, field, is_roomy
from planner.gui.widgets.picker import Picker
from planner.gui.widgets.pinned_table import PinnedTable
from planner.gui.widgets.remark import Remark
from planner.gui.widgets.theme import em
from planner.planning.actions.loadouts import DuplicateLoadout
from planner.planning.actions.target import SetTarget
from planner.planning.present import hero_in, known_spells
from planner.planning.trimmed import lasting_loadouts
from planner.reports.armour.compare import Comparison, Line, LineKind
from planner.reports.armour.exposure import monster_offer
from planner.reports.chart import Series
from planner.reports.failure import level_chart
from planner.reports.offer import Choice
from planner.reports.tones import Tone
from planner.reports.wording import capitalised


def _first_lines(plan: Plan, indexes: list[int], spells: tuple[Spell, ...]) -> Job[tuple[Spell, list[Series]]]:
    """Of the first spell whose chart varies, or else of the last."""
    hero = hero_in(plan)
    comparison = Comparison(plan, hero, 0)
    for spell in spells:
        lines = []
        for index in indexes:
            lines.append(comparison.line_for(index, spell))
            yield
        if level_chart(hero, spell, lines).varies:
            break
    return spell, lines


class _ByLevel(Panel):
    """The chosen spell in each loadout, from XL 1 to 30."""

    follows_spell = True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.all_loadouts = tick("Chart all loadouts", self.control_changed, checked=True)
        self.chart = ChartView("Loadouts by level")
        self.caption = Remark("The spell that is charted")
        self._lines: Runner[tuple[Spell, list[Series]]] = self.runner(self.chart)
        self.setLayout(column(self.all_loadouts, self.caption, self.chart))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.chart.setMinimumHeight(em(30 if is_roomy(self.window()) else 14))

    def refresh(self) -> None:
        plan, hero, spell = self.plan, self.hero, self.document.spell
        self.all_loadouts.setVisible(len(plan.loadouts) > 1)
        charted = Comparison(plan, hero, 0).charted() if self.all_loadouts.isChecked() else [plan.active]
        loadouts = lasting_loadouts(plan)
        if not any(loadout.from_level for loadout in plan.loadouts) and not plan.looking_at:
            loadouts = replace(loadouts, character=replace(loadouts.character, level=1))  # The lines span every level.
        hardest_first = sorted(known_spells(hero), key=lambda each: -each.level)
        if answer := self._lines.answer(_first_lines, loadouts, charted, (spell, *hardest_first)):
            drawn, lines = answer
            chart = level_chart(hero, drawn, lines)
            self.chart.show_chart(chart)
            self.chart.setVisible(chart.varies)
            instead = f", so here is {drawn.name}" if chart.varies else ""
            flat = f"{capitalised(spell.name)} is the same at every level{instead}."
            self.caption.show_text(capitalised(spell.name) if chart.varies and drawn == spell else flat, Tone.DIM)
        elif not self._lines.has_answered:
            self.chart.show_working()


class Compare(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._active: int | None = None
        self._last: Comparison | None = None
        self.lead = Remark("Comparison summary", lead=True)
        self.doubt = Remark("Unidentified pieces")
        self.baseline = Picker("Baseline", self.control_changed, width=8, tip="Changes are counted from this loadout.")
        self.against = Picker(
            "Against",
            self._choose_monster,
            offer=lambda: monster_offer(self.hero),
            width=9,
            tip="The monster whose blows each loadout is measured by.",
        )
        self.not_counted = Remark("Not counted")
        self.wanted = wanted_tick(self.control_changed)
        self.table = PinnedTable("Loadouts side by side", self._select)
        self.by_level = Disclosure("By level", lambda: _ByLevel(document))
        self._baseline_field = field("Baseline", self.baseline)
        self.tools = Flow(
            self.wanted, field("Against", self.against), self._baseline_field, button("Add a loadout", self._add)
        )
        self._views = column((self.table, 3), boxed(column(self.by_level, None)))
        self._pause = self.pause(self.lead, self.doubt, self.not_counted)
        self.setLayout(column(Card("", self.lead, self.doubt, self.not_counted, (self._views, 1))))

    def _choose_monster(self, name: str) -> None:
        self.document.apply(SetTarget(name))

    def _add(self) -> None:
        self.document.apply(DuplicateLoadout())

    def _select(self, line: Line) -> None:
        if line.kind is LineKind.SPELL:
            self.document.choose_spell(self.hero.catalog.spells[line.name])

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_wide = self.width() >= em(WIDE_FROM)
        self._views.setDirection(QBoxLayout.Direction.LeftToRight if is_wide else QBoxLayout.Direction.TopToBottom)
        self._views.setStretch(1, 2 if is_wide else 0)
        self.by_level.open_if_roomy(self)
        self.table.set_roomy(is_wide and is_roomy(self))

    def reset_controls(self) -> None:
        self.baseline.setCurrentIndex(0)
        self.wanted.setChecked(False)

    def refresh(self) -> None:
        plan, hero = self.plan, self.hero
        baseline = self.baseline.offer_choices([Choice(each.name, index) for index, each in enumerate(plan.loadouts)])
        self._baseline_field.setVisible(len(plan.loadouts) > 1)
        comparison = Comparison(plan, hero, baseline, spells_to_count(plan, hero, self.wanted))
        if self._last:
            comparison.reuse(self._last)
        self._last = comparison
        if not self.must_wait(self._pause):
            self.lead.show_text(comparison.summary())
            self.doubt.show_text(comparison.doubt(), Tone.WARN)
            self.not_counted.show_text(comparison.not_counted(), Tone.WARN)
        self.against.show_only(Choice(comparison.target.monster.name, comparison.target.monster.name))
        self.table.show_table(comparison.table())
        self.by_level.set_title(f"{hero.rules.failure.column_title} by level")
        if plan.active != self._active:
            self._active = plan.active
            self.table.reveal_column(1 + plan.active)
