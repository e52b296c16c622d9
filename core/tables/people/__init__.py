"""Who people are, and which groups they belong to."""
