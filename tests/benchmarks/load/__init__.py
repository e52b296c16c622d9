"""The parts of `tests.benchmarks.taps`: the two bots, the crowd that taps, and a database with a past."""
