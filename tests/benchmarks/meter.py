"""Measures a process's CPU time and memory."""

import os
import re
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Cost:
    cpu: float = 0
    wall: float = 0


class Meter:
    """Reads one process's CPU time and memory from /proc."""

    def __init__(self, pid):
        self._folder = Path(f"/proc/{pid}")

    @property
    def cpu(self):
        fields = (self._folder / "stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    @property
    def peak_megabytes(self):
        return int(re.search(r"VmHWM:\s*(\d+)", (self._folder / "status").read_text())[1]) / 1024

    @contextmanager
    def measuring(self, count):
        """The cost of each of `count` things."""
        cost, cpu, wall = Cost(), self.cpu, time.monotonic()
        yield cost
        cost.cpu, cost.wall = (self.cpu - cpu) / count, (time.monotonic() - wall) / count
