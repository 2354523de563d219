"""What happens to a plan: actions, validation, the present hero, new heroes and changing game."""
