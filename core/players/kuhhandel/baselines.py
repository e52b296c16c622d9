"""Players to measure the levels against."""

from random import Random

from core.games import Move, Seat
from core.games.kuhhandel import SET, WORTH, Animal, KuhhandelView
from core.games.kuhhandel.animals import sets
from core.games.kuhhandel.money import STEP, Money, cheapest, exact_amounts
from core.games.kuhhandel.notation import write
from core.games.kuhhandel.view import Challenge, challenges
from core.players import Decision


def at_random(view: KuhhandelView, rng: Random) -> Decision | None:
    return Decision(rng.choice(view.choices())) if view.question else None


def baseline(view: KuhhandelView, rng: Random) -> Decision | None:
    """The tuned heuristic of github.com/khoi/kuhhandel, written afresh from its description."""
    if view.seat is None or view.question is None:
        return None
    return Decision(_Baseline(view, view.seat, rng).answer(view.question.kind))


class _Baseline:
    def __init__(self, view: KuhhandelView, me: Seat, rng: Random) -> None:
        self.view, self.me, self.rng = view, me, rng
        three = len(view.herds) == 3
        self.denial, self.keeping, self.offering = (
            (0.35, 0.25, 0.75) if three else (0.65, 0.35, 1.0)
        )

    def answer(self, question: str) -> Move:
        view, me, money = self.view, self.me, self.view.money
        if trade := view.trade:
            rival = trade.rival if question == "offer" else view.turn
            offer = self._offer(Challenge(rival, trade.animal, trade.stake))
            return write(me, "offer" if question == "offer" else "counter", *offer)
        if not (auction := view.auction):
            return self._turn()
        payment = cheapest(money, auction.price)
        if question == "pay":
            return write(me, "pay", *payment)
        rivals = [seat for seat in range(len(view.herds)) if seat != me]
        worth = self._stake(auction.animal, 1, rivals)
        if question == "sale":
            keep = auction.price <= sum(payment) <= min(self.keeping * worth, 0.7 * sum(money))
            return write(me, "buy" if keep else "sell")
        return self._bid(min(0.6 * worth, 0.7 * sum(money)) * self.rng.uniform(0.9, 1.1))

    def _worth(self, seat: Seat, animal: Animal, cards: int) -> float:
        herd = self.view.herds[seat]
        finished = sets(herd)
        gain = sum(WORTH[kind] for kind in finished) + (len(finished) + 1) * WORTH[animal]
        return gain * cards / (SET - herd.get(animal, 0))

    def _stake(self, animal: Animal, cards: int, rivals: list[Seat]) -> float:
        denied = max(self._worth(rival, animal, cards) for rival in rivals)
        return self._worth(self.me, animal, cards) + self.denial * denied

    def _bid(self, most: float) -> Move:
        legal = self.view.bids
        if legal and legal[0] <= most:
            target = self.rng.randrange(legal[0], int(most) + 1, STEP)
            if (amount := sum(cheapest(self.view.money, target))) in legal:
                return write(self.me, "bid", amount)
        return write(self.me, "pass")

    def _turn(self) -> Move:
        view, mine = self.view, self.view.herds[self.me]

        def at_stake(trade: Challenge) -> float:
            return self._stake(trade.animal, trade.stake, [trade.rival])

        def preference(trade: Challenge) -> tuple[bool, bool, bool, float]:
            held, theirs = mine[trade.animal], view.herds[trade.rival][trade.animal]
            return (
                held + trade.stake == SET,
                held == theirs,
                theirs + trade.stake == SET,
                at_stake(trade),
            )

        trades = list(challenges(view.herds, self.me))
        best = max(trades, key=at_stake, default=None) if view.left else max(trades, key=preference)
        if best is None or (view.left and mine[best.animal] + best.stake < SET):
            return write(self.me, "auction")
        return write(self.me, "trade", best.rival, best.animal, *self._offer(best))

    def _offer(self, trade: Challenge) -> Money:
        money = self.view.money
        stake = self._stake(trade.animal, trade.stake, [trade.rival])
        most = self.offering * self.rng.uniform(0.5, 1) * stake
        ways = exact_amounts(money)
        return ways[max(amount for amount in ways if amount <= most)] or money[:1]
