"""Parts that know nothing of plans."""
