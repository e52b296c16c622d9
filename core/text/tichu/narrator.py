"""Events, moves and refusals as sentences."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import asdict

from core.games import Event, Illegal, Move, MoveWarning, View
from core.games.tichu import TichuView, events, notation
from core.games.tichu.variants import CLASSIC
from core.text.tichu.labels import (
    card_label,
    cards_label,
    play_label,
    play_name,
    rank_label,
    short_label,
    signed,
    team_label,
)
from core.text.tichu.moments import moments
from core.text.translator import Translator


def _worded(facts: Mapping[str, Any], tr: Translator) -> dict[str, object]:
    """Facts as a message's arguments. A fact's name says what kind of thing it is."""

    def word(name: str, fact: Any) -> object:
        match name:
            case "seat" | "to" | "caller":
                return tr.who(fact)
            case "team":
                return team_label(fact, tr)
            case "card":
                return card_label(fact, tr)
            case "cards":
                return cards_label(fact, tr)
            case "play":
                return play_label(fact, tr)
            case "bombs":
                return ", ".join(short_label(bomb, tr) for bomb in fact)
            case "top":
                return play_name(fact, tr)
            case "wish":
                return rank_label(fact)
            case "points" if fact < 0:
                return signed(fact)
            case "grand":
                return tr("tichu-grand" if fact else "tichu-tichu")
        return fact

    return {name: word(name, fact) for name, fact in facts.items() if fact is not None}


def _parcels(move: Move, tr: Translator, view: View | None) -> str:
    """Who gets which card. Without a view, only a table of four tells which variant it is."""
    cards, seats = [*map(notation.read_card, move.words)], tuple(range(len(tr.names)))
    if isinstance(view, TichuView) and move.seat is not None:
        recipients = view.rules.recipients(move.seat, view.order, view.round)
    elif len(seats) in CLASSIC.seats and move.seat is not None:
        recipients = CLASSIC.recipients(move.seat, seats, 1)
    else:
        return cards_label(cards, tr)
    parcels: dict[int, list[int]] = {}
    for to, card in zip(recipients, cards, strict=False):
        parcels.setdefault(to, []).append(card)
    return ", ".join(
        tr("tichu-parcel", to=tr.who(to), cards=cards_label(parcel, tr))
        for to, parcel in parcels.items()
    )


class TichuNarrator:
    moments = staticmethod(moments)

    def tell(self, event: Event, tr: Translator) -> str:
        key, tr = f"tichu-{type(event).__name__.lower()}", tr.at(event.move)
        match event:
            case events.Scored():
                # Of many players, the three who did best.
                sums = sorted(event.sums, key=lambda own: -own.points)[:3]
                parts = (f"{team_label(own.team, tr)} {signed(own.points)}" for own in sums)
                return tr(key, round=event.round, sums=" · ".join(parts))
            case events.Played() if event.wish:
                key += "-wish"
            case events.Played() if event.to is not None:
                key += "-dog"
            case events.Tribute() if event.cards:
                key += "-seen"
        return tr(key, **_worded(asdict(event), tr))

    def phrase(self, move: Move, tr: Translator, view: View | None = None) -> str:
        key = f"tichu-move-{move.verb}"
        facts: dict[str, object] = {}
        match move.verb:
            case "gift":
                facts["to"] = notation.read_seat(move.words[0])
            case "give":
                facts["what"] = _parcels(move, tr, view)
            case "play":
                written = notation.read_play(move.words)
                key += "-wish" if written.wish else "" if written.partner is None else "-dog"
                # A single Phoenix's rank depends on the trick, which a move does not know.
                if len(written.cards) == 1:
                    what = cards_label(written.cards, tr)
                else:
                    what = play_label(written.on(None), tr)
                facts = {"what": what, "wish": written.wish, "to": written.partner}
        return tr(key, **_worded(facts, tr))

    def explain(self, why: Illegal | MoveWarning, tr: Translator) -> str:
        # English needs a wish as a number too, to choose between "a 7" and "an 8".
        facts = {**why.details, "rank": why.details.get("wish")}
        return tr(why.reason, **_worded(facts, tr))
