"""NetHack 3.6.7: each topic's own class, unchanged."""

from planner.rules.ruleset import Ruleset

RULES = Ruleset(relative="nethack-5.0", changes={})
