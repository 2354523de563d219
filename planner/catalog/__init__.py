"""Typed records of each game's tables, loaded on first use."""
