"""Small positions, solved by trying every set of cards on the referee.

Nothing here comes from `core.players`, or from the rules' own list of legal plays.
"""

from bisect import bisect
from copy import copy
from itertools import combinations

from core.games import Move, Refusal
from core.games.tichu.notation import write_cards
from core.games.views import History

RANKS = "23456789TJQKA"
COLLECT = Move.parse("* collect")


def after(game, move):
    """A copy of the game with the move made, or `None` if the referee refuses it."""
    game = copy(game)
    now = game.round = copy(game.round)
    now.tricks, now.history, game.finished = now.tricks.copy(), History(), []
    now.hands, now.trick, now.has_played = now.tricks.hands, now.trick[:], set(now.has_played)
    try:
        game.apply(move or COLLECT)
    except Refusal:
        return None
    return game


def attempts(game, seat):
    """Every set of the seat's cards, with every rank for the Phoenix and every wish."""
    hand = write_cards(game.round.hands[seat])
    held = sorted({card[0] for cards in game.round.hands for card in write_cards(cards)} & {*RANKS})
    top = game.round.tricks.top
    for size in range(1, len(hand) + 1):
        for cards in combinations(hand, size) if not top or size in (len(top.cards), 4, 5) else ():
            wild = [f"PHX={rank}" for rank in RANKS] if "PHX" in cards and size > 1 else ["PHX"]
            wishes = [(), *(("wish", rank) for rank in held)] if "MAH" in cards else [()]
            for phoenix in wild:
                words = [phoenix if card == "PHX" else card for card in cards]
                yield from (Move(seat, "play", (*words, *wish)) for wish in wishes)


def chooser(game):
    tricks = game.round.tricks
    return tricks.turn if tricks.waiting else tricks.owner


def legal_moves(game):
    """The chooser's, the longest first. `None` lets a trick be collected."""
    tricks, seat = game.round.tricks, chooser(game)
    if tricks.stage == "gift":
        moves = [Move(seat, "gift", (str(to),)) for to in game.seats]
    else:
        moves = [*attempts(game, seat), Move(seat, "pass") if tricks.waiting else None]
    legal = [move for move in moves if after(game, move)]
    return sorted(legal, key=lambda move: -len(move.words) if move else 0)


class Minimax:
    """For the positions of one round. A lead is that of seat 0's team, at the round's end."""

    def __init__(self):
        self._moves, self._answers = {}, {}

    def moves(self, game):
        tricks, seat = game.round.tricks, chooser(game)
        if (
            key := (tricks.stage, seat, tricks.hands[seat], tricks.top, tricks.wish)
        ) not in self._moves:
            self._moves[key] = legal_moves(game)
        return self._moves[key]

    def reaches(self, game, lead):
        """Seat 0's team can force this lead."""
        if game.sheet:
            return game.totals[0] - game.totals[1] >= lead
        t = game.round.tricks
        key = lead, t.stage, chooser(game), t.top, t.owner, t.pot, t.wish, *t.hands, *t.taken
        if key not in self._answers:
            found = (self.reaches(after(game, move), lead) for move in self.moves(game))
            self._answers[key] = all(found) if chooser(game) % 2 else any(found)
        return self._answers[key]

    def lead(self, game):
        leads = range(-400, 405, 5)
        return leads[bisect(leads, False, key=lambda lead: not self.reaches(game, lead)) - 1]

    def loss(self, game, move):
        return abs(self.lead(game) - self.lead(after(game, move)))
