"""Searching in play: which option, with which wish, and whether to call Tichu first."""

from random import Random
from typing import NamedTuple

import numpy as np

from core.games.tichu.cards import MAH_JONG, RANKS
from core.games.tichu.combinations import Option
from core.games.tichu.scoring import TICHU
from core.players.tichu import customs
from core.players.tichu.hindsight import Hindsight
from core.players.tichu.instinct import Hunch
from core.players.tichu.memory import Memory
from core.players.tichu.networks import trained
from core.players.tichu.playouts import Playout
from core.players.tichu.reading import Reading
from core.players.tichu.search import Outlook, foresee, race

HORIZON = 14
"""How many choices are played out before the judge is asked."""
_ONE_IN = 5
"""Of so many imagined deals, about one is likely enough to be played out."""
_MOST_OPTIONS = 7
_LEAST_APPEAL = -14.0
_POINTS_FOR_APPEAL = 2.0
"""The search's trust in instinct. Half of it gains little more, and surprises a partner oftener."""
_POINTS_FOR_CUSTOM = 6.0
"""What the search must gain to do the unexpected. More would cost over 5 points a round."""
_CALL_MARGIN = 25
"""The points that a call must gain in the search, if instinct is on the fence."""
_WORTH_A_THOUGHT = 0.18
"""A call is tried when its chance falls short by less than this."""


class Choice(NamedTuple):
    option: Option
    call: bool = False
    wish: int | None = None
    """`None` for the customary one."""


def candidates(playout: Playout, ranked: list[Hunch], calling_chance: float) -> dict[Choice, float]:
    """What is worth trying, each with its head start in points."""
    found, plain = {}, customs.plain(playout.tricks, [hunch.option for hunch in ranked])
    for option, appeal, chance in ranked[:_MOST_OPTIONS]:
        if appeal >= _LEAST_APPEAL:
            start = _POINTS_FOR_APPEAL * appeal + _POINTS_FOR_CUSTOM * (option in plain)
            found[Choice(option)] = start
            if option and (spare := chance - calling_chance) > -_WORTH_A_THOUGHT:
                found[Choice(option, call=True)] = start - _CALL_MARGIN + 2 * TICHU * spare
    if (favourite := ranked[0].option) and MAH_JONG in favourite.cards:
        for wish in sorted({0, *RANKS} - {playout.customary(favourite)[0]}):
            found[Choice(favourite, wish=wish)] = found[Choice(favourite)] - _POINTS_FOR_CUSTOM
    return found


def best_of(head_starts: dict[Choice, float], memory: Memory, rng: Random, work: int) -> Choice:
    if len(head_starts) == 1:
        return next(iter(head_starts))
    networks = trained(memory.view.variant)
    dice = np.random.default_rng(rng.getrandbits(64))
    reading, hindsight = (
        Reading(networks.reader, memory, dice),
        Hindsight(networks.instinct, memory),
    )

    def trial(choices: list[Choice], count: int) -> Outlook | None:
        before = hindsight.work
        if not (deals := hindsight.likeliest(reading.deals(_ONE_IN * count), count, dice)):
            return None
        playouts = [_after(deal, choice) for choice in choices for deal in deals]
        leads, looked_at = foresee(networks, playouts, memory.seat, HORIZON)
        return Outlook(leads, looked_at + hindsight.work - before)

    return race(head_starts, trial, work)


def _after(deal: Playout, choice: Choice) -> Playout:
    playout = deal.copy()
    if choice.call:
        playout.call()
    playout.make(choice.option, choice.wish)
    return playout
