"""A game as its move list."""

from collections.abc import Collection, Iterator

from msgspec import UNSET, Struct, UnsetType

from core.games import Game, Move, Refusal, Seat, Unreadable, View, complete, new_game, rules_of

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
    conceded: tuple[Seat, ...] | UnsetType = UNSET
    """The seats that conceded. With any, the game is over after its last move."""

    def steps(self) -> Iterator[Game[View]]:
        """The game before any move and after each: one object, changed in place."""
        game = new_game(self.game, len(self.players), self.options)
        self._check_conceded()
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

    def _check_conceded(self) -> None:
        if not self.conceded:
            return
        rules, conceded = rules_of(self.game), set(self.conceded)
        teams = rules.teams(complete(rules.options, self.options), len(self.players))
        whole = {seat for team in teams if conceded.issuperset(team) for seat in team}
        if whole != conceded or len(conceded) == len(self.players):
            raise Unreadable("record-conceded", last=len(self.players) - 1)


def winners(view: View, conceded: Collection[Seat]) -> tuple[Seat, ...]:
    """Who has won. If all whom the rules name have conceded, it is the best of the rest."""
    won = tuple(seat for seat in view.winners if seat not in conceded)
    if won or not conceded:
        return won
    rest = {seat: score for seat, score in enumerate(view.scores) if seat not in conceded}
    return tuple(seat for seat in rest if rest[seat] == max(rest.values()))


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
