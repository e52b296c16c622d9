"""A position for each kind of moment that a game has."""

from functools import cache

from core.text import Translator, narrator_of
from tests.contract.playing import random_game, up_to

# Between them, these games have every kind. Random play seldom makes a call good.
_GAMES = [
    ("tichu", 4, {"target": 300}, 4),
    ("tichu", 4, {"target": 300}, 8),
    ("tichu", 4, {"target": 300}, 9),
    ("tichu", 5, {"variant": "seigneur", "rounds": 2}, 1),
    ("kuhhandel", 4, {"short": True, "bidding": "open"}, 1),
    ("kuhhandel", 4, {"short": True, "bidding": "sealed"}, 1),
]


def moments_in(name, view, language="en"):
    """Of the view's last move."""
    tr = Translator(language, [f"P{seat}" for seat in range(len(view.scores))], view.seat)
    return list(narrator_of(name).moments(view, tr, view.moves - 1))


@cache
def announced():
    """`(kind, record)`: the first of each kind in each game, with the moves up to it."""
    found = []
    for name, *how in _GAMES:
        record, firsts = random_game(name, *how), {}
        for game in record.steps():
            for moment in moments_in(name, game.view(None)):
                firsts.setdefault(moment.kind, game.moves)
        found += [(kind, up_to(record, moves)) for kind, moves in firsts.items()]
    return found


def up_to_a(kind):
    return next(record for found, record in announced() if found == kind)
