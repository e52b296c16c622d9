"""Kuhhandel, by Rüdiger Koltze: auctions and cattle trades for three to five players."""

from collections.abc import Sequence

from core.games.assessment import Assessment
from core.games.kuhhandel.animals import SET, WORTH, Animal
from core.games.kuhhandel.assessment import assess
from core.games.kuhhandel.game import Kuhhandel
from core.games.kuhhandel.view import KuhhandelView
from core.games.moves import Move, Seat
from core.games.options import Option, Options
from core.games.protocol import Rules
from core.games.views import View

__all__ = ["RULES", "SET", "WORTH", "Animal", "Kuhhandel", "KuhhandelView"]


class KuhhandelRules(Rules):
    options = (
        Option("bidding", ("sealed", "open"), default="open", usual="sealed"),
        Option("short", (False, True), default=False, brief=True),
    )
    display_options = ()

    def seats(self, options: Options) -> range:
        return range(3, 6)

    def teams(self, options: Options, seats: int) -> Sequence[Sequence[Seat]]:
        return [(seat,) for seat in range(seats)]

    def minutes(self, options: Options, seats: int) -> int:
        auctions = 40 - 4 * seats * bool(options["short"])
        each = 0.5 if options["bidding"] == "sealed" else 0.75
        return 5 * round((auctions * each + 3 * seats) / 5)

    def start(self, options: Options, seats: int) -> Kuhhandel:
        return Kuhhandel(seats, short=bool(options["short"]), sealed=options["bidding"] == "sealed")

    def assess(self, view: View, move: Move) -> Assessment:
        assert isinstance(view, KuhhandelView)
        return assess(view, move)


RULES: Rules = KuhhandelRules()
