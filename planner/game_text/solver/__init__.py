"""Facts to the heroes that fit them."""
