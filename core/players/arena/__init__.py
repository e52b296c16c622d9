"""Computer players against each other, on mirrored deals."""

import signal
from collections.abc import Generator
from multiprocessing import get_context

from core.players.arena.bout import Bout, Match, Side
from core.players.arena.entrants import entrant
from core.players.arena.figures import Estimate, Figures, Standing, figures_of

__all__ = [
    "Bout",
    "Estimate",
    "Figures",
    "Match",
    "Side",
    "Standing",
    "entrant",
    "figures_of",
    "run",
]


def run(match: Match, seeds: range, jobs: int = 1) -> Generator[list[Bout], None, None]:
    """Each seed's mirrored games, in order. They are the same for any number of `jobs`."""
    if (jobs := min(jobs, len(seeds))) <= 1:
        yield from map(match.mirrored, seeds)
        return
    # Ctrl-C is left to this process, which ends the others on leaving the pool.
    with get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(match.mirrored, seeds)
