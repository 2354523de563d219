"""Sleep and light in notdNetHack (zap.c, zapnodir; read.c, litroom)."""

from planner.rules.games.dnethack import wands as dnethack


class Light(dnethack.Light):
    dark_races = ("drow", "drider", "dark fey'ri", "dokkimar")
    notes = (
        "The spell of a drow, drider, dark fey'ri or dokkimar makes darkness instead.",
        *dnethack.Light.notes[1:],
    )
