"""Text to screens, in the words of the text itself."""
