"""One thing worth doing, and how pressing it is."""

from enum import IntEnum, auto
from typing import NamedTuple

from planner.catalog.records import Spell
from planner.reports.places import Place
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
    suggestion: Suggestion  # Its action is an `Action`, a `Place` or a `SpellAt`.


class SpellAt(NamedTuple):
    """Opens a page with one spell chosen."""

    place: Place
    spell: Spell
