"""A guided first game. `GAME.json` is a game record with a few more keys, which `Lesson` lists.

A note's words are the messages `GAME-lesson-NOTE` and `GAME-lesson-NOTE-else`.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec import field, json

from core.games import GAMES, Move, Refusal, Seat, rules_of
from core.records import Record

_FOLDER = Path(__file__).parent
LESSONS = tuple(game for game in GAMES if (_FOLDER / f"{game}.json").exists())
"""The games that have one."""


class Step(NamedTuple):
    """One move that the learner makes."""

    number: int
    """From 1."""
    move: Move
    note: str
    """The message that says why, and in its last line what to do."""

    def refusal(self, other: Move) -> Refusal:
        return Refusal(f"{self.note}-else", verb=other.verb)


class Lesson(Record, frozen=True, kw_only=True):
    """
    >>> lesson = lesson_of("tichu")
    >>> step = lesson.step(lesson.start)
    >>> step.number, str(step.move), step.note
    (1, '0 draw', 'tichu-lesson-draw')
    """

    seat: Seat
    """The learner's."""
    notes: dict[int, str]
    """By move, counted from 0. The learner makes these moves, and all others are made for them."""
    presets: dict[str, str] = field(default_factory=dict)
    """The learner's, which cannot be changed."""

    @property
    def start(self) -> int:
        return min(self.notes)

    def step(self, moves: int) -> Step | None:
        """What the learner is to do once this many moves have been made, if anything."""
        if moves not in self.notes:
            return None
        number = sorted(self.notes).index(moves) + 1
        note = f"{self.game}-lesson-{self.notes[moves]}"
        return Step(number, Move.parse(self.moves[moves]), note)


@cache
def lesson_of(game: str) -> Lesson:
    if game not in LESSONS:
        rules_of(game)  # An unknown name is refused as such.
        raise Refusal("lesson-none")
    return json.decode((_FOLDER / f"{game}.json").read_bytes(), type=Lesson)
