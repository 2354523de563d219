"""Everything that is read from or written to the outside."""
