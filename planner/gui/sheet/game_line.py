"""Whether the card matches the game, and what the game has not shown yet."""

from functools import cached_property

from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.widgets.layouts import column
from planner.gui.widgets.remark import Remark
from planner.gui.widgets.theme import em
from planner.reports.prose import Paragraph, phrase
from planner.reports.spans import Span
from planner.reports.tones import Tone


class GameLine(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._layout = column(spacing=0)
        self._layout.setContentsMargins(em(0.25), 0, 0, 0)
        self.setLayout(self._layout)

    @cached_property
    def _remarks(self) -> tuple[Remark, Remark]:
        match, unseen = Remark("Match with the game", on_action=self.act), Remark("Not seen yet")
        unseen.setToolTip("Press that key in the game, copy the screen and paste it here.")
        self._layout.addWidget(match)
        self._layout.addWidget(unseen)
        return match, unseen

    def refresh(self) -> None:
        if self.plan.shown or not self._layout.isEmpty():
            match, unseen = self._lines() if self.plan.shown else (Paragraph(""), "")
            self._remarks[0].show_text(match)
            self._remarks[1].show_text(unseen, Tone.DIM)

    def _lines(self) -> tuple[Paragraph, str]:
        from planner.game_text import describing
        from planner.game_text.actions import UseWhatWasShown
        from planner.game_text.agreement import agreement, gear_is_a_guess

        standing = agreement(self.plan)
        assert standing
        when, unseen = describing.on_turn(standing), describing.not_seen(standing)
        if standing.loadout != self.plan.active:
            return Paragraph("A what-if: the game's gear is in another loadout", Tone.DIM), unseen
        if standing.is_from_edits:
            back = Span("Go back", action=UseWhatWasShown())
            return phrase("Changed since you saw the game. ", back, tone=Tone.DIM), unseen
        if standing.differences:
            return Paragraph(f"⚠ Differs from the game{when}", Tone.WARN), unseen
        if gear_is_a_guess(self.plan):
            return Paragraph("⚠ The gear below is only a guess", Tone.WARN), unseen
        if standing.checks:
            return Paragraph(f"✓ Matches the game{when}", Tone.GOOD), unseen
        return Paragraph(f"From the game{when}, not checked yet", Tone.DIM), unseen
