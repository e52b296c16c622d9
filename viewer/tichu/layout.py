"""What the templates read from a view of Tichu."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from math import ceil
from typing import NamedTuple

from core.games import Seat
from core.games.tichu import TichuView, events
from core.games.tichu.cards import (
    DOG,
    DRAGON,
    MAH_JONG,
    PHOENIX,
    SUITED,
    Card,
    Cards,
    rank_of,
    suit_of,
)
from core.games.tichu.combinations import Play
from core.games.tichu.scoring import GRAND_TICHU
from core.games.tichu.tricks import RoundStage
from core.text import Translator
from core.text.tichu.labels import SPECIALS, play_name, rank_label
from viewer import Milestone

_SUITS = ("jade", "sword", "pagoda", "star")
_WIDEST_ROW = 7
_COURT = {"J": "tichu-jack", "Q": "tichu-queen", "K": "tichu-king"}


class Face(NamedTuple):
    id: str
    """The same in a hand and on the table, so that the card can be moved from one to the other."""
    drawing: str
    corner: str
    name: str
    portrait: str | None = None


class TichuLayout:
    GRAND_TICHU = GRAND_TICHU
    COVER = (DOG, MAH_JONG, DRAGON, PHOENIX, SUITED[-1])
    clockwise = False
    play_name = staticmethod(play_name)
    rank_label = staticmethod(rank_label)

    def order(self, view: TichuView) -> Sequence[Seat]:
        return view.order

    def milestones(self, view: TichuView) -> Sequence[Milestone]:
        return [Milestone(line.move, line.totals, str(line.round)) for line in view.sheet]

    def dealt_at(self, view: TichuView, line: events.Scored) -> int:
        """The move that began a scored round."""
        return view.sheet[line.round - 2].move + 1 if line.round > 1 else 1

    def score_breakdown(self, view: TichuView, team: int) -> dict[str, int]:
        """Where a team's total came from."""
        sums = [line.sums[team] for line in view.sheet]
        calls = [call.points for own in sums for call in own.calls]
        return {
            "cards": sum(own.tricks + sum(part.points for part in own.handed) for own in sums),
            "sweeps": sum(own.sweep for own in sums),
            "made": sum(points for points in calls if points > 0),
            "failed": sum(points for points in calls if points < 0),
        }

    def hands(self, view: TichuView) -> dict[Seat | None, Cards]:
        """The hands that this view shows."""
        return dict(enumerate(view.hands)) if view.hands else {view.seat: view.hand}

    def across(self, cards: int) -> int:
        """How many cards go in each of a hand's even rows. Seven at 40 px fit a phone.

        >>> [TichuLayout().across(cards) for cards in (7, 8, 14, 19)]
        [7, 4, 7, 7]
        """
        return ceil(cards / ceil(cards / _WIDEST_ROW)) if cards else 1

    def last_plays(self, view: TichuView) -> dict[Seat, events.Played]:
        return {played.seat: played for played in view.trick}

    def passers(self, view: TichuView) -> set[Seat]:
        """Who has passed on the top play."""
        since = takewhile(lambda e: not isinstance(e, events.Played), reversed(view.events))
        return {event.seat for event in since if view.trick and isinstance(event, events.Passed)}

    def last_trick(self, view: TichuView) -> events.Took | events.Gifted | None:
        """Who got it, and its points."""
        ends = (e for e in reversed(view.events) if isinstance(e, events.Took | events.Gifted))
        return next(ends, None)

    def settled_calls(self, view: TichuView) -> dict[int, int]:
        """What each team's calls will add to the round's score, once somebody is out."""
        if not view.out or view.stage is RoundStage.OVER:
            return {}
        return {
            team: sum(view.calls[seat] * (1 if seat == view.out[0] else -1) for seat in seats)
            for team, seats in enumerate(view.teams)
        }

    def tributes(self, view: TichuView) -> list[events.Tribute]:
        return [event for event in view.events[:4] if isinstance(event, events.Tribute)]

    def shown_plays(self, view: TichuView) -> Sequence[events.Played]:
        """The trick; or the Dog, which makes none; or the play that ended the round."""
        last = next((e for e in reversed(view.events) if isinstance(e, events.Played)), None)
        if last and (last.to is not None or view.stage is RoundStage.OVER):
            return (last,)
        return view.trick

    def faces(
        self,
        cards: Iterable[Card],
        seat: Seat,
        tr: Translator,
        play: Play | None = None,
        held: Cards = (),
    ) -> Iterator[Face]:
        """With two decks, a card's twin may still be `held`, and then has the first id."""
        copies = Counter(held)
        for card in cards:
            copies[card] += 1
            identity, corner = f"{seat}-{card}-{copies[card]}", rank_label(rank_of(card))
            if (suit := suit_of(card)) is not None:
                name = tr(f"tichu-page-{_SUITS[suit]}", rank=corner)
                yield Face(identity, _SUITS[suit], corner, name, _COURT.get(corner))
                continue
            if card == PHOENIX and play:
                corner = rank_label(play.phoenix or play.rank)
            elif card != MAH_JONG:
                corner = ""
            drawing = SPECIALS[card][1]
            # Kuhhandel has a dog too, and a television has both games' drawings.
            yield Face(identity, f"tichu-{drawing}", corner, tr(f"tichu-{drawing}"))
