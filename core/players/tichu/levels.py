"""A player that follows its plan."""

from random import Random

from core.games import Move
from core.games.tichu import TichuView
from core.games.tichu.cards import DOG, without
from core.games.tichu.notation import give_move, play_move
from core.games.tichu.tricks import Stage
from core.players import Decision
from core.players.tichu import customs
from core.players.tichu.planning import plan, stacked, tally


def by_plan(view: TichuView, rng: Random, calls: bool = True) -> Decision | None:
    seat, hand = view.seat, view.hand
    if seat is None or not view.question:
        return None
    if view.stage is Stage.EXCHANGE:
        giver = customs.Giver(seat, hand, view.recipients, view.partners, view.calls)
        return Decision(give_move(seat, customs.gifts([giver])[0]))
    if not (plays := view.plays()):
        return Decision(view.choices()[0])
    hands = [hand, *(without(hand, play.cards) for play in plays)]
    now, *costs = plan(stacked(map(tally, hands))).cost.tolist()
    if calls and seat in view.callers and now < 0 and not any(view.calls):
        return Decision(Move(seat, "tichu"))
    cost, play = min(
        zip(costs, plays, strict=True),
        key=lambda option: option[0] + 5 * option[1].rank - 20 * len(option[1].cards),
    )
    if view.may_pass and len(play.cards) < len(hand):
        friendly = view.trick[-1].seat in view.partners
        if cost - now > (-70 if friendly else 110 if len(hand) > 6 else 150):
            return Decision(Move(seat, "pass"))
    partner = view.partners[0] if DOG in play.cards and len(view.partners) > 1 else None
    return Decision(play_move(seat, play, 0, partner))
