"""Every change to a plan, as a frozen value. `base` says what an action is; each other module holds one kind."""
