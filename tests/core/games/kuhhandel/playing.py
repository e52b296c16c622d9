"""Games of Kuhhandel that are set up for a test, and played in the record notation."""

from collections import Counter
from random import Random

from core.games import Move, Refusal
from core.games.kuhhandel import Animal, Kuhhandel
from core.games.kuhhandel.animals import DECK, dearest_first, score
from core.games.kuhhandel.events import Completed
from core.players import players_of


class Played(Kuhhandel):
    def after(self, *moves):
        for move in moves:
            self.apply(Move.parse(move))
        return self

    def refusal(self, move):
        """Why the move is refused, having checked that it changed nothing."""
        before = self.cards_up()
        try:
            self.after(move)
        except Refusal as refusal:
            assert self.cards_up() == before
            return refusal.reason.removeprefix("kuhhandel-")
        raise AssertionError(f"{move} was accepted")

    def money(self, seat):
        return self.view(seat).money

    def cash(self, seat):
        return sum(self.money(seat))

    def owned(self, animal):
        """How many each seat has."""
        return [herd.get(animal, 0) for herd in self.view(None).herds]

    @property
    def questions(self):
        return {seat: prompt.kind for seat, prompt in self.asked.items()}


def kuhhandel(top="cow", seats=3, herds=None, money=None, rest_to=None, **options):
    """A dealt game with `top` on the deck, and with the `herds` and `money` given by seat.

    `rest_to` is a seat that gets the whole deck.
    """
    first = [Animal(word) for word in top.split()]
    deck = [*first, *(Counter(DECK) - Counter(first)).elements()]
    game = Played(seats, **options).after(f"* deck {' '.join(deck)}")
    market = game.market
    for seat, cards in (money or {}).items():
        market.purses[seat] = tuple(sorted(cards))
    owned = {seat: [Animal(w) for w in words.split()] for seat, words in (herds or {}).items()}
    market.deck.reverse()
    for animal in (animal for animals in owned.values() for animal in animals):
        market.deck.remove(animal)
    market.deck.reverse()
    if rest_to is not None:
        owned[rest_to] = [*owned.get(rest_to, ()), *market.deck]
        market.deck.clear()
    for seat, animals in owned.items():
        herd = market.herds[seat] = dearest_first(Counter(animals))
        market.scores[seat] = score(herd)
        market.news += [Completed(1, seat, a, score(herd)) for a in herd if herd[a] == 4]
    return game


def computer_game(players, seed, **options):
    """The game before each move that the named computer players make, and that move."""
    rng, game = Random(seed), Played(len(players), **options)
    game.apply(game.deal(rng))
    while not game.over:
        seat = rng.choice(list(game.asked))
        move = players_of("kuhhandel")[players[seat]](game.view(seat), rng).move
        yield game, move
        game.apply(move)
