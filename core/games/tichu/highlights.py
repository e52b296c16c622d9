"""The moments of the finished rounds that are worth telling afterwards."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from core.games.moves import Seat
from core.games.tichu.cards import Card
from core.games.tichu.combinations import Play
from core.games.tichu.events import Gave, Gifted, Played, Scored, Took
from core.games.tichu.round import Round
from core.games.tichu.variants import Seats
from core.games.views import Event, best_of_each_kind

_MOST = 5
_LONG_PLAY = 7
_RICH_TRICK = 30
_FAR_BEHIND = 200


class CallBombed(Event, frozen=True):
    seat: Seat
    caller: Seat
    grand: bool
    play: Play


class CallMade(Event, frozen=True):
    seat: Seat
    grand: bool
    round: int


class Swept(Event, frozen=True):
    team: Seats
    points: int


class Comeback(Event, frozen=True):
    team: Seats
    behind: int
    round: int


class Rose(Event, frozen=True):
    """From Wretch to Great Lord in one round."""

    seat: Seat


class GaveBomb(Event, frozen=True):
    """A card that was passed to an opponent came back in a bomb."""

    seat: Seat
    to: Seat
    card: Card


class BigPlay(Event, frozen=True):
    seat: Seat
    play: Play


class RichTrick(Event, frozen=True):
    seat: Seat
    points: int


class Quickest(Event, frozen=True):
    """Out first, in so many plays."""

    seat: Seat
    plays: int


Weighed = Iterator[tuple[float, Event]]


def highlights(
    rounds: Sequence[Round], sheet: Sequence[Scored], winners: Seats, secrets: bool
) -> list[Event]:
    """The best moment of each kind, best first."""
    moments = [*_comebacks(sheet, winners)]
    for ended, line in zip(rounds, sheet, strict=True):
        events = ended.history.cards_up() if secrets else ended.history.seen_by(None)
        moments += [
            *_going_out(ended, line, events),
            *_round_results(ended, line),
            *_plays(ended, events),
        ]
    return best_of_each_kind(moments)[:_MOST]


def _comebacks(sheet: Sequence[Scored], winners: Seats) -> Weighed:
    for line in sheet:
        for own, total in zip(line.sums, line.totals, strict=True):
            if own.team == winners and (behind := max(line.totals) - total) >= _FAR_BEHIND:
                yield behind, Comeback(line.move, own.team, behind, line.round)


def _going_out(ended: Round, line: Scored, events: Sequence[Event]) -> Weighed:
    plays = [event for event in events if isinstance(event, Played)]
    winning = [played.move for played in plays if played.seat == line.out[0]]
    decided = winning[-1]
    yield 20 - len(winning), Quickest(decided, line.out[0], len(winning))
    taken = {event.move for event in events if isinstance(event, Took | Gifted)}
    for own in line.sums:
        for call in own.calls:
            if call.made:
                yield call.points * 1.2, CallMade(decided, call.seat, call.grand, line.round)
                continue
            for under, over in pairwise(plays):
                by_rival = over.play.bomb and over.seat not in own.team and over.move <= decided
                same_trick = under.to is None and taken.isdisjoint(range(under.move, over.move))
                if by_rival and same_trick and under.seat == call.seat:
                    bombed = CallBombed(over.move, over.seat, call.seat, call.grand, over.play)
                    yield 400 - call.points, bombed


def _round_results(ended: Round, line: Scored) -> Weighed:
    for own in line.sums:
        if own.sweep:
            yield own.points / 2, Swept(line.move, own.team, own.points)
    if line.out[0] == ended.order[-1] and ended.variant.tributes(ended.order, ended.number):
        yield 400, Rose(line.move, line.out[0])


def _plays(ended: Round, events: Sequence[Event]) -> Weighed:
    seats = len(ended.order)
    deck = ended.variant.deck(seats)
    from_rivals = {
        (gave.to, card): gave.seat
        for gave in events
        if isinstance(gave, Gave) and gave.to not in ended.variant.partners(gave.seat, seats)
        for card in gave.cards
        if deck.count(card) == 1
    }
    for event in events:
        match event:
            case Took(move, seat, points) if points >= _RICH_TRICK:
                yield points, RichTrick(move, seat, points)
            case Played(move, seat, play) if play.bomb:
                yield 20 * len(play.cards) + play.rank, BigPlay(move, seat, play)
                for card in play.cards:
                    if (seat, card) in from_rivals:
                        yield 220, GaveBomb(move, from_rivals[seat, card], seat, card)
            case Played(move, seat, play) if len(play.cards) >= _LONG_PLAY:
                yield 9 * len(play.cards), BigPlay(move, seat, play)
