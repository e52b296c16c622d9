"""A game as its move list."""

from collections.abc import Iterator

from msgspec import Struct

from core.games import Game, Move, Refusal, View, new_game

FORMAT = 1


class Record(Struct, frozen=True, kw_only=True):
    """A game, whole or up to any move. It replays with no random numbers and no time.

    >>> from random import Random
    >>> deal = str(new_game("tichu", 4).deal(Random(1)))
    >>> record = Record(game="tichu", players=("Ann", "Bo", "Cy", "Di"), moves=(deal, "2 grand"))
    >>> list(record.replay().asked)
    [0, 1, 3]
    """

    format: int = FORMAT
    name: str = ""
    game: str
    options: dict[str, object] = {}
    players: tuple[str, ...]
    moves: tuple[str, ...] = ()

    def steps(self) -> Iterator[Game[View]]:
        """The game before any move and after each: one object, changed in place."""
        game = new_game(self.game, len(self.players), self.options)
        yield game
        for number, text in enumerate(self.moves):
            try:
                game.apply(Move.parse(text))
            except Refusal as refusal:
                raise BadMove(number, refusal) from refusal
            yield game

    def replay(self) -> Game[View]:
        """The game after the last move."""
        *_, game = self.steps()
        return game


class BadMove(Exception):
    """A record's move, counted from 0, was refused.

    >>> try:
    ...     Record(game="kuhhandel", players=("Ann", "Bo", "Cy"), moves=("moo",)).replay()
    ... except BadMove as bad:
    ...     bad.number, bad.refusal.reason
    (0, 'move-unreadable')
    """

    def __init__(self, number: int, refusal: Refusal) -> None:
        super().__init__(number, refusal)
        self.number = number
        self.refusal = refusal
