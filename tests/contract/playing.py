"""Seeded random games of any game, and their twins, for every layer's tests.

Each game supplies `tests/core/games/<game>/harness.py`, with:

- `SETUPS`: a list of `(options, seats)`, with every variant and table size, and short to play.
- `RARE`: verbs that random play must make seldom, or a game would never end.
- `check(game)`: asserts what always holds of the state, such as that no card is lost.
- `must_show(event, tr)`: the texts that a player's next prompt must hold of that event.
- `twin(record, viewer, rng)`: the record's moves with other secrets. If they are legal, `viewer`
  (a seat, or `None` for the public) has witnessed in them just what they did in the record.
"""

from importlib import import_module
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from core.games import GAMES, new_game
from core.records import BadMove, Record

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu")
LONGEST = 20_000


class Setup(NamedTuple):
    game: str
    options: dict
    seats: int

    def __hash__(self):
        return hash(str(self))

    def __str__(self):
        options = (f"{name}={value}".lower() for name, value in self.options.items())
        return "-".join((self.game, str(self.seats), *options))


def harness_of(game):
    return import_module(f"tests.core.games.{game}.harness")


def setups(*games):
    """Every set-up of these games, or of all."""
    return [Setup(game, *setup) for game in games or GAMES for setup in harness_of(game).SETUPS]


def random_move(game, seats, rng, rare=()):
    """A legal move: mostly an awaited seat's, now and then the clock's or one out of turn."""
    if move := game.deal(rng):
        return move
    unasked = rng.randrange(seats)
    if unasked not in game.asked and rng.random() < 0.2:
        moves = _seldom(game.view(unasked).choices(), rare, rng)
        if moves:
            return rng.choice(moves)
    if game.countdown and (not game.asked or rng.random() < 0.05):
        return game.countdown.move
    choices = game.view(rng.choice(list(game.asked))).choices()
    moves = _seldom(choices, rare, rng) or choices
    # By verb first, or the one pass would be lost among a hundred plays.
    verb = rng.choice(sorted({move.verb for move in moves}))
    return rng.choice([move for move in moves if move.verb == verb])


def _seldom(moves, rare, rng):
    return moves if rng.random() < 0.01 else [move for move in moves if move.verb not in rare]


def random_game(game, seats, options=None, seed=0, moves=None):
    """The `Record` of a random game: the whole of it, or its first `moves` moves."""
    rng, rare = Random(seed), harness_of(game).RARE
    state, made = new_game(game, seats, options), []
    while not state.over and len(made) != moves:
        assert len(made) < LONGEST, "random play does not end"
        made.append(str(state.apply(random_move(state, seats, rng, rare))))
    return Record(game=game, options=dict(options or {}), players=NAMES[:seats], moves=tuple(made))


def up_to(record, moves):
    return replace(record, moves=record.moves[:moves])


def twin_of(record, viewer, seed=0):
    """A legal `Record` that differs only in what `viewer` cannot know; `None` if none is found."""
    rng = Random(seed)
    for _ in range(8):
        moves = harness_of(record.game).twin(record, viewer, rng)
        twin = replace(record, moves=tuple(map(str, moves)))
        try:
            if twin != record and twin.replay():
                return twin
        except BadMove:
            continue
    return None
