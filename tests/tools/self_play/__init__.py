"""The parts of `tests.tools.train_tichu`."""
