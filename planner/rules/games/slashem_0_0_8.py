"""SLASH'EM 0.0.8E0F2 differs from 0.0.7 in nothing that the planner reads."""

from dataclasses import replace

from planner.rules.games import slashem_0_0_7

RULES = replace(slashem_0_0_7.RULES, source="SLASH'EM 0.0.8E0F2, as the public servers run it (commit aae9ef2e).")
