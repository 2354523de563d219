"""What the Path page says."""
