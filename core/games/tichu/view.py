"""What a seat, or the public, may know of a game of Tichu."""

from collections.abc import Iterator, Sequence

from core.games.moves import Move, Seat
from core.games.tichu.cards import ACE, DOG, DRAGON, MAH_JONG, Card, Cards
from core.games.tichu.combinations import Play
from core.games.tichu.events import Played, Scored
from core.games.tichu.notation import give_move, play_move
from core.games.tichu.plays import bombs, legal, may_pass
from core.games.tichu.tricks import RoundStage, Tricks
from core.games.tichu.variants import VARIANTS, Seats, Variant
from core.games.views import Event, Prompt, View

TRICK, CALL, RETRACT = "trick", "call", "retract"
"""The kinds of chance. A question's kind is its stage: draw, exchange, play or gift."""


class TichuView(View, frozen=True, kw_only=True):
    """Tuples with an entry for each player are by seat, whatever the order of play."""

    variant: str
    target: int | None
    rounds: int | None
    """How many rounds a game of Grand Seigneur has."""
    teams: tuple[Seats, ...]
    sheet: tuple[Scored, ...]
    previous: tuple[Event, ...] = ()
    """The last round's plays, calls and tricks: the next deal follows its last play at once."""
    round: int
    """From 1; 0 before the first deal."""
    stage: RoundStage
    drawn_at: int = 0
    """The move after which all held their whole hands; 0 until then."""
    order: Seats
    """The order of play; from Grand Seigneur's second round, also the ranks."""
    counts: tuple[int, ...]
    calls: tuple[int, ...]
    """What each seat has staked: 0, 100 or 200."""
    callers: Seats
    """Who may call Tichu now."""
    taken: tuple[int, ...]
    """The points in each seat's tricks."""
    out: Seats
    trick: tuple[Played, ...]
    pot: int
    waiting: Seats
    """The leader; or those who have yet to answer the top play, in turn."""
    wish: int
    """A rank, or 0."""

    hand: Cards
    recipients: Seats
    """Whom this seat passes to in the exchange, once for each card."""
    given: tuple[Card, ...]
    """What it chose for them. The cards stay in `hand` until everyone has chosen."""

    hands: tuple[Cards, ...] | None = None
    """Only with all cards up, like `undrawn`."""
    undrawn: tuple[Cards, ...] | None = None

    @property
    def rules(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def top(self) -> Play | None:
        return self.trick[-1].play if self.trick else None

    @property
    def in_turn(self) -> bool:
        """This seat is to play or pass."""
        return self.stage is RoundStage.PLAY and self.waiting[0] == self.seat

    @property
    def partners(self) -> Seats:
        return () if self.seat is None else self.rules.partners(self.seat, len(self.order))

    @property
    def opponents(self) -> Seats:
        return tuple(seat for seat in self.order if seat != self.seat and seat not in self.partners)

    @property
    def may_pass(self) -> bool:
        return self.in_turn and may_pass(self.hand, self.top, self.wish)

    @property
    def may_retract(self) -> bool:
        return self.stage is RoundStage.EXCHANGE and bool(self.given)

    @property
    def can_interrupt(self) -> bool:
        """It has a bomb for a trick that would go to an opponent."""
        if self.in_turn or not self.plays():
            return False
        top = self.trick[-1]
        return top.seat in self.opponents or (
            DRAGON in top.play.cards and self.rules.dragon_is_given
        )

    def events_of(self, number: int) -> tuple[Event, ...]:
        """Of this round or the one before. Earlier ones are only in the record."""
        return {self.round: self.events, self.round - 1: self.previous}.get(number, ())

    def chance(self, kind: str) -> Prompt | None:
        return next((prompt for prompt in self.chances if prompt.kind == kind), None)

    def plays(self) -> tuple[Play, ...]:
        """What this seat may play now, suits aside. Out of turn, that is its bombs."""
        if self.in_turn:
            return legal(self.hand, self.top, self.wish)
        if (top := self.top) and self.chance(TRICK):
            return tuple(bomb for bomb in bombs(self.hand) if bomb.beats(top))
        return ()

    def imagine(self, hands: Sequence[Cards]) -> Tricks:
        """The state of play, with these hands in place of the hidden ones."""
        return Tricks(
            self.rules,
            self.order,
            list(hands),
            list(self.taken),
            self.stage,
            list(self.waiting),
            self.top,
            self.trick[-1].seat if self.trick else 0,
            self.pot,
            self.wish,
            list(self.out),
        )

    def after(self, play: Play, partner: Seat | None = None) -> Tricks:
        """The state of play once this seat has played. Only the other hands' sizes are true."""
        assert self.seat is not None
        hands = [self.hand if s == self.seat else (DOG,) * n for s, n in enumerate(self.counts)]
        tricks = self.imagine(hands)
        tricks.play(self.seat, play, partner=partner)
        return tricks

    def choices(self) -> Sequence[Move]:
        return () if self.seat is None else tuple(self._choices(self.seat))

    def _choices(self, seat: Seat) -> Iterator[Move]:
        match self.question and self.stage:
            case RoundStage.DRAW:
                yield from (Move(seat, "draw"), Move(seat, "grand"))
            case RoundStage.EXCHANGE:
                count = len(self.recipients)
                for start in range(len(self.hand) - count + 1):
                    yield give_move(seat, self.hand[start : start + count])
            case RoundStage.GIFT:
                yield from (Move(seat, "gift", (str(to),)) for to in self.opponents)
        if self.may_pass:
            yield Move(seat, "pass")
        for play in self.plays():
            if DOG in play.cards and len(self.partners) > 1:
                yield from (play_move(seat, play, partner=to) for to in self.partners)
            else:
                wishes = (0, 2, 8, ACE) if MAH_JONG in play.cards else (0,)
                yield from (play_move(seat, play, wish) for wish in wishes)
        if seat in self.callers:
            yield Move(seat, "tichu")
