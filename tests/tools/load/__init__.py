"""The parts of `bench_taps`: the two bots, the crowd that taps, and a database with a past."""
