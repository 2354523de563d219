"""What the Play page says: each known spell as it stands now, and what is worth doing."""
