"""What a move does, as the name of a hint's message."""

from core.games import Move
from core.games.tichu import TichuView
from core.games.tichu.cards import DOG, KING, MAH_JONG
from core.games.tichu.combinations import Play
from core.games.tichu.notation import read_play
from core.games.tichu.plays import bound
from core.games.tichu.variants import Seats
from core.players.tichu.conventions import convention

_RICH_TRICK = 15
_NEARLY_OUT = 2


def reason_for(view: TichuView, move: Move) -> str:
    """The first that applies."""
    match move.verb:
        case "play":
            signs = _for_playing(view, read_play(move.words).on(view.top))
        case "pass":
            signs = _for_passing(view)
        case "give":
            signs = {"give-caller": _is_calling(view, view.partners), "give": True}
        case verb:
            signs = {"call" if verb == "tichu" else verb: True}
    return "tichu-hint-" + next(name for name, applies in signs.items() if applies)


def _is_calling(view: TichuView, seats: Seats) -> bool:
    return not view.out and any(view.calls[seat] for seat in seats)


def _for_passing(view: TichuView) -> dict[str, bool]:
    return {
        "nothing-beats": not view.plays(),
        "partner-has-it": view.trick[-1].seat in view.partners,
        "make-way": _is_calling(view, view.partners),
        "save-bomb": all(play.bomb for play in view.plays()),
        "keep-hand": True,
    }


def _for_playing(view: TichuView, play: Play) -> dict[str, bool]:
    owner = tuple(played.seat for played in view.trick[-1:] if played.seat in view.opponents)
    high = play.bomb or play.rank >= KING
    return {
        "go-out": len(play.cards) == len(view.hand),
        "meet-wish": bound(view.hand, view.top, view.wish) and play.meets(view.wish),
        "take-for-dog": convention(view, play) == "take-for-dog",
        "dog": DOG in play.cards,
        "mah-jong": play.cards == (MAH_JONG,),
        "lead-strong": not view.top and high,
        "lead-many": not view.top and len(play.cards) >= 4,
        "lead-low": not view.top,
        "stop-call": _is_calling(view, owner),
        "stop-rival": any(0 < view.counts[seat] <= _NEARLY_OUT for seat in owner),
        "take-points": high and bool(owner) and view.pot >= _RICH_TRICK,
        "take-lead": high,
        "shed": True,
    }
