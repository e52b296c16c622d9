"""What a move of Tichu answers, leaves to be chosen, and risks."""

from collections.abc import Iterator

from msgspec.structs import replace

from core.games.assessment import Assessment, MoveWarning
from core.games.errors import Illegal
from core.games.moves import Move, Seat
from core.games.tichu.cards import DOG, MAH_JONG, Cards, lacking
from core.games.tichu.combinations import Play, readings
from core.games.tichu.notation import Written, play_move, read_play
from core.games.tichu.plays import broken_bombs, check
from core.games.tichu.scoring import GRAND_TICHU, TICHU
from core.games.tichu.tricks import RoundStage
from core.games.tichu.view import CALL, RETRACT, TRICK, TichuView
from core.games.views import Prompt

PHOENIX_RANK, WISH, PARTNER, CARDS = "phoenix", "wish", "partner", "cards"
"""What may be left to choose."""


def assess(view: TichuView, move: Move) -> Assessment:
    """Cards that cannot be played are refused."""
    match move.verb:
        case "play":
            return assess_written(view, read_play(move.words))
        case "grand":
            warning = MoveWarning("tichu-warn-call", {"stake": GRAND_TICHU})
            return Assessment(move, view.question, warnings=(warning,))
        case "tichu":
            warning = MoveWarning("tichu-warn-call", {"stake": TICHU})
            prompt = view.chance(CALL) if view.seat in view.callers else None
            return Assessment(move, prompt, warnings=(warning,))
        case "retract":
            return Assessment(move, view.chance(RETRACT), deliberate=True)
        case "give" if len(move.words) < len(view.recipients):
            return Assessment(move, view.question, (CARDS,), deliberate=True)
    return Assessment(move, view.question)


def assess_written(view: TichuView, written: Written) -> Assessment:
    plays = [play for play in playable(view, written.cards) if written.phoenix in (0, play.phoenix)]
    if not plays:
        raise Illegal("tichu-no-combination")
    highest = assess_play(view, plays[0], written.wish, written.partner)
    if len(plays) == 1 or _ends_round(view, plays[0]):
        return highest
    return replace(highest, to_choose=(PHOENIX_RANK, *highest.to_choose))


def assess_play(
    view: TichuView, play: Play, wish: int = 0, partner: Seat | None = None
) -> Assessment:
    """A legal play. Unless told, it has no wish, and the Dog goes to a partner who is still in."""
    assert view.seat is not None
    to_choose: tuple[str, ...] = (WISH,) if MAH_JONG in play.cards and not wish else ()
    if DOG not in play.cards or len(view.partners) == 1:
        partner = None
    elif partner not in view.partners:
        to_choose, partner = (PARTNER,), min(view.partners, key=view.out.__contains__)
    # On a lead, one card is how every longer pick begins.
    begun = len(play.cards) == 1 < len(view.hand) and not (view.top or wish or DOG in play.cards)
    return Assessment(
        play_move(view.seat, play, wish, partner),
        prompt_for(view, play),
        () if to_choose and _ends_round(view, play) else to_choose,
        tuple(_warnings(view, play, partner)),
        deliberate=play.bomb or begun,
    )


def playable(view: TichuView, cards: Cards) -> list[Play]:
    """The legal readings of some cards, highest first; or why the highest is refused."""
    if (card := lacking(view.hand, cards)) is not None:
        raise Illegal("tichu-not-held", card=card)
    allowed, refusals = [], []
    for play in readings(cards, view.top):
        try:
            check(play, view.hand, view.top, view.wish, in_turn=view.in_turn)
        except Illegal as refusal:
            refusals.append(refusal)
        else:
            allowed.append(play)
    if not allowed:
        raise refusals[0] if refusals else Illegal("tichu-no-combination")
    return allowed


def prompt_for(view: TichuView, play: Play) -> Prompt | None:
    """A bomb on a trick is good for that whole trick, and no other; the rest, for this turn."""
    return (play.bomb and view.chance(TRICK)) or view.question


def _ends_round(view: TichuView, play: Play) -> bool:
    """Then no choice makes a difference."""
    return len(play.cards) == len(view.hand) and not view.after(play).waiting


def _warnings(view: TichuView, play: Play, partner: Seat | None) -> Iterator[MoveWarning]:
    if broken := broken_bombs(play, view.hand):
        yield MoveWarning("tichu-warn-breaks", {"bombs": tuple(broken)})
    if view.trick and view.trick[-1].seat == view.seat:
        yield MoveWarning("tichu-warn-own-play")
    if DOG in play.cards:
        after = view.after(play, partner)
        if after.stage is RoundStage.PLAY and after.turn == view.seat:
            yield MoveWarning("tichu-warn-dog-returns")
