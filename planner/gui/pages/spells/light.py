"""The light spell beside the wand."""

from planner.catalog.item import BUC
from planner.gui.charts.light_map import LightMap
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.widgets.inputs import Number
from planner.gui.widgets.layouts import Flow, column, field, row
from planner.gui.widgets.picker import Picker, choices_of
from planner.gui.widgets.prose_view import ProseView
from planner.gui.widgets.theme import em
from planner.reports.light import light_prose
from planner.rules.rays import Source


def _wand_buc(panel: Panel) -> Picker:
    picker = Picker("B/U/C of the wand", panel.control_changed, width=6.5)
    picker.show_choices(choices_of(BUC), "uncursed")
    return picker


class Light(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.buc = _wand_buc(self)
        self.charges = Number("Wand's charges", (0, 127), self.control_changed, value=12)
        self.prose = ProseView("Light, spell beside wand", whole=True)
        self.maps = {source: LightMap(source) for source in tuple(Source)}
        controls = Flow(field("The wand is", self.buc), field("with", self.charges, "charges"))
        self.setLayout(column(controls, row(*((picture, 1) for picture in self.maps.values())), self.prose))

    def refresh(self) -> None:
        hero = self.hero
        self.prose.show_prose(light_prose(hero, self.buc.value, self.charges.value()))
        glows = {source: hero.rules.light.glow(hero, source, self.buc.value) for source in self.maps}
        for source, picture in self.maps.items():
            picture.setMinimumHeight(em(12))
            picture.show_glow(glows[source], glows.values())
