"""Pure changes to one table: what a request, or a deadline that passes, does to it."""
