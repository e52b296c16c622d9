"""The games that the contract is tried on, and the positions in them that get a close look.

`CONTRACT_SEEDS=20 pytest tests/contract` plays twenty games of each set-up in place of one.
"""

import os
import pickle
from dataclasses import dataclass
from functools import cache
from random import Random

import pytest

from core.games import GAMES, Move, rules_of
from core.players import has_computers, players_of
from core.records import Record
from core.text import LANGUAGES, Translator, explain
from tests.contract.playing import random_game, setups, up_to

SEEDS = range(int(os.environ.get("CONTRACT_SEEDS", "1")))

every_game = pytest.mark.parametrize("name", GAMES)
every_setup = pytest.mark.parametrize("setup", setups(), ids=str)
every_game_with_computers = pytest.mark.parametrize("name", [*filter(has_computers, GAMES)])
every_setup_with_computers = pytest.mark.parametrize(
    "setup", [setup for setup in setups() if has_computers(setup.game)], ids=str
)


@dataclass(frozen=True)
class Position:
    record: Record
    """Up to this position."""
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

    def translators(self, me=None):
        return [Translator(language, self.record.players, me) for language in LANGUAGES]

    def assert_worded(self, refusal):
        english, korean = (explain(refusal, tr, self.record.game) for tr in self.translators())
        assert english and korean != english, refusal.reason


def records_of(setup):
    return [_record(setup, seed) for seed in SEEDS]


@cache
def positions_of(setup):
    """One position of each situation that comes up, the game's start and its end among them."""

    def situation(move, game):
        return move and move.verb, frozenset(asked.kind for asked in game.asked.values()), game.over

    return _positions(setup, situation, Random(0).choice)


def firsts_of(setup):
    """The position after the first move of each shape, such as a trade with one card."""
    return _positions(setup, lambda move, _: move and (move.verb, min(len(move.words), 4)), min)


@cache
def _record(setup, seed):
    return random_game(setup.game, setup.seats, setup.options, seed=f"{setup} {seed}")


def _positions(setup, kind_of, pick):
    positions = []
    for record in records_of(setup):
        kinds = {}
        for move, game in zip([None, *map(Move.parse, record.moves)], record.steps(), strict=True):
            kinds.setdefault(kind_of(move, game), []).append(game.moves)
        chosen = set(map(pick, kinds.values()))
        positions += [
            Position(up_to(record, game.moves), pickle.dumps(game))
            for game in record.steps()
            if game.moves in chosen
        ]
    return positions


def decision_of(game, level, view):
    """Not through `decide`, which would hide a player's failure behind the simplest move."""
    return players_of(game)[level](view, Random(0))


def all_of(game, seats):
    """Everything that can be learnt from a game."""
    views = [game.view(viewer) for viewer in (None, *range(seats))]
    clock = game.countdown, game.automatic(), game.settled
    return views, game.cards_up(), clock, game.highlights(True), game.tallies()


def all_shown(setup):
    """The game's display options, each turned on."""
    return {option.name: True for option in rules_of(setup.game).display_options}
