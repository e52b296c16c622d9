"""How to end a stall by the choice of trade, so that the offer need give nothing away.

Once the deck is empty, every trade brings a set nearer to being finished, but for one: a single
animal that wins against a pair leaves a pair and two singles again.
"""

from collections.abc import Sequence

from core.games import Seat
from core.games.kuhhandel.animals import Herd
from core.games.kuhhandel.events import Completed, Traded, Turned
from core.games.kuhhandel.view import Challenge, KuhhandelView, challenges


def trades_in_a_row(view: KuhhandelView) -> int:
    """Since a card was turned or a set was finished. One for each player makes a stall."""
    trades = 0
    for event in reversed(view.events):
        if isinstance(event, Turned | Completed):
            break
        trades += isinstance(event, Traded)
    return trades


def ways_forward(herds: Sequence[Herd], me: Seat) -> list[Challenge]:
    """The trades that lead to progress within one lap of the table, whoever wins them."""
    trades = list(challenges(herds, me))
    if sure := [t for t in trades if {herds[me][t.animal], herds[t.rival][t.animal]} != {1, 2}]:
        return sure
    # Only pairs are left, each against two singles. Challenge the single whose turn comes later:
    # the other then moves before the pair does, and can trade single against single.
    in_turn = sorted(trades, key=lambda trade: (trade.rival - me) % len(herds))
    return list({trade.animal: trade for trade in in_turn}.values())
