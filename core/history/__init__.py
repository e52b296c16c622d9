"""A stored game: its replay, its review, importing it, and finding it for a page."""
