"""What a piece of text means for the hero, which the window shows as a colour."""

from enum import StrEnum


class Tone(StrEnum):
    PLAIN = ""
    GOOD = "good"
    WARN = "warn"
    BAD = "bad"
    DIM = "dim"
    ACCENT = "accent"  # Chosen, or in use now.
