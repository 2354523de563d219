"""The choice of loadout, and the AC, MC, weight and properties that it gives."""

from planner.character.build import Burden
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.sheet.vitals import AMULET
from planner.gui.widgets.figures import Chips, Figure
from planner.gui.widgets.inputs import small_button, tick
from planner.gui.widgets.labels import Heading, tooltip
from planner.gui.widgets.layouts import column, keep_room_for, row
from planner.gui.widgets.picker import Picker
from planner.gui.widgets.remark import Remark
from planner.gui.widgets.theme import em
from planner.planning.actions.loadouts import AddLoadout, DeleteLoadout, DuplicateLoadout, RenameLoadout
from planner.planning.present import ac_was_shown
from planner.reports.defence import DR_TIP, properties_in_order
from planner.reports.doubts import ON_THE_SHEET, not_exact_in_brief, not_exact_sentence
from planner.reports.offer import Choice
from planner.reports.spans import Span
from planner.reports.tones import Tone
from planner.reports.wording import counted, number, span


class LoadoutBar(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.picker = Picker("Loadout", document.activate, tip="A set of gear. F2 renames it.")
        self.picker.setProperty("strong", True)
        self.own_figures = tick(
            "Its own XL and skills",
            self._set_own_figures,
            tip="While this is ticked, changes to XL, attributes and skills go to this loadout alone. "
            "Use it to plan a later stage, such as the Castle.",
        )
        self.own_figures.setProperty("dim", True)
        keep_room_for(self.own_figures)
        add = small_button("+", "Add a loadout like this one", self.duplicate)
        add.setProperty("square", True)
        layout = column(row(Heading("Loadout"), None, self.own_figures), row((self.picker, 1), add), spacing=0.05)
        layout.setContentsMargins(em(0.25), 0, em(0.25), 0)
        self.setLayout(layout)

    def _set_own_figures(self, is_own: bool) -> None:
        self.document.own_figures = is_own

    def duplicate(self) -> None:
        self.document.apply(DuplicateLoadout())

    def add_empty(self) -> None:
        self.document.apply(AddLoadout())

    def rename(self) -> None:
        from planner.gui.widgets.prompts import ask_text

        if (name := ask_text(self.window(), "Rename loadout", "Name:", self.plan.loadout.name)) is not None:
            self.document.apply(RenameLoadout(name))

    def delete(self) -> None:
        self.document.apply(DeleteLoadout())

    def step(self, by: int) -> None:
        self.document.activate((self.plan.active + by) % len(self.plan.loadouts))

    def refresh(self) -> None:
        choices = [Choice(each.name, index) for index, each in enumerate(self.plan.loadouts)]
        self.picker.show_choices(choices, self.plan.active)
        self.own_figures.setVisible(len(choices) > 1)
        self.own_figures.setChecked(self.document.own_figures)


class Defence(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.ac = Figure("AC", inline=True, tip="Armour class. Lower is better.")
        self.dr = Figure("DR", inline=True, tip=DR_TIP)
        self.mc = Figure(
            "MC", inline=True, tip="Magic cancellation, which stops some special attacks. Higher is better."
        )
        self.weight = Figure("Weight", inline=True, tip="The weight of the armour that you wear.")
        self.properties = Chips()
        self.properties.setAccessibleName("Properties")
        self.not_exact = Remark("Not exact")
        why = small_button("?", "How AC, MC and attributes are worked out", self.explain, inline=True)
        layout = column(
            row((self.ac, 1), (self.dr, 1), (self.mc, 1), self.weight, why, spacing=0.25),
            self.not_exact,
            self.properties,
            spacing=0.25,
        )
        layout.setContentsMargins(em(0.25), em(0.15), 0, 0)
        self.setLayout(layout)

    def explain(self) -> None:
        from planner.gui.dialogs.reference import show_defence

        show_defence(self, self.document)

    def refresh(self) -> None:
        hero = self.hero
        ac, mc = (hero.ac, hero.ac), (hero.mc, hero.mc)
        dr = (reduction := hero.rules.reduction.shown(hero), reduction)
        if any(piece.guessed for piece in hero.worn):
            from planner.advice.unidentified import Ranges

            ranges = Ranges(hero)
            ac, mc = ac if ac_was_shown(self.plan, hero) else ranges.ac, ranges.mc
            dr = ranges.dr
        self.ac.show_figure(span(*ac))
        self.dr.setVisible(hero.rules.reduction.exists)
        self.dr.show_figure(span(*dr))
        self.mc.show_figure(span(*mc))
        self.weight.show_figure(number(hero.weight))
        self.not_exact.show_text(not_exact_in_brief(hero, ON_THE_SHEET), Tone.WARN)
        why = not_exact_sentence(hero, ON_THE_SHEET)
        self.not_exact.setToolTip(tooltip(why))
        self.not_exact.setAccessibleDescription(why)
        chips = [Span(name, Tone.GOOD) for name in properties_in_order(hero.item_properties)]
        own = sorted(hero.intrinsics - hero.item_properties)
        chips += [Span(name, Tone.GOOD) for name in ([counted(len(own), "intrinsic")] if own[1:] else own)]
        chips += [Span(name, Tone.ACCENT) for name in hero.build.spirits]
        # A condition changes the figures, so it must not go unseen while its tick box is folded away.
        chips += [Span(name, Tone.WARN) for name in hero.build.conditions if name != AMULET]
        if hero.burden_reaches(Burden.BURDENED):
            chips.append(Span(hero.build.burden.capitalize(), Tone.WARN))
        if hero.build.spell_protection:
            chips.append(Span(f"protection spell +{hero.build.spell_protection}", Tone.ACCENT))
        self.properties.show_chips(chips or [Span("no properties from items", Tone.DIM)])
