"""Planning a build over its levels."""
