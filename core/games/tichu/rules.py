"""Tichu before the first deal: its options and tables, and the presets that it obeys."""

from collections.abc import Mapping, Sequence

from core.games.assessment import Assessment
from core.games.moves import Move, Seat
from core.games.options import Option, Options
from core.games.protocol import Rules
from core.games.tichu.assessment import assess
from core.games.tichu.combinations import Play
from core.games.tichu.game import Tichu
from core.games.tichu.notation import play_move
from core.games.tichu.tricks import RoundStage
from core.games.tichu.variants import VARIANTS, Variant
from core.games.tichu.view import TRICK, TichuView
from core.games.views import View

PASS_TRICK = "tichu-pass-trick"
"""A preset to pass for the rest of one trick. It holds the `since` of that trick's prompt."""
PASS_FORCED = "tichu-pass-forced"
"""A preset, `yes` or `no`, to pass whenever there is nothing to play, not even a bomb."""
BOMB_TRICK = "tichu-bomb-trick"
"""A preset to bomb one trick if an opponent is about to take it. It is held like `PASS_TRICK`."""


def _for_this_trick(preset: str, view: TichuView, presets: Mapping[str, str]) -> bool:
    trick = view.chance(TRICK)
    return trick is not None and presets.get(preset) == str(trick.since)


def sits_out(view: TichuView, presets: Mapping[str, str]) -> bool:
    return _for_this_trick(PASS_TRICK, view, presets)


def bomb_set(view: TichuView, presets: Mapping[str, str]) -> Play | None:
    """The bomb that is set for this trick: the weakest that beats the top play."""
    if not _for_this_trick(BOMB_TRICK, view, presets):
        return None
    return next((play for play in view.plays() if play.bomb), None)


def _variant(options: Options) -> Variant:
    return VARIANTS[str(options["variant"])]


class TichuRules(Rules):
    options = (
        Option("variant", tuple(VARIANTS), default="classic"),
        Option(
            "target",
            (300, 500, 1000),
            default=1000,
            brief=300,
            numbers=range(1, 10_001),
            only_with=("variant", ("classic", "tientsin")),
        ),
        Option(
            "rounds",
            (2, 3, 5),
            default=2,
            numbers=range(1, 21),
            only_with=("variant", ("seigneur",)),
        ),
    )
    # With `counting`, screens say which of the high cards are still out.
    display_options = (Option("counting", (True, False), default=False, relaxed=True),)

    def seats(self, options: Options) -> range:
        return _variant(options).seats

    def teams(self, options: Options, seats: int) -> Sequence[Sequence[Seat]]:
        return _variant(options).teams(seats)

    def minutes(self, options: Options, seats: int) -> int:
        return _variant(options).minutes(options, seats)

    def start(self, options: Options, seats: int) -> Tichu:
        return Tichu(options, seats)

    def assess(self, view: View, move: Move) -> Assessment:
        assert isinstance(view, TichuView)
        return assess(view, move)

    def preset_move(self, view: View, presets: Mapping[str, str]) -> Move | None:
        assert isinstance(view, TichuView)
        if view.stage is RoundStage.WINDOW and view.trick[-1].seat in view.opponents:
            bomb = bomb_set(view, presets)
            return play_move(view.seat, bomb) if bomb and view.seat is not None else None
        if not view.may_pass:
            return None
        forced = presets.get(PASS_FORCED) == "yes" and not view.plays()
        return Move(view.seat, "pass") if forced or sits_out(view, presets) else None
