"""`play`: running a game in the player's terminal while recording its output.

The game must never suffer, so this imports little, and no trouble with the recording or the window stops it.
"""
