"""What the figures for SLASH'EM 0.0.8 rest on, and what they leave out."""

from planner.rules.games.slashem_0_0_7 import accuracy as slashem_0_0_7


class Accuracy(slashem_0_0_7.Accuracy):
    version = "SLASH'EM 0.0.8E0F2, as the public servers run it (commit aae9ef2e)."
