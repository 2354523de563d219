"""Reading a character from the game's own screens and dumplogs. docs/import.md describes the steps."""

from planner.game_text.importing import import_as_json, import_screens, import_text, screens_in
from planner.game_text.result import Check, Import, Interpretation
from planner.game_text.screens.seen import Screens

__all__ = [
    "Check",
    "Import",
    "Interpretation",
    "Screens",
    "import_as_json",
    "import_screens",
    "import_text",
    "screens_in",
]
