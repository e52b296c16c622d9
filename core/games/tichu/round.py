"""One round, refereed: the deal, the calls, the exchange and the tricks.

Each method makes one move, the game's move number `now`, or refuses it and changes nothing.
"""

from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from core.games.errors import Illegal
from core.games.moves import Seat
from core.games.tichu import events
from core.games.tichu.cards import DOG, MAH_JONG, Card, Cards, lacking, without
from core.games.tichu.combinations import Play
from core.games.tichu.notation import Written
from core.games.tichu.plays import check
from core.games.tichu.scoring import GRAND_TICHU, TICHU
from core.games.tichu.tricks import RoundStage, Tricks
from core.games.tichu.variants import Seats, Variant, best_cards, hand_sizes
from core.games.views import History


class Round:
    def __init__(self, variant: Variant, order: Seats, number: int) -> None:
        self.variant, self.order, self.number = variant, order, number
        self.tricks = Tricks(variant, order, [()] * len(order), [0] * len(order), RoundStage.OVER)
        self.hands = self.tricks.hands
        self.history = History()
        self.undrawn: dict[Seat, Cards] = {}
        self.calls = [0] * len(order)
        self.has_played: set[Seat] = set()
        self.recipients = {seat: variant.recipients(seat, order, number) for seat in order}
        self.given: dict[Seat, tuple[Card, ...]] = {}
        self.trick: list[events.Played] = []
        self.began = 0
        self.drawn_at = 0
        self.since = 0
        """When the stage, or the turn, began."""

    @property
    def stage(self) -> RoundStage:
        return self.tricks.stage

    @property
    def awaited(self) -> Sequence[Seat]:
        match self.tricks.stage:
            case RoundStage.PLAY:
                return self.tricks.waiting[:1]
            case RoundStage.DRAW:
                return sorted(self.undrawn)
            case RoundStage.EXCHANGE:
                return sorted(s for s in self.order if self.recipients[s] and s not in self.given)
            case RoundStage.GIFT:
                return [self.tricks.owner]
        return ()

    def deal(self, now: int, hands: Sequence[Sequence[Card]]) -> None:
        sizes = hand_sizes(self.variant, self.order, self.number)
        if [len(hand) for hand in hands] != sizes:
            raise Illegal("tichu-deal-sizes", sizes=" / ".join(map(str, sizes)))
        if (card := lacking(self.variant.deck(len(hands)), chain(*hands))) is not None:
            raise Illegal("tichu-deal-card", card=card)
        look = self.variant.first_look
        self.hands[:] = [tuple(sorted(hand[:look])) for hand in hands]
        self.began = self.since = now
        self.history.tell(events.Dealt(now, self.number))
        if look:
            self.undrawn = {seat: tuple(sorted(hand[look:])) for seat, hand in enumerate(hands)}
            self.tricks.stage = RoundStage.DRAW
        else:
            self._open_exchange(now)

    def draw(self, now: int, seat: Seat, grand: bool) -> None:
        if grand and not self.variant.first_look:
            raise Illegal("tichu-no-calls")
        if seat not in self.undrawn:
            raise Illegal("tichu-already-drawn")
        self._receive(seat, self.undrawn.pop(seat))
        if grand:
            self.calls[seat] = GRAND_TICHU
            self.history.tell(events.Called(now, seat, grand=True))
        if not self.undrawn:
            self._open_exchange(now)

    def bar_to_calling(self, seat: Seat) -> str | None:
        """Why the seat may not call Tichu, if it may not."""
        if not self.variant.first_look:
            return "tichu-no-calls"
        if self.calls[seat]:
            return "tichu-already-called"
        if seat in self.undrawn or not self.number:
            return "tichu-call-early"
        if seat in self.has_played:
            return "tichu-call-after-play"
        return "tichu-call-after-out" if self.tricks.out else None

    def call(self, now: int, seat: Seat) -> None:
        if reason := self.bar_to_calling(seat):
            raise Illegal(reason)
        self.calls[seat] = TICHU
        self.history.tell(events.Called(now, seat, grand=False))

    def give(self, now: int, seat: Seat, cards: tuple[Card, ...]) -> None:
        if self.stage is not RoundStage.EXCHANGE or seat not in self.awaited:
            raise Illegal("tichu-no-exchange")
        if len(cards) != len(self.recipients[seat]):
            raise Illegal("tichu-give-count", count=len(self.recipients[seat]))
        self._require_held(seat, cards)
        self.given[seat] = cards
        if not self.awaited:
            self._exchange(now)
            self._open_play(now)

    def retract(self, seat: Seat) -> None:
        if self.stage is not RoundStage.EXCHANGE or seat not in self.given:
            raise Illegal("tichu-no-retract")
        del self.given[seat]

    def play(self, now: int, seat: Seat, written: Written) -> Play:
        tricks = self.tricks
        if tricks.stage not in (RoundStage.PLAY, RoundStage.WINDOW):
            raise Illegal("tichu-no-play-due")
        self._require_held(seat, written.cards)
        play = written.on(tricks.top)
        check(play, self.hands[seat], tricks.top, tricks.wish, in_turn=[seat] == tricks.waiting[:1])
        if written.wish and MAH_JONG not in play.cards:
            raise Illegal("tichu-wish-needs-mah-jong")
        dog = DOG in play.cards
        if dog or written.partner is not None:
            self._require_partner(seat, written)
        taken = tricks.taken[seat]
        tricks.play(seat, play, written.wish, written.partner)
        self.has_played.add(seat)
        to = tricks.turn if dog and tricks.waiting else None
        self.trick.append(played := events.Played(now, seat, play, written.wish, to))
        self.history.tell(played)
        if not self.hands[seat]:
            self.history.tell(events.WentOut(now, seat, len(tricks.out)))
        # The last to go out takes the trick at once.
        took = tricks.top is None and not dog
        self._move_on(now, events.Took(now, seat, tricks.taken[seat] - taken) if took else None)
        return play

    def pass_(self, now: int, seat: Seat) -> None:
        tricks = self.tricks
        if tricks.stage is not RoundStage.PLAY or seat != tricks.turn:
            raise Illegal("tichu-out-of-turn")
        if not tricks.may_pass():
            raise Illegal("tichu-wish-binds" if tricks.top else "tichu-must-lead", wish=tricks.wish)
        tricks.pass_()
        self.history.tell(events.Passed(now, seat))
        self.since = now

    def collect(self, now: int) -> None:
        if self.stage is not RoundStage.WINDOW:
            raise Illegal("tichu-trick-open")
        took = events.Took(now, self.tricks.owner, self.tricks.pot)
        self.tricks.collect()
        self._move_on(now, took)

    def gift(self, now: int, seat: Seat, to: Seat) -> None:
        if self.stage is not RoundStage.GIFT or seat != self.tricks.owner:
            raise Illegal("tichu-no-gift")
        if to not in self.order or to == seat or to in self.variant.partners(seat, len(self.order)):
            raise Illegal("tichu-gift-to-opponent")
        gifted = events.Gifted(now, seat, to, self.tricks.pot)
        self.tricks.give(to)
        self._move_on(now, gifted)

    def _move_on(self, now: int, if_cleared: events.Took | events.Gifted | None) -> None:
        self.since = now
        if self.tricks.top is None:
            self.trick = []
            if if_cleared:
                self.history.tell(if_cleared)

    def _open_exchange(self, now: int) -> None:
        for payer, lord, count in self.variant.tributes(self.order, self.number):
            cards = best_cards(self.hands[payer], count)
            self._hand_over(payer, lord, cards)
            paid = events.Tribute(now, payer, lord, count)
            self.history.tell(paid, replace(paid, cards=cards), to=(payer, lord))
        self.tricks.stage, self.since, self.drawn_at = RoundStage.EXCHANGE, now, now
        if not self.awaited:
            self._open_play(now)

    def _exchange(self, now: int) -> None:
        for seat in sorted(self.given):
            parcels: dict[Seat, Cards] = {}
            for to, card in sorted(zip(self.recipients[seat], self.given[seat], strict=True)):
                parcels[to] = (*parcels.get(to, ()), card)
            for to, cards in parcels.items():
                self._hand_over(seat, to, cards)
                self.history.tell(None, events.Gave(now, seat, to, cards), to=(seat, to))
        self.history.tell(events.Exchanged(now))

    def _open_play(self, now: int) -> None:
        self.tricks.lead(next(seat for seat in self.order if MAH_JONG in self.hands[seat]))
        self.since = now

    def _hand_over(self, seat: Seat, to: Seat, cards: Cards) -> None:
        self.hands[seat] = without(self.hands[seat], cards)
        self._receive(to, cards)

    def _receive(self, seat: Seat, cards: Cards) -> None:
        self.hands[seat] = tuple(sorted(self.hands[seat] + cards))

    def _require_held(self, seat: Seat, cards: Sequence[Card]) -> None:
        if (card := lacking(self.hands[seat], cards)) is not None:
            reason = "tichu-held-fewer" if card in self.hands[seat] else "tichu-not-held"
            raise Illegal(reason, card=card)

    def _require_partner(self, seat: Seat, written: Written) -> None:
        partners = self.variant.partners(seat, len(self.order))
        goes_unsaid = written.partner is None and len(partners) == 1
        if DOG not in written.cards or not (goes_unsaid or written.partner in partners):
            raise Illegal("tichu-dog-to-partner")
