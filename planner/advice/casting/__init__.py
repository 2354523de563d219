"""What a spell costs, and what would make it work better."""
