"""What follows from many games: ladders, ratings, seasons and a person's own results."""
