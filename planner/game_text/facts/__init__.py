"""Screens to one game's facts."""
