"""Changes that several games made alike, though they are not each other's nearest relatives."""
