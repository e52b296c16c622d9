"""Card counting: what a seat knows of the other hands for certain."""

from collections.abc import Sequence
from functools import cached_property

from core.games import Event, Seat
from core.games.tichu import TichuView
from core.games.tichu.cards import DOG, MAH_JONG, Card, Cards, rank_of, without
from core.games.tichu.combinations import Action, Play
from core.games.tichu.events import Gave, Gifted, Passed, Played, Took, Tribute
from core.games.tichu.plays import bound
from core.games.tichu.tricks import RoundStage
from core.games.tichu.variants import best_cards
from core.players.tichu.rollouts import Rollout, Turn


class CardTracker:
    """One seat's knowledge, from the first lead on."""

    def __init__(self, view: TichuView, seat: Seat) -> None:
        self.view, self.seat = view, seat
        self.turns: list[Turn] = []
        self.known: list[list[Card]] = [[] for _ in view.order]
        """By seat, the cards that it is sure to hold."""
        self.received: dict[Seat, Cards] = {}
        self._top: Play | None = None
        self._owner = self._pot = self._wish = 0
        for event in view.events:
            self._observe(event)

        gone = [card for turn in self.turns if turn.action for card in turn.action.cards]
        first_leader = self.turns[0].seat if self.turns else view.waiting[0]
        if MAH_JONG not in (*gone, *self.known[first_leader]):
            self.known[first_leader].append(MAH_JONG)
        self.known[seat] = list(view.hand)
        self.unseen = without(view.rules.deck(len(view.order)), sum(self.known, gone))
        """The cards whose holder is not known."""
        self.unknown = [view.counts[s] - len(own) for s, own in enumerate(self.known)]
        """By seat, how many of the unseen cards it holds."""

    def _observe(self, event: Event) -> None:
        match event:
            case Passed():
                self._turn(event.seat, None)
            case Played():
                self._turn(event.seat, event.play)
                self._remove(event.seat, event.play.cards)
                self._top, self._owner = None if DOG in event.play.cards else event.play, event.seat
                self._pot += self.view.rules.worth(event.play.cards)
                if event.wish or event.play.meets(self._wish):
                    self._wish = event.wish
            case Took() | Gifted():
                self._top, self._pot = None, 0
            case Gave() | Tribute():
                self._remove(event.seat, event.cards)
                self.known[event.to] += event.cards
                if event.to == self.seat:
                    self.received[event.seat] = event.cards

    def _turn(self, seat: Seat, action: Action) -> None:
        self.turns.append(Turn(seat, action, self._top, self._owner, self._pot, self._wish))

    def _remove(self, seat: Seat, cards: Cards) -> None:
        for card in cards:
            if card in self.known[seat]:
                self.known[seat].remove(card)

    def with_deal(self, drawn: Sequence[Sequence[Card]]) -> Rollout:
        """The round as it stands, if each seat had these of the unseen cards."""
        view, seat = self.view, self.seat
        hands = [tuple(sorted([*own, *more])) for own, more in zip(self.known, drawn, strict=True)]
        tricks = view.imagine(hands)
        following = view.order[(view.order.index(seat) + 1) % len(hands)]
        passed_on = [0] * len(hands)
        passed_on[seat] = max(map(rank_of, self.known[following]), default=0)
        return Rollout(tricks, list(view.calls), set(view.callers), passed_on)

    def any_deal(self) -> Rollout:
        """The seat's turn, for the policy, which does not look at the other hands."""
        cards = iter(self.unseen)
        rollout = self.with_deal([[next(cards) for _ in range(count)] for count in self.unknown])
        if rollout.tricks.stage is RoundStage.WINDOW:  # The chance to bomb is one more turn.
            rollout.tricks.stage, rollout.tricks.waiting = RoundStage.PLAY, [self.seat]
        return rollout

    def could_hold(self, seat: Seat, cards: Sequence[Card]) -> bool:
        """With these of the unseen cards, the seat would have kept every rule so far."""
        paid, dodged = self._obligations[seat]
        if paid and best_cards((*paid, *cards), len(paid)) != paid:
            return False
        return not any(
            bound(tuple(sorted([*sure, *cards])), turn.top, turn.wish) for turn, sure in dodged
        )

    def may_hold(self, seat: Seat) -> Cards:
        """Every card that could be in the seat's hand."""
        unseen = self.unseen if self.unknown[seat] else ()
        return tuple(
            sorted([*self.known[seat], *(c for c in unseen if self.could_hold(seat, [c]))])
        )

    @cached_property
    def _obligations(self) -> list[tuple[Cards, list[tuple[Turn, Cards]]]]:
        """By seat: its tribute to us, and each turn that left a wish unmet, with what it held."""
        held = [tuple(cards) for cards in self.known]
        dodged: list[list[tuple[Turn, Cards]]] = [[] for _ in held]
        for turn in reversed(self.turns):
            seat, play = turn.seat, turn.action
            held[seat] += play.cards if play else ()
            if turn.wish and not (play and (play.bomb or play.meets(turn.wish))):
                dodged[seat].append((turn, held[seat]))
        paid = {e.seat: e.cards for e in self.view.events if isinstance(e, Tribute)}
        return [(paid.get(seat, ()), turns) for seat, turns in enumerate(dodged)]
