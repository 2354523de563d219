"""A followed game as the window needs it: read in slices, told in sentences, warned about, and kept for next time."""
