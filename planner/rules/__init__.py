"""The games' rules. Each topic class is NetHack 3.6's rule, in steps that a game can replace."""
