"""The subcommands. None of them imports Qt.

Each has a module with `add_arguments(parser)`, and `run(arguments)`, which returns the exit status. Only the module of
the command that is run is imported. The window's start reads this file too, so it imports nothing.
"""

# Each command's module, and its line in --help.
COMMANDS = {
    "query": ("query", "answer JSON questions, one a line, from standard input"),
    "import": ("importing", "print the build that game text shows, as JSON"),
    "table": ("table", "print the spell table"),
    "play": ("play", "run a game in this terminal, and open the window to follow it"),
    "replay": ("replay", "print the hero that a recorded game shows, as JSON"),
}
