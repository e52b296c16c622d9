"""What any client may know of a table: its view, its seats and its settings."""
