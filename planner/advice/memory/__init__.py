"""When spells are forgotten, and how to keep them."""
