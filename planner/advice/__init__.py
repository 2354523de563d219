"""Questions that call the rules many times."""
