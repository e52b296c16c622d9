"""A table's review as it is stored so far, for pages and screens."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct, json

from core.games import Seat
from core.players.review import Verdict, flagged
from core.storage.models import ReviewRow


class Summary(NamedTuple):
    """One player's line of a review."""

    decisions: int
    pending: int
    """How many of the decisions are still to be judged."""
    loss: int
    """The points lost a round, by the decisions whose cost is beyond the noise."""
    costliest: tuple[Verdict, ...]
    """The flagged decisions, costliest first."""


class Review(Struct, frozen=True):
    verdicts: tuple[Verdict, ...]
    """In order of play."""
    pending: tuple[tuple[Seat, int], ...] = ()
    """The seat and the move of each decision that is still to be judged."""
    rounds: int = 0
    """It covers so many of the first rounds. Later ones have not been asked for."""

    @property
    def flagged(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict.flagged]

    def summary(self, seat: Seat, held: Callable[[int], bool] = lambda _: True) -> Summary:
        """Of the moves at which one player `held` the seat."""
        own = [each for each in self.verdicts if each.seat == seat and held(each.move)]
        pending = sum(other == seat and held(move) for other, move in self.pending)
        rounds = {verdict.round for verdict in own}
        loss = sum(verdict.loss for verdict in own if verdict.costly) / max(len(rounds), 1)
        costliest = sorted((each for each in own if each.flagged), key=lambda each: -each.loss)
        return Summary(len(own) + pending, pending, round(loss), tuple(costliest))


async def stored_review(table: int, revealed: int) -> Review | None:
    """Of the first `revealed` moves; `None` until somebody has asked for it."""
    rows = ReviewRow.filter(table_id=table, move__lt=revealed)
    columns = "seat", "move", "done", "round", "verdict"
    if not (revealed and (found := await rows.values_list(*columns))):
        return None
    verdicts = flagged(json.decode(text, type=Verdict) for *_, text in found if text)
    pending = tuple((seat, move) for seat, move, done, *_ in found if not done)
    return Review(tuple(verdicts), pending, max(number for *_, number, _ in found))
