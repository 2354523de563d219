"""What the figures for notnotdNetHack rest on, and what they leave out."""

from planner.rules.games.notdnethack import accuracy as notdnethack


class Accuracy(notdnethack.Accuracy):
    version = "notnotdNetHack 2025.5.16 (commit c587408d)."
