"""Long runs that measure speed, cost and reliability. docs/figures.md gives their results."""
