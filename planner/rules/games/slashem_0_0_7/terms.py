"""Words that several of SLASH'EM's topics share. They stand apart, so that loading one topic does not load another."""

HANG = "With −1 dice the game itself appears to hang. Do not cast this until Int, skill or XL has risen."
TEMPEST, CONTROL, DISCHARGE = "sigil of tempest", "sigil of control", "sigil of discharge"
