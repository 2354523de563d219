"""The open plan, and the base of every view of it."""
