"""An evening: one sign-up, and ordinary tables that are made afresh for each game."""
