"""A short run of what `tests.benchmarks.damaged_files` does at length."""

import tracemalloc
from collections import Counter
from random import Random

import pytest

from core.records import read_entries
from tests.core.records.damage import damaged, outcomes, samples


@pytest.mark.parametrize("layout", ["log", "lines", "array", "indented"])
def test_a_damaged_file_is_read_or_refused_with_a_reason(layout):
    rng, found = Random(0), Counter()
    for _ in range(40):
        these = Counter(outcomes(damaged(samples()[layout], rng, most_copies=5)))
        assert these
        found += these
    assert found["read"] and found["refused"]


@pytest.mark.parametrize("junk", ["x\n", "Gr.Tichukarten\n", "(0)Ann passt.\n", "S2 "])
def test_junk_in_a_log_is_not_kept(junk):
    def peak(copies):
        data = f"Gr.Tichukarten\n{junk * copies}".encode()
        tracemalloc.start()
        try:
            list(read_entries(data))
            return tracemalloc.get_traced_memory()[1] - 2 * len(data)
        finally:
            tracemalloc.stop()

    assert peak(1100) + 20_000 > peak(2200)
