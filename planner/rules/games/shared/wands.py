"""Sleep and light in several unrelated games."""

PARTIAL_RESISTANCE = "Partial sleep resistance shortens your own sleep in proportion."
