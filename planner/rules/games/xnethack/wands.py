"""Sleep and light in xNetHack (zap.c, dozap and zappable)."""

from planner.rules.games.nethack_5_0 import wands as nethack_5_0


class Sleep(nethack_5_0.Sleep):
    notes = (*nethack_5_0.Sleep.notes, "A cursed wand hits you instead 1 time in 10. These odds leave that out.")


class Light(nethack_5_0.Light):
    rogue_level = None
    notes = ("An empty wand gives a last zap 1 try in 7 if blessed, 1 in 23 if uncursed and 1 in 121 if cursed.",)
