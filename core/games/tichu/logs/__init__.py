"""Reads the logs that Brettspielwelt keeps of its games of Tichu (`.tch`)."""

from collections import Counter
from collections.abc import Iterator

from core.games.errors import Refusal
from core.games.logs import Log, Remark
from core.games.moves import Move
from core.games.tichu.logs.lines import is_log
from core.games.tichu.logs.replay import likeliest
from core.games.tichu.logs.rounds import Lines, rounds
from core.games.tichu.logs.seating import Seating

SITE = "Brettspielwelt"
TARGET = 1000
MOST_REMARKS = 10
"""Of one kind, about one game. The rest are only counted."""


def read_logs(text: str) -> Iterator[Log]:
    """A file may hold several games: one ends when it is won, at a separator, or with its teams."""
    if not is_log(text):
        return
    game = _Game(line=1)
    for lines in rounds(text):
        if lines.is_round and not game.goes_on_with(lines):
            yield game.log()
            game = _Game(lines[0].number)
        game.add(lines)
    yield game.log()


class _Game:
    """Puts whole rounds together, and notes all that cannot be kept."""

    def __init__(self, line: int) -> None:
        self.line, self.seating = line, Seating()
        self.round, self.broken, self.ended = 0, False, False
        self.totals = [0, 0]
        self.moves: list[Move] = []
        self.remarks: list[Remark] = []
        self.counts: Counter[str] = Counter()

    def log(self) -> Log:
        remarks = list(self.remarks)
        if more := self.counts.total() - len(remarks):
            remarks.append(Remark("log-more-notes", {"count": more}))
        return Log(self.line, SITE, self.seating.players, tuple(self.moves), tuple(remarks))

    def goes_on_with(self, lines: Lines) -> bool:
        return not self.ended and self.seating.fits(lines.players)

    def add(self, lines: Lines) -> None:
        if lines.is_round:
            self.round += 1
            self._add_round(lines)
        elif text := next((line for line in lines if line.kind != "separator"), None):
            self._remark("log-text-dropped", line=str(text.number), text=text.text[:40])
        self.ended |= lines.separated and self.round > 0

    def _add_round(self, lines: Lines) -> None:
        if self.broken:
            return self._count(lines, lines.score or (0, 0))
        replay = likeliest(lines) if lines.score or lines.of("give") else None
        if replay and replay.whole:
            self.moves += replay.moves
            self._count(lines, replay.game.totals)
            if lines.score and lines.score != replay.game.totals:
                logged, ruled = ("{} : {}".format(*s) for s in (lines.score, replay.game.totals))
                self._remark("log-score-differs", logged=logged, ruled=ruled)
        elif replay and lines.score:
            # Without its points, the later rounds would be played at the wrong score.
            self.broken = True
            self._count(lines, lines.score)
            self._remark("log-round-refused", replay.cause, line=str(replay.line.number))
        else:
            return self._remark("log-round-unfinished", line=str(lines[0].number))
        for line, cause in replay.dropped:
            self._remark("log-line-dropped", cause, line=str(line.number))
        return None

    def _count(self, lines: Lines, points: tuple[int, ...]) -> None:
        """Rounds that are left out count too, since they show where the next game begins."""
        for old, new in self.seating.follow(lines):
            if not self.broken:
                self._remark("log-player-replaced", old=old, new=new)
        self.totals = [total + won for total, won in zip(self.totals, points, strict=True)]
        self.ended = max(self.totals) >= TARGET and len(set(self.totals)) > 1

    def _remark(self, message: str, cause: Refusal | None = None, **details: object) -> None:
        self.counts[message] += 1
        if self.counts[message] <= MOST_REMARKS:
            self.remarks.append(Remark(message, {"round": self.round, **details}, cause))
