"""What a player is asked, in the same words in the chat and in the app."""

from core.games.tichu import TichuView
from core.games.tichu.cards import DRAGON
from core.games.tichu.events import Tribute
from core.games.tichu.plays import bound
from core.games.tichu.tricks import RoundStage
from core.games.tichu.variants import hand_sizes
from core.text.tichu.labels import play_name, rank_label
from core.text.translator import Translator


def question(view: TichuView, tr: Translator) -> str:
    """Of a seat that is being waited for."""
    if view.stage is RoundStage.PLAY:
        return _turn(view, tr)
    if view.stage is RoundStage.EXCHANGE and tributes(view):
        return tr("tichu-ask-give-back", count=len(view.recipients), to=tr.who(view.recipients[0]))
    return tr(f"tichu-ask-{view.stage}", count=len(view.recipients))


def _turn(view: TichuView, tr: Translator) -> str:
    if bound(view.hand, view.top, view.wish):
        return tr("tichu-ask-wished", wish=rank_label(view.wish))
    if not view.top:
        return tr("tichu-ask-lead")
    if view.top.cards == (DRAGON,) and view.rules.deck(len(view.order)).count(DRAGON) == 1:
        return tr("tichu-ask-dragon")
    if not (plays := view.plays()):
        return tr("tichu-ask-pass")
    if all(play.bomb for play in plays):
        return tr("tichu-ask-bomb")
    return tr("tichu-ask-beat", top=play_name(view.top, tr))


def tributes(view: TichuView) -> list[Tribute]:
    return [event for event in view.events if isinstance(event, Tribute)]


def tribute_paid(view: TichuView, tr: Translator) -> str:
    """For a seat that has paid tribute, until the cards come back."""
    mine = (paid for paid in tributes(view) if paid.seat == view.seat)
    paid = next(mine, None) if view.stage is RoundStage.EXCHANGE else None
    return tr("tichu-app-tribute-paid", count=paid.count, to=tr.who(paid.to)) if paid else ""


def draw_label(view: TichuView, tr: Translator) -> str:
    """The answer that calls no Grand Tichu."""
    assert view.seat is not None
    dealt = hand_sizes(view.rules, view.order, view.round)[view.seat]
    return tr("tichu-draw", count=dealt - len(view.hand))
