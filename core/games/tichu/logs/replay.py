"""One logged round becomes moves. The rules supply what the log leaves unsaid."""

from collections.abc import Iterator
from contextlib import suppress

from core.games.errors import Illegal, Refusal, Unreadable
from core.games.moves import DEALER, Move, Seat
from core.games.options import complete
from core.games.tichu.game import Tichu
from core.games.tichu.logs.lines import SEATS, Line
from core.games.tichu.logs.rounds import MOST_LINES, Lines
from core.games.tichu.notation import RANK_NAMES
from core.games.tichu.rules import TichuRules
from core.games.tichu.tricks import RoundStage


def likeliest(lines: Lines) -> "Replay":
    """The reading that reaches the logged score; or else the one that gets furthest."""
    replays = []
    for replay in _readings(lines):
        if replay.whole and lines.score in (None, replay.game.totals):
            return replay
        replays.append(replay)
    return max(replays, key=lambda replay: (replay.whole, replay.line.number))


def _readings(lines: Lines) -> Iterator["Replay"]:
    """A log never says what the Phoenix stood for, and may not say who got the Dragon."""
    for phoenix in _phoenixes(lines):
        yield (replay := Replay(lines, phoenix, dragon_to=1))
        if replay.whole and not lines.of("gift"):
            yield Replay(lines, phoenix, dragon_to=-1)


def _phoenixes(lines: Lines) -> Iterator[str]:
    """Its highest reading, then the lower one that only a straight or a full house can have."""
    yield "PHX"
    played = next((line.words for line in lines.of("play") if "PHX" in line.words), ())
    ranks = [rank for rank, name in RANK_NAMES.items() for word in played if word[:-1] == name]
    if len(ranks) >= 4:
        lower = min(ranks) - 1 if len(set(ranks)) == len(ranks) else min(ranks)
        if lower in RANK_NAMES:
            yield f"PHX={RANK_NAMES[lower]}"


class Replay:
    """A round on its own, under one reading, as far as it is legal."""

    def __init__(self, lines: Lines, phoenix: str, dragon_to: int) -> None:
        self.lines, self.phoenix, self.dragon_to = lines, phoenix, dragon_to
        self.game = Tichu(complete(TichuRules.options, {}), len(SEATS))
        self.moves: list[Move] = []
        self.dropped: list[tuple[Line, Refusal]] = [
            (line, Unreadable("log-line-unreadable", text=line.text[:80]))
            for line in lines
            if line.foreign and not (lines.separated and line.kind == "separator")
        ]
        self.line = lines[0]
        """How far it got."""
        self.cause: Refusal = Unreadable("log-round-incomplete")
        """Why it is not whole, if it is not."""
        try:
            self._deal()
            for self.line in lines:
                self._follow(self.line)
        except Refusal as refusal:
            self.cause = refusal.with_traceback(None)
        if lines.too_long:
            self.cause = Unreadable("log-round-too-long", most=MOST_LINES)

    @property
    def whole(self) -> bool:
        return bool(self.game.sheet)

    def _make(self, seat: Seat | None, verb: str, *words: str) -> None:
        self.moves.append(self.game.apply(Move(seat, verb, words)))

    def _deal(self) -> None:
        hands: list[dict[str, None]] = [{} for _ in SEATS]
        for line in self.lines.of("hand"):
            hands[line.seat] |= dict.fromkeys(line.words)
        self._make(DEALER, "deal", *" / ".join(map(" ".join, hands)).split())
        callers = {line.seat for line in self.lines.of("grand")}
        for seat in SEATS:
            self._make(seat, "grand" if seat in callers else "draw")

    def _follow(self, line: Line) -> None:
        match line.kind, self.game.round.stage:
            case "play", RoundStage.OVER:
                self.dropped.append((line, Unreadable("log-round-over")))
            case _, RoundStage.OVER:
                pass
            case "give", _:
                self._make(line.seat, "give", *line.words)
            case "tichu", _:
                self._call(line)
            case "pass", RoundStage.WINDOW:
                # The site writes the taking of a trick as its winner's pass.
                self._make(DEALER, "collect")
            case "pass", _:
                self._make(line.seat, "pass")
            case "play", _:
                self._play(line)
            case "gift", _:
                self._take_trick(line.seat)
            case "score", _:
                self._take_trick()

    def _call(self, line: Line) -> None:
        # The site logs every click, so one call may be there several times.
        if not self.game.round.calls[line.seat]:
            try:
                self._make(line.seat, "tichu")
            except Illegal as illegal:
                self.dropped.append((line, illegal))

    def _play(self, line: Line) -> None:
        words = [self.phoenix if word == "PHX" and line.words[1:] else word for word in line.words]
        if "MAH" in words and (wishes := self.lines.of("wish")):
            words += "wish", *wishes[-1].words
        tricks = self.game.round.tricks
        # A winner who is out cannot pass, so their trick is taken without a word or a pause.
        if tricks.stage is RoundStage.WINDOW and tricks.hands[tricks.owner]:
            with suppress(Illegal):
                return self._make(line.seat, "play", *words)
        self._take_trick()
        return self._make(line.seat, "play", *words)

    def _take_trick(self, dragon_to: Seat | None = None) -> None:
        """Whatever is due of collecting the trick and giving the Dragon away."""
        if self.game.round.stage is RoundStage.WINDOW:
            self._make(DEALER, "collect")
        if self.game.round.stage is RoundStage.GIFT:
            owner = self.game.round.tricks.owner
            to = (owner + self.dragon_to) % len(SEATS) if dragon_to is None else dragon_to
            self._make(owner, "gift", str(to))
