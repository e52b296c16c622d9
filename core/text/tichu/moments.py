"""Which of Tichu's events are moments, and how big."""

from collections.abc import Iterator
from functools import partial

from core.games import Event, Seat
from core.games.tichu import TichuView, events
from core.games.tichu.cards import DRAGON, PHOENIX, Cards
from core.games.tichu.scoring import GRAND_TICHU, TICHU
from core.text.moments import Moment, Size
from core.text.tichu.labels import play_name, rank_label, signed, team_label
from core.text.translator import Translator

_LONG_PLAY = 5


def moments(view: TichuView, tr: Translator, since: int) -> Iterator[Moment]:
    # A deal follows a round's last play at once, and that round's end must not be lost.
    ended = [line for line in view.sheet[-1:] if line.round < view.round and line.move > since]
    for story in [(*view.previous, *ended)] * len(ended) + [view.events]:
        for event in story[-16:]:
            if event.move > since:
                yield from _of(event, story, view, tr.at(event.move))


def _of(event: Event, story: tuple[Event, ...], view: TichuView, tr: Translator) -> list[Moment]:
    moment = partial(Moment, event.move)
    match event:
        case events.Dealt() | events.Exchanged():
            return [moment("deal", Size.BRIEF)]
        case events.Tribute():
            return [moment("coins", Size.BRIEF)]
        case events.Passed():
            return [moment("pass", Size.BRIEF)]
        case events.Took():
            return [moment("sweep", Size.PLAIN)]
        case events.Played():
            return [_play(event, tr)]
        case events.Called(seat=seat, grand=grand):
            title = tr("tichu-moment-call", call=_call_name(grand, tr))
            stake = GRAND_TICHU if grand else TICHU
            detail = tr("tichu-moment-stake", name=tr.name(seat), points=stake)
            kind = "grand" if grand else "call"
            return [moment(kind, Size.BIG, title, detail, "tichu-lantern", (seat,))]
        case events.Gifted(seat=seat, to=to, points=points):
            title = tr("tichu-moment-gift")
            detail = f"{_handed(seat, to, tr)} · {tr('page-points', points=points)}"
            return [moment("gift", Size.BIG, title, detail, "tichu-dragon", (to,), signed(points))]
        case events.WentOut():
            return _going_out(event, story, view, tr)
        case events.Scored():
            return _round_end(event, tr)
    return []


def _play(played: events.Played, tr: Translator) -> Moment:
    play, name = played.play, tr.name(played.seat)
    moment = partial(Moment, played.move, seats=(played.seat,))
    if play.bomb:
        detail = f"{name} · {play_name(play, tr)}"
        return moment("bomb", Size.BIG, tr("tichu-moment-bomb"), detail, "tichu-bomb")
    if played.to is not None:
        title, detail = tr("tichu-moment-dog"), tr("tichu-moment-lead", to=tr.who(played.to))
        return moment("dog", Size.SMALL, title, detail, "tichu-dog", seats=(played.to,))
    if played.wish:
        title = tr("tichu-page-wish", rank=rank_label(played.wish))
        return moment("wish", Size.SMALL, title, name, "tichu-mah-jong")
    if len(play.cards) >= _LONG_PLAY:
        return moment("run", Size.PLAIN)
    special: dict[Cards, str] = {(DRAGON,): "dragon", (PHOENIX,): "phoenix"}
    return moment(special.get(play.cards, "cards"), Size.PLAIN)


def _going_out(
    out: events.WentOut, story: tuple[Event, ...], view: TichuView, tr: Translator
) -> list[Moment]:
    """The first player out settles every call."""
    moment = partial(Moment, out.move)
    calls = [e for e in story if isinstance(e, events.Called)] if out.place == 1 else []
    made = [_settled(call, out, tr) for call in calls if call.seat == out.seat]
    failed = [_settled(call, out, tr) for call in calls if call.seat != out.seat]
    if made or any(line.move == out.move for line in view.sheet[-1:]):
        return made + failed
    title, name = tr("tichu-moment-out", place=out.place), tr.name(out.seat)
    kind = "first" if out.place == 1 else "out"
    size = Size.BIG if out.place == 1 and not failed else Size.SMALL
    return [moment(kind, size, title, name, "medal", (out.seat,)), *failed]


def _settled(call: events.Called, first: events.WentOut, tr: Translator) -> Moment:
    made, stake = call.seat == first.seat, GRAND_TICHU if call.grand else TICHU
    kind, gain = ("made", signed(stake)) if made else ("failed", signed(-stake))
    title = tr(f"tichu-moment-{kind}", call=_call_name(call.grand, tr))
    detail = f"{tr.name(call.seat)} · {gain}"
    return Moment(first.move, kind, Size.BIG, title, detail, "tichu-lantern", (call.seat,), gain)


def _round_end(line: events.Scored, tr: Translator) -> list[Moment]:
    moment = partial(Moment, line.move)
    if own := next((own for own in line.sums if own.sweep), None):
        title, gain = tr("tichu-moment-sweep", size=len(own.team)), signed(own.sweep)
        detail = f"{team_label(own.team, tr)} · {gain}"
        return [moment("double", Size.HUGE, title, detail, "cup", own.team, gain)]
    title = tr("tichu-round-over", round=line.round)
    return [moment("round", Size.BIG, title, tr("tichu-moment-first", name=tr.name(line.out[0])))]


def _call_name(grand: bool, tr: Translator) -> str:
    return tr("tichu-grand" if grand else "tichu-tichu")


def _handed(seat: Seat, to: Seat, tr: Translator) -> str:
    return f"{tr.name(seat)} → {tr.name(to)}"
