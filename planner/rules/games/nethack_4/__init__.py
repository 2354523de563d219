"""What Fourk and FIQHack have in common, by way of NetHack 4: above all, the wand skill."""
