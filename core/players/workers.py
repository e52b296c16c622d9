"""Processes for computer players to think in."""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor


class Workers(ProcessPoolExecutor):
    """If one dies, all that was asked of them raises `BrokenExecutor`."""

    def __init__(self, count: int, *, background: bool = False) -> None:
        super().__init__(count, multiprocessing.get_context("spawn"), _init_worker, (background,))

    def end(self) -> None:
        """Kill the workers without waiting for their tasks."""
        for worker in list((self._processes or {}).values()):
            worker.kill()
        self.shutdown(wait=False)


def _init_worker(background: bool) -> None:
    """Leave Ctrl-C to the parent, and do not outlive it, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if background and sys.platform != "win32":
        os.nice(19)

    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
