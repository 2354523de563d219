"""One thing worth doing, and how pressing it is."""

from enum import IntEnum, auto
from typing import NamedTuple

from planner.reports.prose import Suggestion


class Urgency(IntEnum):
    """The most pressing comes first."""

    DANGER = auto()
    SOON = auto()
    GAIN = auto()
    TRADE = auto()  # A gain that costs something else.
    LATER = auto()


class Tip(NamedTuple):
    urgency: Urgency
    suggestion: Suggestion
