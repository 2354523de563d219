"""The banner for a character that the game would not normally allow."""

from planner.gui.document.document import Document
from planner.gui.widgets.notice import Notice
from planner.reports.tones import Tone
from planner.rules.legality import warnings


class Warnings(Notice):
    def __init__(self, document: Document) -> None:
        super().__init__("Warnings", closable=False)
        self._document = document
        document.changed.connect(self.refresh)

    def refresh(self) -> None:
        self.say("   ".join(f"⚠ {text}" for text in warnings(self._document.hero)), Tone.WARN)
