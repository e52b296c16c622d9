"""Keeping tables: those in memory, their rows, and the clock of their deadlines."""
