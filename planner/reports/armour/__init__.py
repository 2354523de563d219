"""What the Armour page shows."""
