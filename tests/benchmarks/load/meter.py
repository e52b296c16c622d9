"""Runs a bot as a process of its own, and measures its CPU time and memory."""

import asyncio
import os
import re
import sys
import time
from contextlib import asynccontextmanager, contextmanager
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


@asynccontextmanager
async def metered(module, file, settings, folder):
    """Run one of this package's bots."""
    environment = {k: v for k, v in os.environ.items() if not k.startswith("HANPAN_")}
    environment |= {f"HANPAN_{name.upper()}": str(value) for name, value in settings.items()}
    environment |= {"XDG_DATA_HOME": str(folder), "NO_PROXY": "127.0.0.1"}
    command = sys.executable, Path(__file__).with_name(f"{module}.py"), file
    process = await asyncio.create_subprocess_exec(
        *command, cwd=folder, env=environment, stdout=asyncio.subprocess.PIPE
    )
    try:
        assert await process.stdout.readline()
        yield Meter(process.pid)
    finally:
        process.terminate()
        await process.communicate()
