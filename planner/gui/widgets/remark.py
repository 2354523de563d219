"""A sentence that takes no room while it has nothing to say."""

from collections.abc import Callable

from planner.gui.widgets.labels import Sentence
from planner.reports.places import Link
from planner.reports.prose import Paragraph
from planner.reports.tones import Tone


class Remark(Sentence):
    def __init__(self, name: str, *, lead: bool = False, on_action: Callable[[Link], None] | None = None) -> None:
        super().__init__(lead=lead, on_action=on_action)
        self.setObjectName(name)  # An accessible name would be read out in place of the text.

    def show_text(self, text: str | Paragraph, tone: Tone = Tone.PLAIN) -> None:
        super().show_text(text, tone)
        if not self.paragraph.text:
            self.hide()
        elif self.isHidden() and self.parent():
            self.show()
