"""The games that the contract is tried on, and the moments in them that get a close look.

`CONTRACT_SEEDS=20 pytest tests/contract` plays twenty games of each set-up in place of one.
"""

import os
import pickle
from dataclasses import dataclass
from functools import cache
from random import Random

import pytest

from core.games import GAMES, Move
from core.records import Record
from core.text import LANGUAGES, Voice, explain
from tests.contract.playing import random_game, setups, up_to

SEEDS = range(int(os.environ.get("CONTRACT_SEEDS", "1")))

every_game = pytest.mark.parametrize("name", GAMES)
every_setup = pytest.mark.parametrize("setup", setups(), ids=str)


@dataclass(frozen=True)
class Moment:
    record: Record
    """Up to this moment."""
    frozen: bytes

    def game(self):
        """A copy of its own for whoever asks."""
        return pickle.loads(self.frozen)

    @property
    def seats(self):
        return range(len(self.record.players))

    def viewers(self):
        """The public, a seat that is asked if any is, and another."""
        asked, rng = list(self.game().asked), Random(len(self.record.moves))
        others = [seat for seat in self.seats if seat not in asked]
        return [None, *(rng.choice(seats) for seats in (asked, others) if seats)]

    def voices(self, me=None):
        return [Voice(language, self.record.players, me) for language in LANGUAGES]

    def assert_worded(self, refusal):
        english, korean = (explain(refusal, voice, self.record.game) for voice in self.voices())
        assert english and korean != english, refusal.reason


def records_of(setup):
    return [_played(setup.game, str(setup), seed)[0] for seed in SEEDS]


def moments_of(setup):
    """One moment of each situation that comes up, the first and the last among them."""
    return [moment for seed in SEEDS for moment in _played(setup.game, str(setup), seed)[1]]


@cache
def _played(name, label, seed):
    setup = next(setup for setup in setups(name) if str(setup) == label)
    record = random_game(name, setup.seats, setup.options, seed=f"{label} {seed}")
    situations = {}
    for game in record.steps():
        verb = Move.parse(record.moves[game.moves - 1]).verb if game.moves else None
        kinds = frozenset(prompt.kind for prompt in game.asked.values())
        situations.setdefault((verb, kinds, game.over), []).append(game.moves)
    chosen = set(map(Random(seed).choice, situations.values()))
    return record, [
        Moment(up_to(record, game.moves), pickle.dumps(game))
        for game in record.steps()
        if game.moves in chosen
    ]


def all_of(game, seats):
    """Everything that can be learnt from a game."""
    views = [game.view(viewer) for viewer in (None, *range(seats))]
    clock = game.countdown, game.automatic(), game.settled
    return views, game.cards_up(), clock, game.highlights(True), game.tallies()
