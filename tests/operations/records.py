"""Whole games in which everyone moves in turn, so that no clock decides who was first."""

from random import Random

from core.games import new_game
from core.players import decide
from core.records import Record

NAMES = ("Ann", "보라", "Cy <b>", "Di 🐮", "Ed", "Flo")
SHORTEST = {
    "kuhhandel": ({"short": True, "bidding": "sealed"}, 3),
    "tichu": ({"target": 100}, 4),
}


def orderly_game(name, options, seats, seed=0):
    game, rng, moves = new_game(name, seats, options), Random(seed), []
    while not game.over:
        move = game.deal(rng) or game.automatic()
        if not move and game.asked:
            move = decide(name, "normal", game.view(min(game.asked)), rng.getrandbits(32)).move
        moves.append(str(game.apply(move or game.countdown.move)))
    return Record(game=name, options=options, players=NAMES[:seats], moves=tuple(moves))
