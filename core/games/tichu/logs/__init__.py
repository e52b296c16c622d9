"""Reads the logs that Brettspielwelt keeps of its games of Tichu (`.tch`)."""

from collections.abc import Iterator

from core.games.errors import Refusal
from core.games.logs import Log, Remark
from core.games.moves import Move
from core.games.tichu.logs.lines import SEATS, Lines, is_log, rounds
from core.games.tichu.logs.replay import classic_game, likeliest

SITE = "Brettspielwelt"


def read_logs(text: str) -> Iterator[Log]:
    """A file may hold several games: the next begins once one is won, or with other players."""
    if not is_log(text):
        return
    game = _Game(line=1)
    for lines in rounds(text):
        if not game.goes_on_with(lines):
            yield game.log()
            game = _Game(lines[0].number)
        game.add(lines)
    yield game.log()


class _Game:
    """Puts whole rounds together, and notes all that cannot be kept."""

    def __init__(self, line: int) -> None:
        self.line, self.players = line, ("",) * len(SEATS)
        self.sitting = list(self.players)
        self.game, self.round, self.broken = classic_game(), 0, False
        self.moves: list[Move] = []
        self.remarks: list[Remark] = []

    def log(self) -> Log:
        return Log(self.line, SITE, self.players, tuple(self.moves), tuple(self.remarks))

    def goes_on_with(self, lines: Lines) -> bool:
        pairs = zip(lines.players, self.sitting, strict=True)
        stayed = sum(new == old or not (new and old) for new, old in pairs)
        return stayed > 1 and not (self.game.over and lines.of("hand"))

    def add(self, lines: Lines) -> None:
        if self.broken:
            return
        if not (lines.of("heading") or lines.of("hand")):
            self._remark("log-text-dropped", line=str(lines[0].number), text=lines[0].text[:40])
            return
        if not self.moves:
            self.players, self.sitting = lines.players, list(lines.players)
        self.round += 1
        replay = likeliest(lines)
        if replay.whole:
            self._note_replacements(lines)
            self.moves += map(self.game.apply, replay.moves)
            self.remarks += replay.remarks
            if lines.score and lines.score != replay.game.totals:
                logged, ruled = ("{} : {}".format(*s) for s in (lines.score, replay.game.totals))
                self._remark("log-score-differs", logged=logged, ruled=ruled)
        elif lines.score:
            # Without its points, the later rounds would be played at the wrong score.
            self.broken = True
            self._remark("log-round-refused", replay.cause, line=str(replay.line.number))
            self.remarks += replay.remarks
        else:
            self._remark("log-round-unfinished", line=str(lines[0].number))

    def _note_replacements(self, lines: Lines) -> None:
        for line in lines:
            if line.name and line.name.casefold() != (old := self.sitting[line.seat]).casefold():
                self._remark("log-player-replaced", old=old, new=line.name)
                self.sitting[line.seat] = line.name

    def _remark(self, message: str, cause: Refusal | None = None, **details: object) -> None:
        self.remarks.append(Remark(message, {"round": self.round, **details}, cause))
