"""A log's lines, round by round."""

from collections.abc import Iterator

from core.games.tichu.logs.lines import SEATS, Line, read_lines

MOST_LINES = 1000
"""In a round. One in which every card is played alone and passed on has about 300."""


class Lines(list[Line]):
    """One round, or the text between two."""

    too_long = False
    """Whether there were more lines than are kept."""
    separated = False
    """Whether a separator comes after the last line of the log's own."""

    def add(self, line: Line) -> None:
        self.separated = line.kind == "separator" or (self.separated and line.foreign)
        if len(self) < MOST_LINES or line.kind == "score":
            self.append(line)
        else:
            self.too_long = True

    def of(self, *kinds: str) -> list[Line]:
        return [line for line in self if line.kind in kinds]

    @property
    def is_round(self) -> bool:
        return bool(self.of("heading", "hand"))

    @property
    def turns(self) -> list[Line]:
        return self.of("play", "pass")

    @property
    def players(self) -> tuple[str, ...]:
        """Who took each seat's first turn, since people change seats after the deal.

        Failing that, whoever it was last named for; or "".
        """
        names = {line.seat: line.name for line in (*self, *reversed(self.turns)) if line.name}
        return tuple(names.get(seat, "") for seat in SEATS)

    @property
    def score(self) -> tuple[int, ...] | None:
        return tuple(map(int, self[-1].words)) if self[-1].kind == "score" else None


def rounds(text: str) -> Iterator[Lines]:
    """A round ends with its score, or where the next one begins."""
    lines = Lines()
    for line in read_lines(text):
        if lines and (line.kind == "heading" or lines[-1].kind == "score"):
            yield lines
            lines = Lines()
        lines.add(line)
    if lines:
        yield lines
