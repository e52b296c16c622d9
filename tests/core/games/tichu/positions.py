"""Games of Tichu in a few words, for tests to play on."""

from random import Random

import pytest

from core.games import Move, Refusal, complete
from core.games.tichu import RULES, Tichu
from core.games.tichu.notation import read_card, write_cards
from core.games.tichu.round import Round


class Position(Tichu):
    def after(self, *moves):
        for move in moves:
            self.apply(Move.parse(move))
        return self

    def unanswered(self):
        """Everyone passes, and the trick is collected."""
        while not self.countdown:
            self.after(f"{self.turn} pass")
        return self.after("* collect")

    def refuses(self, move):
        """The reason, without its prefix. Nothing may have changed."""
        before = self.cards_up()
        with pytest.raises(Refusal) as refusal:
            self.after(move)
        assert self.cards_up() == before
        return refusal.value.reason.removeprefix("tichu-")

    def dealt(self, seed=0):
        return self.after(str(self.deal(Random(seed))))

    def drawn(self):
        return self.after(*(f"{seat} draw" for seat in self.asked))

    def exchanged(self):
        return self.after(*(str(self.view(seat).choices()[0]) for seat in self.asked))

    def hand(self, seat):
        return " ".join(write_cards(self.view(seat).hand))

    @property
    def turn(self):
        (seat,) = self.asked
        return seat


def new(seats=4, **options):
    return Position(complete(RULES.options, options), seats)


def tichu(*hands, **options):
    """The first round, where these hands are left and seat 0 is to lead."""
    game = new(len(hands), **options)
    game.round = Round(game.variant, tuple(game.seats), 1)
    game.round.hands[:] = map(read_cards, hands)
    game.round.tricks.lead(0)
    return game


def tientsin(*hands, **options):
    return tichu(*hands, variant="tientsin", **options)


def seigneur(*hands, seats=5, **options):
    """The seats that are given no hand hold two low cards."""
    return tichu(*hands, *["2g 3k"] * (seats - len(hands)), variant="seigneur", **options)


def read_cards(text):
    return tuple(sorted(map(read_card, text.split())))
