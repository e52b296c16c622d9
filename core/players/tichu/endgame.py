"""Solves a round exactly once two players are left, by alpha-beta search.

It keeps to tuples and not to the rules' `Tricks`, which are five times as slow to copy.
"""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from core.games import Seat
from core.games.tichu import TichuView
from core.games.tichu.cards import DOG, DRAGON, MAH_JONG, RANKS, Cards, rank_of, without
from core.games.tichu.combinations import Action, Play
from core.games.tichu.plays import bombs, legal, may_pass, possible
from core.games.tichu.tricks import RoundStage, Tricks
from core.players.tichu.rollouts import Rollout, lead_of

_PLAY, _WINDOW, _GIFT, _OVER = RoundStage.PLAY, RoundStage.WINDOW, RoundStage.GIFT, RoundStage.OVER

_Position = tuple[
    RoundStage, Seat, Seat, Cards, Cards, Play | None, Seat, int, int, tuple[int, ...]
]
"""The stage, the seat that plays next, the other, their hands, the top play, its owner, the pot,
the wish, and the points in each seat's tricks. At the end, the first seat is the one that is out.
"""


class _Option(NamedTuple):
    action: Action
    left: Cards
    worth: int
    wish: int


class TooLargeError(Exception):
    """The solver gives up."""


def two_left(state: Tricks | TichuView) -> bool:
    """Then nothing is hidden, since each can count the other's hand."""
    return len(state.out) >= len(state.order) - 2


