"""What spells and missiles do in a fight."""
