"""Who sits where in a logged game."""

import unicodedata
from collections.abc import Iterator, Sequence

from core.games.tichu.logs.lines import SEATS
from core.games.tichu.logs.rounds import Lines


class Seating:
    def __init__(self) -> None:
        self._first = [""] * len(SEATS)
        self._now = [""] * len(SEATS)

    @property
    def players(self) -> tuple[str, ...]:
        """Each seat's first name. One that never has any is called as the log numbers it."""
        return tuple(name or f"({seat})" for seat, name in enumerate(self._first))

    def fits(self, players: Sequence[str]) -> bool:
        """Whether these can be playing the same game: few are new, and none has changed teams."""
        old, new = list(map(_folded, self._now)), list(map(_folded, players))
        changed = [seat for seat in SEATS if old[seat] and new[seat] not in ("", old[seat])]
        return len(changed) < 3 and not any(new[seat] in old[1 - seat % 2 :: 2] for seat in changed)

    def follow(self, lines: Lines) -> Iterator[tuple[str, str]]:
        """Takes in a round, and gives the old and the new name for each replacement."""
        for seat, name in enumerate(lines.players):
            self._first[seat] = self._first[seat] or name
            self._now[seat] = self._now[seat] or name
        for line in lines.turns:
            old = self._now[line.seat]
            if line.name not in ("", old) and _folded(line.name) != _folded(old):
                self._now[line.seat] = line.name
                yield old, line.name


def _folded(name: str) -> str:
    """Without what an editor may change unseen: case, composition and invisible characters."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in letters if unicodedata.category(c) != "Cf").strip()
