"""The computer player. Its levels differ only in their `Level`."""

from functools import cached_property
from random import Random

from core.games import Seat
from core.games.kuhhandel import SET, Animal, KuhhandelView, events
from core.games.kuhhandel.money import STEP, Money, cheapest, exact_amounts
from core.games.kuhhandel.notation import Argument, write
from core.games.kuhhandel.view import AuctionView, Challenge, TradeView, challenges
from core.players import Decision
from core.players.kuhhandel.belief import Belief, belief_of
from core.players.kuhhandel.levels import Level
from core.players.kuhhandel.offers import any_amount, best_plan, disguised, likely_offers
from core.players.kuhhandel.valuation import Valuation


def play(level: Level, view: KuhhandelView, rng: Random) -> Decision | None:
    if view.seat is None or view.question is None:
        return None
    player = _Player(level, view, view.seat, rng)
    if view.trade:
        return player.offer_or_answer(view.trade)
    if not view.auction:
        return player.take_turn()
    answers = {"bid": player.bid, "sale": player.sell_or_buy, "pay": player.pay}
    return answers[view.question.kind](view.auction)


class _Player:
    def __init__(self, level: Level, view: KuhhandelView, me: Seat, rng: Random) -> None:
        self.level, self.weights = level, level.weights
        self.view, self.me, self.rng = view, me, rng
        self.noise = rng.lognormvariate(0, level.noise)

    @cached_property
    def valuation(self) -> Valuation:
        return Valuation(self.view, self.me, self.weights)

    @cached_property
    def belief(self) -> Belief:
        return belief_of(self.view, self.level.particles)

    def _decide(self, why: str, verb: str, *arguments: Argument) -> Decision:
        return Decision(write(self.me, verb, *arguments), f"kuhhandel-why-{why}")

    def _finishes(self, seat: Seat, animal: Animal, cards: int = 1) -> bool:
        return self.view.herds[seat].get(animal, 0) + cards == SET

    def _card_worth(self, animal: Animal, otherwise: Seat) -> float:
        """In money, unweighted: what it is worth that I get the card and that rival does not."""
        valuation = self.valuation
        denied = valuation.threat(otherwise) * valuation.points(otherwise, animal, 1)
        points = valuation.points(self.me, animal, 1) + denied
        return points * valuation.money_per_point(animal) * self.noise

    def bid(self, auction: AuctionView) -> Decision:
        view, animal, valuation = self.view, auction.animal, self.valuation
        if not view.bids:
            return self._decide("limit", "pass")
        rival = view.turn if auction.leader is None else auction.leader
        rate = self.weights.sealed_bidding if view.sealed else self.weights.open_bidding
        worth = rate * self._card_worth(animal, rival)
        # A keen auctioneer pays the bid to its bidder, and a keen leader is made to pay more.
        need = valuation.points(rival, animal, 1) * valuation.money_per_point(animal)
        most = worth + self.weights.pushing * rate * need * view.herds[rival].get(animal, 0)
        amounts = [a for a in exact_amounts(view.money) if a <= most and a in view.bids]
        if not amounts:
            return self._bluff(auction) or self._decide(
                "dear" if sum(view.money) > auction.price else "broke", "pass"
            )
        # An open auction is climbed in a few big steps, because people are waiting.
        amount = amounts[-1] if view.sealed else amounts[len(amounts) // 3]
        why = "set" if self._finishes(self.me, animal) else "push" if amount > worth else "bargain"
        return self._decide(why, "bid", amount)

    def _bluff(self, auction: AuctionView) -> Decision | None:
        """With nothing left to bid, count on an auctioneer who needs the animal to buy it."""
        view = self.view
        if not (self.level.bluffs and self._finishes(view.turn, auction.animal)):
            return None
        amount = int(self.belief.cash(view.turn) * self.rng.uniform(0.1, 0.25)) // STEP * STEP
        tempted = amount in view.bids and amount > sum(view.money) and self.rng.random() < 0.5
        return self._decide("bluff", "bid", amount) if tempted else None

    def sell_or_buy(self, auction: AuctionView) -> Decision:
        assert auction.leader is not None
        cost = sum(cheapest(self.view.money, auction.price))
        if cost < auction.price:
            return self._decide("must-sell", "sell")
        # Buying costs the payment, and also the price that selling would have brought.
        worth = self.weights.keeping * self._card_worth(auction.animal, auction.leader)
        finishes = self._finishes(self.me, auction.animal)
        if (cost + auction.price) / 2 > worth * (self.level.set_premium if finishes else 1):
            return self._decide("good-price", "sell")
        return self._decide("set" if finishes else "bargain", "buy")

    def pay(self, auction: AuctionView) -> Decision:
        return self._decide("change", "pay", *cheapest(self.view.money, auction.price))

    def _swing(self, trade: Challenge) -> tuple[float, float]:
        """In money: what winning the trade would bring, and what losing it would cost."""
        valuation, (rival, animal, stake) = self.valuation, trade
        rate = self.weights.offering * valuation.money_per_point(animal) * self.noise
        threat = valuation.threat(rival)
        won, lost = (
            valuation.points(self.me, animal, n) - threat * valuation.points(rival, animal, -n)
            for n in (stake, -stake)
        )
        return won * rate, -lost * rate

    def _expected(self, trade: Challenge, count: int | None = None) -> list[float]:
        return likely_offers(self.belief, trade, self.level.memory, count)

    def _offer(self, trade: Challenge, count: int | None = None) -> tuple[str, Money]:
        """The hint's reason, and the cards to lay down."""
        money, worth = self.view.money, sum(self._swing(trade))
        theirs = self._expected(trade, count)
        amount, chance, _ = best_plan(money, worth, theirs)
        why = "outbid" if chance >= 0.5 else "chance" if amount else "collect"
        if self._stalled and count is None:
            why, amount = "finish", sum(money)
        elif self.rng.random() < self.level.epsilon:
            why, amount = "mix", any_amount(money, worth, theirs, self.rng)
        return why, disguised(money, amount, self.rng)

    def offer_or_answer(self, trade: TradeView) -> Decision:
        if trade.offer is None:
            why, cards = self._offer(Challenge(trade.rival, trade.animal, trade.stake))
            return self._decide(why, "offer", *cards)
        challenge = Challenge(self.view.turn, trade.animal, trade.stake)
        why, cards = self._offer(challenge, trade.offer.count)
        if any(cards):
            return self._decide(why, "counter", *cards)
        return self._decide("take", "accept")

    @cached_property
    def _streak(self) -> int:
        """How many trades there have been since a card was turned or a set was finished."""
        trades = 0
        for event in reversed(self.view.events):
            if isinstance(event, events.Turned | events.Completed):
                break
            trades += isinstance(event, events.Traded)
        return trades

    @property
    def _stalled(self) -> bool:
        """Trades can go round in a circle, and it is time to break it."""
        return self._streak >= len(self.view.herds) * (1 if self.view.left else 2)

    def take_turn(self) -> Decision:
        view = self.view
        trades = list(challenges(view.herds, self.me))
        if view.left and (self._stalled or not trades):
            return self._decide("auction", "auction")
        if self._stalled:
            trades = [trade for trade in trades if not self._goes_round(trade)] or trades

        def profit(trade: Challenge) -> float:
            won, lost = self._swing(trade)
            return best_plan(view.money, won + lost, self._expected(trade)).profit - lost

        profits = {trade: profit(trade) for trade in trades}
        best = max(trades, key=profits.__getitem__)
        needed = self.weights.trade_threshold * self.valuation.average_purse
        if view.left and profits[best] < needed:
            return self._decide("auction", "auction")
        why, cards = self._offer(best)
        return self._decide(why, "trade", best.rival, best.animal, *cards)

    def _goes_round(self, trade: Challenge) -> bool:
        """Only two against one can leave the animals as scattered as they were."""
        return {self.view.herds[seat][trade.animal] for seat in (self.me, trade.rival)} == {1, 2}
