"""The search for the best outfits."""
