"""Computer players against each other, on mirrored deals."""

from collections import deque
from collections.abc import Generator
from concurrent.futures import BrokenExecutor
from itertools import islice

from core.games import Refusal
from core.players.arena.loading import load_player
from core.players.arena.match import GameResult, Match
from core.players.arena.stats import Estimate, MatchStats, stats_of
from core.players.workers import Workers

__all__ = ["Estimate", "GameResult", "Match", "MatchStats", "load_player", "run", "stats_of"]

_AHEAD = 16


def run(match: Match, seeds: range, jobs: int = 1) -> Generator[list[GameResult], None, None]:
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
