"""Making a loadout a stage of the path, and giving it its own max Pw and HP."""

from functools import partial

from planner.character.build import MAX_LEVEL, MAX_POINTS
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.widgets.inputs import Number, button
from planner.gui.widgets.labels import Sentence
from planner.gui.widgets.layouts import Flow, column, field
from planner.gui.widgets.picker import Picker
from planner.planning.actions.base import Scope
from planner.planning.actions.path import AddStage, SetStageLevel, SetStageMaximum
from planner.reports.offer import Choice
from planner.reports.path.levels import MAXIMUM_NAMES
from planner.reports.tones import Tone
from planner.rules.growth import Maximum

_ABOUT = (
    "A stage is a loadout that begins at a later level. Open it on the sheet to give it gear and attributes of its own."
)
_LEVELS_TO_NEXT_STAGE = 6


class Stages(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._place: int | None = None
        self.loadout = Picker("Stage", self._choose, width=9)
        self.level = Number("Begins at XL", (0, MAX_LEVEL), self._set_level, sample="no level", lowest="no level")
        self.maxima = {
            maximum: Number(
                f"The stage's max {name.removeprefix('Max ')}",
                (0, MAX_POINTS),
                partial(self._set_maximum, maximum),
                sample="likely",
                lowest="likely",
                tip="Leave it at “likely” for the average that your levels will bring.",
            )
            for maximum, name in MAXIMUM_NAMES.items()
        }
        self._own_figures = [field(MAXIMUM_NAMES[maximum], box) for maximum, box in self.maxima.items()]
        about = Sentence()
        about.show_text(_ABOUT, Tone.DIM)
        add = button("Add a stage", self._add)
        self.setLayout(column(about, Flow(self.loadout, field("begins at XL", self.level), *self._own_figures, add)))

    def reset_controls(self) -> None:
        self._place = None

    def _choose(self, place: int) -> None:
        self._place = place
        self.control_changed()

    def _set_level(self, level: int) -> None:
        self._place = self.loadout.value
        self.document.apply(SetStageLevel(level or None, scope=Scope(self._place)))

    def _set_maximum(self, maximum: Maximum, value: int) -> None:
        self.document.apply(SetStageMaximum(maximum, value or None, scope=Scope(self.loadout.value)))

    def _add(self) -> None:
        last = max(self.plan.character.level, *(loadout.from_level or 0 for loadout in self.plan.loadouts))
        self._place = None
        self.document.apply(AddStage(self.plan.looking_at or min(last + _LEVELS_TO_NEXT_STAGE, MAX_LEVEL)))

    def refresh(self) -> None:
        plan = self.plan
        place = self._place
        if place is None or place >= len(plan.loadouts):
            stages = [index for index, each in enumerate(plan.loadouts) if plan.is_later_stage(each)]
            place = plan.active if plan.active in stages else next(iter(stages), len(plan.loadouts) - 1)
        loadout = plan.loadouts[place]
        self.loadout.show_choices([Choice(each.name, index) for index, each in enumerate(plan.loadouts)], place)
        self.level.show_value(loadout.from_level or 0)
        self.maxima[Maximum.PW].show_value(loadout.max_pw or 0)
        self.maxima[Maximum.HP].show_value(loadout.max_hp or 0)
        for widget in self._own_figures:
            widget.setVisible(plan.is_later_stage(loadout))