class Solver:
    """Plays one rollout's ending for a seat's team, against the others, as often as asked."""

    def __init__(self, rollout: Rollout, seat: Seat, most_positions: float = inf) -> None:
        self._start, self._calls, self._seat = rollout.tricks.copy(), rollout.calls, seat
        self._variant, self._order = self._start.variant, self._start.order
        self._team = self._team_of(seat)
        self._known: dict[_Position, tuple[float, float, float, _Position]] = {}
        self._options: dict[tuple[Cards, Play | None, int], list[_Option]] = {}
        self._turns: dict[Cards, int] = {(): 0}
        self._leads: dict[object, float] = {}
        # Each card about doubles the work, so an ending far beyond the limit is not even begun.
        hopeless = 2 ** (sum(map(len, self._start.hands)) - 5) > most_positions
        self._most = 0 if hopeless else most_positions
        self.positions = 0
        """How many it has looked at."""

    def finish(self, rollout: Rollout) -> None:
        """Play to the end, with the best play on both sides."""
        if rollout.tricks.stage is not _OVER:
            rollout.tricks = self._ended(self._solve(_position(rollout.tricks), -inf, inf)[1])

    def lead(self, rollout: Rollout, to_beat: float) -> float:
        """The team's lead with the best play, if that is over `to_beat`; else any lower number."""
        if rollout.tricks.stage is _OVER:
            return rollout.lead(self._seat)
        return self._solve(_position(rollout.tricks), to_beat, inf)[0]

    def _solve(self, at: _Position, alpha: float, beta: float) -> tuple[float, _Position]:
        """The lead and the end. They are exact between `alpha` and `beta`, and else a bound."""
        if at[0] is _OVER:
            return self._lead_at(at), at
        if known := self._known.get(at):
            least, most, best, end = known
            if least == most or least >= beta or most <= alpha:
                return best, end
        self.positions += 1
        if self.positions > self._most:
            raise TooLargeError

        in_play = at[0] is _PLAY
        ours = (at[1] if in_play else at[6]) in self._team
        best, end, low, high = -inf if ours else inf, at, alpha, beta
        for following in self._turn(at) if in_play else self._trick_ends(at):
            lead, ending = self._solve(following, low, high)
            if ours and lead > best:
                best, end, low = lead, ending, max(low, lead)
            elif not ours and lead < best:
                best, end, high = lead, ending, min(high, lead)
            if low >= high:
                break
        self._known[at] = best if best > alpha else -inf, best if best < beta else inf, best, end
        return best, end

    def _turn(self, at: _Position) -> Iterator[_Position]:
        _, seat, other, hand, others, top, owner, pot, wish, taken = at
        options = self._options.get((hand, top, wish)) or self._list_options(hand, top, wish)
        for option in options[:]:
            # The option that ends a search stays in front, and is tried first next time.
            options.insert(0, options.pop(options.index(option)))
            if option.action:
                yield from self._played(at, option.action, option)
            elif other != owner and self._first_of(owner, seat, other) == seat:
                yield _PLAY, other, seat, others, hand, top, owner, pot, wish, taken
            else:
                won = _WINDOW, other, seat, others, hand, top, owner, pot, wish, taken
                yield won if _is_dragon(top) or bombs(others) else _taken_by(owner, won)

    def _played(self, at: _Position, play: Play, option: _Option) -> Iterator[_Position]:
        _, seat, other, _, others, _, _, pot, _, taken = at
        _, left, worth, wish = option
        if not left:
            won = _GIFT, seat, other, left, others, play, seat, pot + worth, 0, taken
            yield won if _is_dragon(play) else _taken_by(seat, won)
        elif play.cards[0] != DOG:
            yield _PLAY, other, seat, others, left, play, seat, pot + worth, wish, taken
        else:
            for partner in self._team_of(seat)[1:]:
                if self._first_of(partner, seat, other) == seat:
                    yield _PLAY, seat, other, left, others, None, 0, 0, wish, taken
                else:
                    yield _PLAY, other, seat, others, left, None, 0, 0, wish, taken

    def _trick_ends(self, at: _Position) -> Iterator[_Position]:
        """The owner takes the trick or gives it away. They may still bomb it, to keep a Dragon."""
        stage, seat, _, hand, _, top, owner, _, wish, _ = at
        if _is_dragon(top) and self._variant.dragon_is_given:
            team = self._team_of(owner)
            yield from (_taken_by(taker, at) for taker in self._order if taker not in team)
        else:
            yield _taken_by(owner, at)
        for bomb in bombs(hand) if stage is _WINDOW and seat == owner else ():
            if top and bomb.beats(top):
                yield from self._played(at, bomb, self._option(hand, bomb, wish))

    def _list_options(self, hand: Cards, top: Play | None, wish: int) -> list[_Option]:
        """Those that leave the fewest plays come first, since they often are best."""
        options = [_Option(None, hand, 0, wish)] if may_pass(hand, top, wish) else []
        for play in legal(hand, top, wish):
            options.append(option := self._option(hand, play, wish))
            if MAH_JONG in play.cards:
                held = {rank_of(card) for cards in self._start.hands for card in cards}
                options += (option._replace(wish=rank) for rank in RANKS if rank in held)
        options.sort(key=lambda option: self._fewest_plays(option.left))
        self._options[hand, top, wish] = options
        return options

    def _option(self, hand: Cards, play: Play, wish: int) -> _Option:
        left, worth = without(hand, play.cards), self._variant.worth(play.cards)
        return _Option(play, left, worth, 0 if play.meets(wish) else wish)

    def _fewest_plays(self, hand: Cards) -> int:
        if hand not in self._turns:
            rank = rank_of(hand[0])
            lowest = (play for play in possible(hand) if rank_of(play.cards[0]) == rank)
            self._turns[hand] = 1 + min(self._fewest_plays(without(hand, p.cards)) for p in lowest)
        return self._turns[hand]

    def _first_of(self, start: Seat, *seats: Seat) -> Seat:
        """In the order of play, from this seat on."""
        order = self._order
        return next(seat for seat in order[order.index(start) :] + order if seat in seats)

    def _team_of(self, seat: Seat) -> tuple[Seat, ...]:
        return seat, *self._variant.partners(seat, len(self._order))

    def _lead_at(self, end: _Position) -> float:
        """The last seat and the tricks settle it, since the other points are in the last hand."""
        if (key := (end[2], end[-1])) not in self._leads:
            self._leads[key] = lead_of(self._ended(end), self._calls, self._seat)
        return self._leads[key]

    def _ended(self, end: _Position) -> Tricks:
        _, seat, last, _, hand, *_, taken = end
        hands = [hand if each == last else () for each in range(len(taken))]
        out = [*dict.fromkeys([*self._start.out, seat])]
        return Tricks(self._variant, self._order, hands, [*taken], _OVER, out=out)


def _position(tricks: Tricks) -> _Position:
    owner, hands, holders = tricks.owner, tricks.hands, tricks.after(tricks.owner)
    seat = tricks.turn if tricks.waiting else holders[0] if len(holders) == 2 else owner
    other = next(each for each in (*holders, owner) if each != seat)
    trick = tricks.top, owner if tricks.top else 0, tricks.pot, tricks.wish
    return tricks.stage, seat, other, hands[seat], hands[other], *trick, (*tricks.taken,)


def _is_dragon(play: Play | None) -> bool:
    return play is not None and play.cards[0] == DRAGON


def _taken_by(taker: Seat, won: _Position) -> _Position:
    _, seat, other, hand, others, _, _, pot, wish, taken = won
    if pot:
        taken = (*taken[:taker], taken[taker] + pot, *taken[taker + 1 :])
    return _PLAY if hand else _OVER, seat, other, hand, others, None, 0, 0, wish, taken
