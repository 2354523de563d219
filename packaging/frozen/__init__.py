"""What goes into the self-contained build."""
