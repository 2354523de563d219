"""The banner that says that the planner shows a later level, and leads back."""

from collections.abc import Callable

from planner.gui.document.document import Document
from planner.gui.widgets.notice import Notice
from planner.reports.tones import Tone


class LookingAhead(Notice):
    def __init__(self, document: Document) -> None:
        super().__init__("Looking ahead", closable=False)
        self._document = document
        self._said = ""
        document.changed.connect(self.refresh)
        self.refresh()

    def _add_stage(self) -> None:
        from planner.planning.actions.path import AddStage

        self._document.apply(AddStage(self._document.hero.level))

    def refresh(self) -> None:
        plan = self._document.plan
        level, text = plan.planned_level(plan.loadout), ""
        actions: dict[str, Callable[[], object]] = {}
        if level:
            text = f"This is your hero as planned for XL {level}, rested, with likely HP and Pw."
            if plan.loadout.from_level != level:
                actions["Begin a stage here"] = self._add_stage
            actions[f"Back to XL {plan.character.level}"] = self._document.look_at_present
        if (said := " ".join([text, *actions])) != self._said:
            self._said = said
            self.say(text, Tone.ACCENT, actions)
