"""What the figures for NetHack 3.4.3 rest on, and what they leave out."""

from planner.rules.accuracy import AccuracyRules


class Accuracy(AccuracyRules):
    version = "NetHack 3.4.3, the DevTeam's release of December 2003 (commit ad815fc0)."
