"""What the player enters, as frozen values that are checked against a catalog."""
