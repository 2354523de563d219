"""The banner for a figure that the game has shown and the plan does not give. It stays until that is settled."""

from functools import partial

from planner.gui.document.document import Document
from planner.gui.widgets.notice import Notice
from planner.reports.tones import Tone


class Disagreement(Notice):
    def __init__(self, document: Document) -> None:
        super().__init__("Difference from the game", closable=False, buttons_below=True)
        self._document = document
        self._shown_for: object = None
        document.changed.connect(self.refresh)

    def refresh(self) -> None:
        plan = self._document.plan
        if not plan.shown:
            self._clear()
            return
        from planner.game_text import actions, describing
        from planner.game_text.agreement import agreement, likeliest_causes

        standing = agreement(plan)
        if not standing or not standing.differences or standing.is_from_edits:
            self._clear()
            return
        # A followed game changes the plan on every turn, and the buttons must hold still under the pointer.
        subject = (standing.differences, plan.wardrobe, plan.loadouts, plan.character.skills)
        if subject == self._shown_for:
            return
        self._shown_for = subject
        causes = likeliest_causes(plan)
        choices = {cause.words: cause.action for cause in causes} | {"Ignore it": actions.IgnoreDifferences()}
        verb = "have the game show" if self._document.feed.report.is_on else "paste"
        advice = f"Is it one of these? If not, {verb}" if causes else verb.capitalize()
        self.say(
            f"{describing.differences(standing)} {advice} your inventory (i) and skills (#enhance) as they are now.",
            Tone.WARN,
            {words: partial(self._document.apply, action) for words, action in choices.items()},
        )

    def _clear(self) -> None:
        self._shown_for = None
        self.say("")
