"""Computer players against each other, on mirrored deals."""

from collections import deque
from collections.abc import Generator
from concurrent.futures import BrokenExecutor
from itertools import islice

from core.games import Refusal
from core.players.arena.bout import Bout, Match, Side
from core.players.arena.entrants import entrant
from core.players.arena.figures import Estimate, Figures, Standing, figures_of
from core.players.workers import Workers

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

_AHEAD = 16


def run(match: Match, seeds: range, jobs: int = 1) -> Generator[list[Bout], None, None]:
    """Each seed's mirrored games, in order. They are the same for any number of `jobs`."""
    if (jobs := min(jobs, len(seeds))) <= 1:
        yield from map(match.mirrored, seeds)
        return
    workers = Workers(jobs)
    try:
        # Only so far ahead, since there may be any number of seeds.
        games = (workers.submit(match.mirrored, seed) for seed in seeds)
        begun = deque(islice(games, _AHEAD * jobs))
        while begun:
            yield begun.popleft().result()
            begun += islice(games, 1)
    except BrokenExecutor as error:
        raise Refusal("arena-worker-died") from error
    finally:
        workers.end()
