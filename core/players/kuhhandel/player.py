"""The computer player. Its levels differ only in their `Level`."""

from functools import cached_property
from random import Random
from statistics import fmean

from core.games import Seat
from core.games.kuhhandel import SET, Animal, KuhhandelView
from core.games.kuhhandel.money import STEP, Money, cheapest, exact_amounts
from core.games.kuhhandel.notation import Argument, write
from core.games.kuhhandel.view import AuctionView, Challenge, TradeView, challenges
from core.players import Decision, Reason
from core.players.kuhhandel.belief import Belief, belief_of
from core.players.kuhhandel.levels import Level
from core.players.kuhhandel.offers import any_amount, best_plan, disguised, likely_offers, plan_for
from core.players.kuhhandel.stalls import trades_in_a_row, ways_forward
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


def _why(name: str, seat: Seat | None = None, *, chance: float = 0, **figures: float) -> Reason:
    """The figures are money or points, and are told to the nearest ten."""
    rounded = {key: round(figure / STEP) * STEP for key, figure in figures.items()}
    points = rounded.pop("points", 0)
    return Reason(f"kuhhandel-why-{name}", seat, chance, chance, points=points, figures=rounded)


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

    def _decide(self, why: Reason, verb: str, *arguments: Argument) -> Decision:
        return Decision(write(self.me, verb, *arguments), why)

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
            return self._decide(_why("limit"), "pass")
        rival = view.turn if auction.leader is None else auction.leader
        rate = self.weights.sealed_bidding if view.sealed else self.weights.open_bidding
        mine, theirs = (valuation.points(seat, animal, 1) for seat in (self.me, rival))
        per_point = rate * valuation.money_per_point(animal)
        # A keen auctioneer pays the bid to its bidder, and a keen leader is made to pay more.
        push = self.weights.pushing * theirs * view.herds[rival].get(animal, 0)
        most = (rate * self._card_worth(animal, rival) + push * per_point) // STEP * STEP
        payable = [amount for amount in exact_amounts(view.money) if amount in view.bids]
        if not payable:
            why = _why("broke", cash=sum(view.money), least=view.bids[0])
            return self._bluff(auction) or self._decide(why, "pass")
        if not (amounts := [amount for amount in payable if amount <= most]):
            why = _why("dear", points=mine, most=most, least=payable[0])
            return self._bluff(auction) or self._decide(why, "pass")
        if mine >= push + valuation.threat(rival) * theirs:
            why = _why("bid", points=mine, most=most)
        else:
            why = _why("push", rival, points=theirs, most=most)
        # An open auction is climbed in a few big steps, because people are waiting.
        return self._decide(why, "bid", amounts[-1] if view.sealed else amounts[len(amounts) // 3])

    def _bluff(self, auction: AuctionView) -> Decision | None:
        """With nothing left to bid, count on an auctioneer who needs the animal to buy it."""
        view = self.view
        if not (self.level.bluffs and self._finishes(view.turn, auction.animal)):
            return None
        cash = self.belief.cash(view.turn)
        amount = int(cash * self.rng.uniform(0.1, 0.25)) // STEP * STEP
        tempted = amount in view.bids and amount > sum(view.money) and self.rng.random() < 0.5
        return self._decide(_why("bluff", view.turn, cash=cash), "bid", amount) if tempted else None

    def sell_or_buy(self, auction: AuctionView) -> Decision:
        assert auction.leader is not None
        price, cost = auction.price, sum(cheapest(self.view.money, auction.price))
        if cost < price:
            return self._decide(_why("must-sell"), "sell")
        premium = self.level.set_premium if self._finishes(self.me, auction.animal) else 1
        worth = self.weights.keeping * premium * self._card_worth(auction.animal, auction.leader)
        # Buying costs the payment, and also the price that selling would have brought.
        most = 2 * worth // STEP * STEP
        verb = "buy" if cost + price <= most else "sell"
        return self._decide(_why(verb, cost=cost, price=price, worth=most), verb)

    def pay(self, auction: AuctionView) -> Decision:
        cards = cheapest(self.view.money, auction.price)
        return self._decide(_why("pay", lost=sum(cards) - auction.price), "pay", *cards)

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

    def _offer(self, trade: Challenge, count: int | None = None) -> tuple[Reason, Money]:
        """Why, and the cards to lay down: as the challenger, or against so many cards."""
        money, worth, challenging = self.view.money, sum(self._swing(trade)), count is None
        theirs = self._expected(trade, count)
        # Late in a game money scores so little that a set's worth in it is no useful figure.
        why = "precious" if worth > sum(money) else "offer"
        plan = best_plan(money, worth, theirs, challenging)
        if not theirs[-1]:
            why = "unopposed"
        elif self.rng.random() < self.level.epsilon:
            amount = any_amount(money, worth, theirs, self.rng)
            why, plan = "mix", plan_for(amount, worth, theirs, challenging)
        if not (challenging or plan.amount):
            why = "accept" if any(money) else "must-accept"
        reason = _why(why, trade.rival, chance=plan.chance, theirs=fmean(theirs), worth=worth)
        return reason, disguised(money, plan.amount, self.rng)

    def offer_or_answer(self, trade: TradeView) -> Decision:
        if trade.offer is None:
            why, cards = self._offer(Challenge(trade.rival, trade.animal, trade.stake))
            return self._decide(why, "offer", *cards)
        challenge = Challenge(self.view.turn, trade.animal, trade.stake)
        why, cards = self._offer(challenge, trade.offer.count)
        return self._decide(why, "counter", *cards) if any(cards) else self._decide(why, "accept")

    def take_turn(self) -> Decision:
        view = self.view
        trades = list(challenges(view.herds, self.me))
        stalled = trades_in_a_row(view) >= len(view.herds)
        if not trades or (view.left and stalled):
            return self._decide(_why("stalled" if trades else "no-trade"), "auction")
        if stalled:
            trades = ways_forward(view.herds, self.me)

        def profit(trade: Challenge) -> float:
            (won, lost), theirs = self._swing(trade), self._expected(trade)
            plan = best_plan(view.money, won + lost, theirs, challenging=True)
            return plan.profit + fmean(theirs) - lost

        profits = {trade: profit(trade) for trade in trades}
        best = max(trades, key=profits.__getitem__)
        needed = self.weights.trade_threshold * self.valuation.average_purse
        if view.left and profits[best] < needed:
            why = _why("auction", best.rival, gain=max(0, profits[best]), needed=needed)
            return self._decide(why, "auction")
        why, cards = self._offer(best)
        return self._decide(why, "trade", best.rival, best.animal, *cards)
