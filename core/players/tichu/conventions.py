"""What a partner who has called expects.

In self-play these moves are seldom worth more or less than the others, so neither the policy nor
the search has a reason to keep to them. A person who has staked 100 points does mind.
"""

from core.games.tichu import TichuView
from core.games.tichu.cards import ACE, DOG
from core.games.tichu.combinations import Action


def convention(view: TichuView, action: Action) -> str | None:
    """The convention that the action follows, if there is one."""
    callers = [seat for seat in view.partners if view.calls[seat] and not view.out]
    if not callers:
        return None
    if not view.trick:
        return "dog" if action and DOG in action.cards else None
    if view.trick[-1].seat in callers:
        return None if action else "make-way"
    overtaken = view.trick[-1].seat in view.opponents and any(
        played.seat in callers for played in view.trick
    )
    wins = action and (action.bomb or action.rank >= ACE)
    return "take-for-dog" if overtaken and wins and DOG in view.hand else None
