"""What the Spells page says: the list of spells, and the card of the chosen one."""
