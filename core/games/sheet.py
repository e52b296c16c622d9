"""A score sheet for real cards: a game whose moves are rounds, which any of its players writes.

Moves only grow, so `* correct N …` and `* strike N` are how a round is changed or taken out.
"""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from random import Random

from msgspec import Struct

from core.games.assessment import Assessment
from core.games.errors import Illegal, Unreadable
from core.games.moves import DEALER, Move, Seat
from core.games.options import Options
from core.games.protocol import Rules
from core.games.views import Event, Prompt, View

ENTRY = "entry"
"""The kind of the one prompt. Every move closes it, so of two at once only the first is made."""


class Entry(Struct, frozen=True):
    """What is written of one round. Each game subclasses it."""

    words: tuple[str, ...]
    """In their standard spelling."""
    points: tuple[int, ...]
    """By team."""

    def tallies(self, seat: Seat) -> Mapping[str, int]:
        return {}


class Line(Event, frozen=True):
    """A round as it stands on the sheet. `move` is the one that first entered it."""

    round: int
    entry: Entry
    totals: tuple[int, ...]


class Corrected(Event, frozen=True):
    round: int
    entry: Entry


class Struck(Event, frozen=True):
    round: int


class SheetView(View, frozen=True, kw_only=True):
    """Nothing on a sheet is secret."""

    game: str
    teams: tuple[tuple[Seat, ...], ...]
    target: int | None
    lines: tuple[Line, ...]
    examples: tuple[Move, ...]
    """A few of the rounds that could come next."""

    def choices(self) -> Sequence[Move]:
        strike = [Move(DEALER, "strike", (str(line.round),)) for line in self.lines[-1:]]
        return () if self.seat is None else (*self.examples, *strike)

    @property
    def author(self) -> None:
        return DEALER

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(self.scores[team[0]] for team in self.teams)


class SheetRules(Rules, ABC):
    """How one game is scored."""

    display_options = ()
    name: str
    verb: str
    """That of the move which enters a round."""

    @abstractmethod
    def read(self, words: Sequence[str], seats: int) -> Entry:
        """The round that these words tell of, or a `Refusal` if it cannot happen."""

    @abstractmethod
    def ends(self, line: Line, options: Options) -> bool: ...

    @abstractmethod
    def examples(self, seats: int) -> Sequence[str]:
        """The words of a few rounds that can happen."""

    def assess(self, view: View, move: Move) -> Assessment:
        return Assessment(move, view.chances[0])

    def start(self, options: Options, seats: int) -> "Sheet":
        return Sheet(self, options, seats)


class Sheet:
    countdown = None

    def __init__(self, rules: SheetRules, options: Options, seats: int) -> None:
        self.rules, self.options, self.seats = rules, options, seats
        self.teams = tuple(map(tuple, rules.teams(options, seats)))
        self.lines: list[Line] = []
        self.events: list[Event] = []

    @property
    def moves(self) -> int:
        return len(self.events)

    @property
    def settled(self) -> int:
        return self.moves

    @property
    def asked(self) -> dict[Seat, Prompt]:
        """Nobody: the players are busy with their cards."""
        return {}

    @property
    def over(self) -> bool:
        """A correction can still be made, and may take the end back."""
        return bool(self.lines) and self.rules.ends(self.lines[-1], self.options)

    def apply(self, move: Move) -> Move:
        now, words = self.moves + 1, [word.lower() for word in move.words]
        event: Event
        match move.seat, move.verb, words:
            case None, self.rules.verb, _:
                if self.over:
                    raise Illegal("sheet-over")
                entry = self.rules.read(words, self.seats)
                event, written = self._line(self.lines, now, entry), entry.words
                self.lines.append(event)
            case None, "correct", [number, *rest]:
                event = Corrected(now, self._round(number), self.rules.read(rest, self.seats))
                written = (str(event.round), *event.entry.words)
                self._rewrite(event.round, event.entry)
            case None, "strike", [number]:
                event = Struck(now, self._round(number))
                written = (str(event.round),)
                self._rewrite(event.round, None)
            case _:
                raise Unreadable("sheet-move-unknown", text=str(move)[:40], verb=self.rules.verb)
        self.events.append(event)
        return move._replace(words=written)

    def _round(self, word: str) -> int:
        if not (re.fullmatch("[0-9]{1,7}", word) and 1 <= int(word) <= len(self.lines)):
            raise Illegal("sheet-no-such-round", word=word[:40])
        return int(word)

    def _line(self, before: Sequence[Line], move: int, entry: Entry) -> Line:
        totals = before[-1].totals if before else (0,) * len(self.teams)
        added = tuple(map(sum, zip(totals, entry.points, strict=True)))
        return Line(move, len(before) + 1, entry, added)

    def _rewrite(self, number: int, entry: Entry | None) -> None:
        lines, (old, *later) = self.lines[: number - 1], self.lines[number - 1 :]
        if entry:
            lines.append(self._line(lines, old.move, entry))
        for line in later:
            if lines and self.rules.ends(lines[-1], self.options):
                raise Illegal("sheet-ends-sooner", round=len(lines))
            lines.append(self._line(lines, line.move, line.entry))
        self.lines = lines

    def deal(self, rng: Random) -> None:
        return None

    def automatic(self) -> None:
        return None

    def view(self, seat: Seat | None) -> SheetView:
        totals = self.lines[-1].totals if self.lines else (0,) * len(self.teams)
        score = {s: total for team, total in zip(self.teams, totals, strict=True) for s in team}
        scores = tuple(score[s] for s in range(self.seats))
        examples = () if self.over else self.rules.examples(self.seats)
        return SheetView(
            seat=seat,
            moves=self.moves,
            over=self.over,
            scores=scores,
            winners=tuple(s for s, own in enumerate(scores) if self.over and own == max(totals)),
            asked={},
            chances=(Prompt(ENTRY, self.moves),),
            events=tuple(self.events),
            news=(),
            game=self.rules.name,
            teams=self.teams,
            target=int(self.options.get("target", 0)) or None,
            lines=tuple(self.lines),
            examples=tuple(Move(DEALER, self.rules.verb, tuple(e.split())) for e in examples),
        )

    def cards_up(self) -> SheetView:
        return self.view(None)

    def highlights(self, secrets: bool) -> Sequence[Event]:
        return ()

    def tallies(
        self, counts: Callable[[int], bool] = lambda _: True
    ) -> Sequence[Mapping[str, int]]:
        entries = [line.entry for line in self.lines if counts(line.move - 1)]
        return [
            dict(sum((Counter(entry.tallies(seat)) for entry in entries), Counter[str]()))
            for seat in range(self.seats)
        ]
