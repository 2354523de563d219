"""SLASH'EM 0.0.8E0F2 differs from 0.0.7 in nothing that the planner reads."""

from planner.rules.games import slashem_0_0_7

RULES = slashem_0_0_7.RULES.but(
    relative="nethack-3.6",
    accuracy="slashem_0_0_8.accuracy.Accuracy",
)
