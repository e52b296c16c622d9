"""A table with all its secrets. No client may import this."""
