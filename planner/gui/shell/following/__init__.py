"""Following a game in the window. None of it is imported until a game is followed."""
