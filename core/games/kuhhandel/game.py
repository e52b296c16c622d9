"""A game of Kuhhandel: the deal, whose turn it is, and which move may be made."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from core.games.errors import Illegal
from core.games.kuhhandel import highlights, notation
from core.games.kuhhandel.animals import DECK, SET, Animal
from core.games.kuhhandel.auction import Auction
from core.games.kuhhandel.events import Dealt, Pile, Turned
from core.games.kuhhandel.market import Market
from core.games.kuhhandel.trade import Trade
from core.games.kuhhandel.view import KuhhandelView, challenges
from core.games.moves import DEALER, Move, Seat
from core.games.protocol import Countdown
from core.games.views import Event, Prompt

SHORT_GAME_ANIMALS = 4


class Kuhhandel:
    def __init__(self, seats: int, short: bool = False, sealed: bool = False) -> None:
        self.market = Market(seats)
        self.short = short
        self.sealed = sealed
        self.turn: Seat = 0
        self.auction: Auction | None = None
        self.trade: Trade | None = None
        self._choosing: dict[Seat, Prompt] = {}

    @property
    def moves(self) -> int:
        return self.market.moves

    @property
    def over(self) -> bool:
        return len(self.market.news) == len(Animal)

    @property
    def settled(self) -> int:
        return self.moves if self.over else 0

    @property
    def asked(self) -> Mapping[Seat, Prompt]:
        current = self.auction or self.trade
        return current.asked if current else self._choosing

    @property
    def countdown(self) -> Countdown | None:
        return self.auction.countdown if self.auction else None

    def deal(self, rng: Random) -> Move | None:
        return None if self.moves else notation.write(DEALER, "deck", *rng.sample(DECK, len(DECK)))

    def automatic(self) -> Move | None:
        """Where no trade is possible, the auction starts without asking."""
        choosing = self.asked and not (self.auction or self.trade)
        if choosing and not any(challenges(self.market.herds, self.turn)):
            return Move(self.turn, "auction")
        return None

    def apply(self, move: Move) -> Move:
        arguments = notation.read(move)
        if move.seat is DEALER:
            self._dealers_action(move.verb)(*arguments)
        else:
            self._action(move.seat, move.verb)(move.seat, *arguments)
        if (current := self.auction or self.trade) and not current.asked:
            self._start_turn(self.market.after(self.turn))
        self.market.moves += 1
        return notation.write(move.seat, move.verb, *arguments)

    def _dealers_action(self, verb: str) -> Callable[..., None]:
        if verb == "deck" and not self.moves:
            return self._deal
        if verb == "close" and self.auction and self.auction.bidding:
            return self.auction.close
        raise self._not_now()

    def _action(self, seat: Seat, verb: str) -> Callable[..., None]:
        if seat not in self.market.seats:
            raise Illegal("kuhhandel-no-seat", number=seat)
        auction, trade = self.auction, self.trade
        question = self.asked[seat].kind if seat in self.asked else None
        actions: dict[str, Callable[..., None]] = {}
        if auction and auction.bidding:
            actions = {"bid": auction.bid, "pass": auction.pass_}
        elif auction and question == "sale":
            actions = {"sell": auction.sell, "buy": auction.buy}
        elif auction and question == "pay":
            actions = {"pay": auction.pay}
        elif trade and question == "answer":
            actions = {"accept": trade.accept, "counter": trade.counter}
        elif trade and question == "offer":
            actions = {"offer": trade.offer}
        elif question == "turn":
            actions = {"auction": self._turn_card, "trade": self._challenge}
        if verb not in actions:
            raise self._not_now()
        return actions[verb]

    def _not_now(self) -> Illegal:
        """Says what the game is waiting for."""
        for seat, prompt in self.asked.items():
            return Illegal(f"kuhhandel-waiting-{prompt.kind}", seat=seat)
        return Illegal("kuhhandel-over" if self.over else "kuhhandel-waiting-deck")

    def _deal(self, *deck: Animal) -> None:
        market = self.market
        for animal in Animal:
            if deck.count(animal) != SET:
                raise Illegal("kuhhandel-deck-wrong", animal=animal, count=deck.count(animal))
        market.deck = list(deck)
        for seat in market.seats if self.short else ():
            animals = tuple(market.deck.pop(0) for _ in range(SHORT_GAME_ANIMALS))
            market.history.tell(Dealt(market.now, seat, animals))
            for animal in animals:
                market.reveal(animal)
                market.gain(seat, animal)
        self._start_turn(market.seats)

    def _start_turn(self, order: Sequence[Seat]) -> None:
        """Once the deck is empty, whoever has no unfinished set is skipped."""
        market = self.market
        self.auction = self.trade = None
        self._choosing = {}
        for seat in order:
            if market.deck or any(count < SET for count in market.herds[seat].values()):
                self.turn, self._choosing = seat, market.ask(seat, "turn")
                return

    def _turn_card(self, seat: Seat) -> None:
        market = self.market
        if not market.deck:
            raise Illegal("kuhhandel-deck-empty")
        animal = market.deck.pop(0)
        market.history.tell(Turned(market.now, seat, animal))
        market.reveal(animal)
        self.auction = Auction(market, seat, animal, self.sealed)

    def _challenge(self, seat: Seat, rival: Seat, animal: Animal, *offer: int) -> None:
        trade = Trade(self.market, seat, rival, animal)
        trade.offer(seat, *offer)
        self.trade = trade

    def view(self, seat: Seat | None) -> KuhhandelView:
        return self._view(seat, cards_up=False)

    def cards_up(self) -> KuhhandelView:
        return self._view(None, cards_up=True)

    def _view(self, seat: Seat | None, cards_up: bool) -> KuhhandelView:
        market = self.market
        known = market.seats if cards_up else (seat,)
        best = max(market.scores) if self.over else None
        return KuhhandelView(
            seat=seat,
            moves=self.moves,
            over=self.over,
            scores=tuple(market.scores),
            winners=tuple(s for s in market.seats if market.scores[s] == best),
            asked=dict(self.asked),
            chances=self.auction.chances if self.auction else (),
            events=market.history.cards_up() if cards_up else market.history.seen_by(seat),
            news=tuple(market.news),
            sealed=self.sealed,
            turn=self.turn,
            left=len(market.deck) if self.moves else len(DECK),
            deck=tuple(market.deck) if cards_up else None,
            donkeys=market.donkeys,
            herds=tuple(market.herds),
            purses=tuple(Pile.of(market.purses[s], s in known) for s in market.seats),
            auction=self.auction.view(known) if self.auction else None,
            trade=self.trade.view(known) if self.trade else None,
        )

    def highlights(self, secrets: bool) -> Sequence[Event]:
        history = self.market.history
        return highlights.highlights(history.cards_up() if secrets else history.seen_by(None))

    def tallies(
        self, counts: Callable[[int], bool] = lambda _: True
    ) -> Sequence[Mapping[str, int]]:
        events = [event for event in self.market.history.seen_by(None) if counts(event.move - 1)]
        return [highlights.tally(events, seat) for seat in self.market.seats]
