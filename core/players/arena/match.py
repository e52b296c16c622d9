"""One game between computer players, with no table and no clock."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import fmean
from time import process_time
from traceback import extract_tb

from core.games import Move, Options, Refusal, Seat, View, complete, new_game, rules_of
from core.players import Decision
from core.players.arena.loading import load_player

MOST_MOVES = 20_000
"""A game that is still going by now is counted as unfinished."""


@dataclass
class SideResult:
    """How one of the two players did in one game, over all the seats that it held."""

    seats: int = 0
    wins: float = 0
    """For each of its teams. A shared win is split."""
    score: float = 0
    tallies: Counter[str] = field(default_factory=Counter)
    decisions: int = 0
    seconds: float = 0
    slowest: float = 0
    faults: list[str] = field(default_factory=list)
    """Its illegal moves and its crashes. The simplest legal move was made in their place."""


@dataclass(frozen=True)
class GameResult:
    """A game that has been played."""

    names: tuple[str, ...]
    """By seat."""
    sides: tuple[SideResult, SideResult]
    moves: tuple[str, ...]
    rounds: int
    finished: bool


@dataclass(frozen=True)
class Match:
    """`player` holds one team's seats, and `rival` all the others."""

    game: str
    seats: int
    options: Options
    player: str
    rival: str
    rounds: int | None = None
    """Stop after this many deals; whoever leads then has won."""

    @property
    def teams(self) -> Sequence[Sequence[Seat]]:
        rules = rules_of(self.game)
        return rules.teams(complete(rules.options, self.options), self.seats)

    def mirrored(self, seed: int) -> list[GameResult]:
        """The same deals once for each team that the player could be, so that luck cancels."""
        return [_GameRunner(self, seed, team).play() for team in self.teams]


class _GameRunner:
    def __init__(self, match: Match, seed: int, team: Sequence[Seat]) -> None:
        self.match, self.seed, self.team = match, seed, team
        self.game = new_game(match.game, match.seats, match.options)
        self.sides = (SideResult(), SideResult())
        self.seats = range(match.seats)
        self.names = tuple(match.player if seat in team else match.rival for seat in self.seats)
        self.players = [load_player(match.game, name) for name in self.names]
        self.rngs = [Random(f"{seed} seat {seat}") for seat in self.seats]
        self.moves: list[Move] = []

    def play(self) -> GameResult:
        game, rounds, dealer = self.game, 0, Random(f"{self.seed} deals")
        while not game.over and game.moves < MOST_MOVES:
            if deal := game.deal(dealer):
                if rounds == self.match.rounds:
                    break
                rounds += 1
                self._make(deal)
            elif forced := game.automatic():
                self._make(forced)
            elif not any(self._ask(seat) for seat in self._asking_order()):
                assert game.countdown, "the game waits for nobody and nothing"
                self._make(game.countdown.move)
        finished = game.over or game.moves < MOST_MOVES
        self._score(finished)
        return GameResult(self.names, self.sides, tuple(map(str, self.moves)), rounds, finished)

    def _make(self, move: Move) -> None:
        self.moves.append(self.game.apply(move))

    def _side(self, seat: Seat) -> SideResult:
        return self.sides[seat not in self.team]

    def _asking_order(self) -> list[Seat]:
        """Round the table from the last to move; those who are not asked get their chance first."""
        last, asked = self.moves[-1].seat or 0, self.game.asked
        return sorted(
            self.seats, key=lambda seat: (seat in asked, (seat - last - 1) % len(self.seats))
        )

    def _ask(self, seat: Seat) -> bool:
        """Let the seat move, and say whether it did."""
        view = self.game.view(seat)
        if not (view.question or (view.chances and view.choices())):
            return False
        move = None
        try:
            if move := self._think(seat, view):
                self._make(move)
                return True
            if not view.question:
                return False
            fault = "no answer"
        except (Exception, SystemExit) as error:
            fault = _fault(error, move)
        self._side(seat).faults.append(f"seed {self.seed}, move {view.moves}: {fault}")
        if view.question:
            self._make(view.choices()[0])
        return bool(view.question)

    def _think(self, seat: Seat, view: View) -> Move | None:
        side, start = self._side(seat), process_time()
        answer: object = self.players[seat](view, self.rngs[seat])
        seconds = process_time() - start
        side.decisions += bool(answer)
        side.seconds += seconds
        side.slowest = max(side.slowest, seconds)
        move = answer.move if isinstance(answer, Decision) else answer
        if move is None or (isinstance(move, Move) and move.seat == seat):
            return move
        raise TypeError(f"{move!r} is not a Move of seat {seat}")

    def _score(self, finished: bool) -> None:
        view, teams = self.game.view(None), self.match.teams
        leaders = [seat for seat in self.seats if view.scores[seat] == max(view.scores)]
        winning = [team for team in teams if finished and team[0] in (view.winners or leaders)]
        for side in self.sides:
            own = [team for team in teams if self._side(team[0]) is side]
            side.wins = fmean(1 / len(winning) if team in winning else 0 for team in own)
            side.score = fmean(view.scores[team[0]] for team in own)
        for seat, tallies in enumerate(self.game.tallies()):
            self._side(seat).seats += 1
            self._side(seat).tallies.update(tallies)


def _fault(error: BaseException, move: Move | None) -> str:
    if isinstance(error, Refusal) and move:
        return f"“{move}” was refused ({error.reason})"
    frame = extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({frame.filename}:{frame.lineno})"
