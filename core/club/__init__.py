"""What follows from many games: ladders, ratings and a person's own results."""
