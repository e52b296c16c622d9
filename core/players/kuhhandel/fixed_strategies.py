"""`normal` with one kind of decision fixed. None of these should beat `normal`."""

from collections.abc import Callable
from random import Random

from core.games import Move
from core.games.kuhhandel import KuhhandelView
from core.games.kuhhandel.notation import write
from core.players import Decision, Player
from core.players.kuhhandel.levels import NORMAL
from core.players.kuhhandel.player import play


def _overriding(change: Callable[[KuhhandelView, Move], Move]) -> Player:
    def player(view: KuhhandelView, rng: Random) -> Decision | None:
        decision = play(NORMAL, view, rng)
        return decision and Decision(change(view, decision.move))

    return player


@_overriding
def never_bid(view: KuhhandelView, move: Move) -> Move:
    return write(view.seat, "pass") if move.verb == "bid" else move


@_overriding
def bid_all(view: KuhhandelView, move: Move) -> Move:
    cash = sum(view.money)
    return write(view.seat, "bid", cash) if cash in view.bids else move


@_overriding
def only_zeros(view: KuhhandelView, move: Move) -> Move:
    if move.verb not in ("trade", "counter", "offer"):
        return move
    target = move.words[:2] if move.verb == "trade" else ()
    return move._replace(words=target + ("0",) * view.money.count(0))


@_overriding
def always_accept(view: KuhhandelView, move: Move) -> Move:
    return write(view.seat, "accept") if move.verb == "counter" else move
