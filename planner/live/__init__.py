"""Following a running game by its output. Nothing here imports Qt."""
