"""The amulet, the rings, and the artifacts that work from the pack."""

from collections.abc import Sequence

from planner.character.build import carried_names
from planner.character.checks import ring_slots
from planner.gui.document.document import Document
from planner.gui.sheet.gear import Place, Slots
from planner.gui.widgets.layouts import row
from planner.gui.widgets.tick_list import TickList
from planner.planning.actions.character import SetCarried


class Jewellery(Slots):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.carried = TickList("Artifacts carried", "none", self._carry)
        self._layout.addLayout(row(self.carried, None, margin=0.25))

    def _carry(self, names: list[str]) -> None:
        self.document.apply(SetCarried(tuple(names)))

    def places(self) -> Sequence[Place]:
        hero = self.hero
        places = [("amulet", 0), *(("ring", position) for position in range(ring_slots(hero.race)))]
        if hero.in_slot("face") or hero.rules.gear.eyewear:
            places.append(("face", 0))
        if hero.rules.gear.reads_alternate or hero.build.alternate is not None:
            places.append(("alternate", 0))
        return places

    def refresh(self) -> None:
        super().refresh()
        self.carried.ticked = list(carried_names(self.hero.build))
        self.carried.offer(sorted({*self.hero.rules.gear.carried_artifacts(self.hero.catalog), *self.carried.ticked}))
