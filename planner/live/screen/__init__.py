"""A game's output to what it shows: messages, menus and the status lines. Nothing here knows any game's rules."""
