"""What the Monsters page says."""
