"""Where a running game's output comes from. A window polls a source on a timer, and saves its position."""
