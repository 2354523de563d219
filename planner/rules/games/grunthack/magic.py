"""Fail and casting in GruntHack (spell.c, spelleffects)."""

from planner.rules.games.nethack_3_4 import magic as nethack_3_4


class Casting(nethack_3_4.Casting):
    notes = ("Monsters with a mage's attack cast your spells, sleep among them, with no Pw and no Fail.",)
