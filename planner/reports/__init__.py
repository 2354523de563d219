"""What the player reads: sentences, tables and charts as plain values."""
