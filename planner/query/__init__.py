"""The query protocol."""
