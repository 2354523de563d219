"""Game, role, race, level and attributes."""

from functools import partial

from planner.character.build import RANGES
from planner.character.scales import ATTRIBUTES, STRENGTH_25, from_scale
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.sheet.override import override_mark
from planner.gui.widgets.inputs import Number, Strength, small_button, tick
from planner.gui.widgets.labels import Words, caption
from planner.gui.widgets.layouts import column, field, gap, grid, row
from planner.gui.widgets.picker import Picker, choices_of
from planner.planning.actions.character import SetIdentity
from planner.planning.actions.growth import SetAttribute, SetLevel
from planner.reports.offer import Choice, game_choices
from planner.reports.places import Side
from planner.reports.tones import Tone

_NAMES = dict(
    zip(ATTRIBUTES, ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"), strict=True)
)


class Identity(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.pickers = {
            name: Picker(name.capitalize(), partial(self._become, name), width=5)
            for name in ("game", "role", "race", "gender", "alignment", "species")
        }
        self.level = Number("Level", RANGES["level"], self._set_level, sample="18/99", tip="Experience level (XL).")
        self.attributes: dict[str, Number] = {}
        self._with_items: dict[str, Words] = {}
        self._marks = {name: override_mark(document, name) for name in ("level", *ATTRIBUTES)}
        self._cells = {
            "level": field(
                caption("XL", self.level), None, self._marks["level"], self.level, Words("", heavy=True, sample="→25")
            )
        }
        for name, full in _NAMES.items():
            kind, most = (Strength, STRENGTH_25) if name == "str" else (Number, 25)
            box = kind(
                full,
                (3, most),
                partial(self._set_attribute, name),
                sample="18/99",
                tip=f"{full} before items change it.",
            )
            self.attributes[name], self._with_items[name] = box, Words(f"{full} with items", heavy=True, sample="→25")
            self._cells[name] = field(
                caption(name.capitalize(), box), None, self._marks[name], box, self._with_items[name]
            )
        figures = grid()
        figures.setHorizontalSpacing(gap(0.6))
        for index, cell in enumerate(self._cells.values()):
            figures.addWidget(cell, *divmod(index, 2))
        self.here = tick(
            "Own XL, attributes and skills",
            self._set_here,
            tip="Changes to these go to this loadout alone, as for “At the Castle”. Gear always does.",
        )
        picker = self.pickers
        about = small_button("?", "About this game, and what the planner leaves out", self._about)
        self._further = field(picker["gender"], picker["alignment"], picker["species"])
        layout = column(
            row((picker["game"], 1), about),
            row((picker["role"], 1), (picker["race"], 1)),
            self._further,
            figures,
            self.here,
        )
        layout.setSpacing(gap(0.15))
        self.setLayout(layout)

    def _about(self) -> None:
        self.document.go_to(Side.THIS_GAME)

    def _become(self, name: str, value: str) -> None:
        self.document.apply(SetIdentity(name, value))

    def _set_here(self, here: bool) -> None:
        self.document.own_figures = here

    def _set_level(self, level: int) -> None:
        self.document.apply(SetLevel(level))

    def _set_attribute(self, name: str, value: int) -> None:
        self.document.apply(SetAttribute(name, from_scale(name, value)))

    def _show_pickers(self) -> None:
        hero, picker = self.hero, self.pickers
        profile = hero.profile
        picker["game"].show_choices(game_choices(), hero.catalog.game)
        picker["role"].show_choices(choices_of(hero.catalog.roles), hero.role)
        picker["race"].show_choices(choices_of(dict.fromkeys((*profile.role.races, hero.race))), hero.race)
        further = hero.rules.gear.further_choices(hero)
        now = {"gender": profile.gender, "alignment": profile.alignment, "species": hero.build.species}
        for name, value in now.items():
            picker[name].setVisible(name in further)
            unset = [Choice(f"{name}…", None)] if value is None else []
            picker[name].show_choices(unset + choices_of(further.get(name, ())), value)
        self._further.setVisible(bool(further))

    def refresh(self) -> None:
        hero, loadout, rules = self.hero, self.plan.loadout, self.hero.rules.attributes
        self._show_pickers()
        self.level.show_value(hero.level)
        self._marks["level"].setVisible(loadout.level is not None)
        shown = rules.shown(hero)
        for name, box in self.attributes.items():
            if isinstance(box, Strength):
                box.exceptional = rules.exceptional_strength
            base, now = rules.base(hero, name), hero.attribute(name)
            box.show_value(base)
            worn = from_scale(name, now)
            text = "" if now == base else f"→{worn}" if isinstance(worn, int) else worn.removeprefix("18")
            self._with_items[name].say(
                text, Tone.GOOD if now > base else Tone.BAD, f"Now {worn}. The ? beside AC shows why."
            )
            self._cells[name].setVisible(name in shown)
            self._marks[name].setVisible(name in loadout.attributes)
        self.here.setVisible(len(self.plan.loadouts) > 1)
        self.here.setChecked(self.document.own_figures)
