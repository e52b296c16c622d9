"""Which of Kuhhandel's events are moments, and how big."""

from collections.abc import Iterator
from functools import partial

from core.games import Event
from core.games.kuhhandel import KuhhandelView, events
from core.text.kuhhandel.labels import animal_name, animals
from core.text.moments import Moment, Size
from core.text.translator import Translator


def moments(view: KuhhandelView, tr: Translator, since: int) -> Iterator[Moment]:
    for event in view.events[-16:]:
        if event.move > since:
            yield from _sound(event, view) or _announced(event, view, tr.at(event.move))


def _sound(event: Event, view: KuhhandelView) -> list[Moment]:
    match event:
        # A sealed bid sounds like a sealed pass, on its owner's phone too.
        case events.Bid() if not view.sealed:
            return [Moment(event.move, "bid", Size.PLAIN)]
        case events.Answered() | events.Bid() | events.Passed():
            return [Moment(event.move, "pass", Size.BRIEF)]
        case events.Turned() | events.Sold() | events.Kept():
            return [Moment(event.move, "cards", Size.PLAIN)]
    return []


def _announced(event: Event, view: KuhhandelView, tr: Translator) -> list[Moment]:
    moment = partial(Moment, event.move)
    match event:
        case events.DonkeyPaid(amount=amount):
            title = tr("kuhhandel-moment-donkey")
            detail = tr("kuhhandel-moment-payout", amount=amount)
            everyone = tuple(range(len(view.herds)))
            return [moment("payout", Size.BIG, title, detail, "donkey", everyone, f"+{amount}")]
        case events.Closed(seat=seat, price=price):
            title = tr("kuhhandel-moment-highest", price=price)
            return [moment("gavel", Size.SMALL, title, tr.name(seat), "gavel", (seat,))]
        case events.Unsold(seat=seat, animal=animal):
            title, detail = tr("kuhhandel-moment-unsold"), _got(event, tr)
            return [moment("gavel", Size.SMALL, title, detail, animal, (seat,))]
        case events.Paid(seat=seat, animal=animal, price=price, option=option):
            title = tr("kuhhandel-moment-kept" if option else "kuhhandel-moment-sold", price=price)
            return [moment("sale", Size.SMALL, title, _got(event, tr), animal, (seat,))]
        case events.Exposed(seat=seat, price=price, cards=cards):
            title, name = tr("kuhhandel-moment-bluff"), tr.name(seat)
            detail = tr("kuhhandel-moment-held", name=name, price=price, cash=sum(cards))
            return [moment("bluff", Size.BIG, title, detail, "mask", (seat,))]
        case events.Offered(seat=seat, rival=rival, animal=animal):
            title, detail = tr("kuhhandel-moment-challenge"), f"{tr.name(seat)} → {tr.name(rival)}"
            return [moment("challenge", Size.SMALL, title, detail, animal, (seat, rival))]
        case events.Traded():
            return _trade(event, tr)
        case events.Completed(seat=seat, animal=animal, score=score):
            title = tr("kuhhandel-moment-set", animals=tr(f"kuhhandel-animals-{animal}"))
            detail = f"{tr.name(seat)} · {tr('page-points', points=score)}"
            before = [e for e in view.news if isinstance(e, events.Completed) and e.seat == seat]
            had = max((e.score for e in before if e.move < event.move), default=0)
            return [moment("set", Size.BIG, title, detail, animal, (seat,), f"+{score - had:,}")]
    return []


def _got(deal: events.Paid | events.Unsold, tr: Translator) -> str:
    return tr("kuhhandel-moment-got", name=tr.who(deal.seat), animal=animal_name(deal.animal, tr))


def _trade(trade: events.Traded, tr: Translator) -> list[Moment]:
    """Two offers turn over after a breath. Only the two who made them are told the amounts."""
    moment, both = partial(Moment, trade.move), (trade.seat, trade.rival)
    offers = [pile.cards for pile in (trade.offer, trade.counter) if pile]
    totals = sorted((sum(cards) for cards in offers if cards is not None), reverse=True)
    facts = [" : ".join(f"{total:,}" for total in totals)] if len(totals) == 2 else []
    if trade.winner is None:
        title = tr("kuhhandel-moment-tie")
        return [moment("challenge", Size.SMALL, title, "".join(facts), trade.animal, both)]
    breath = [moment("drums", Size.SMALL, tr("kuhhandel-moment-showdown"))] if trade.counter else []
    title = tr("kuhhandel-moment-won", name=tr.who(trade.winner))
    detail = " · ".join([animals(trade.animal, trade.stake, tr), *facts])
    return [*breath, moment("trade", Size.BIG, title, detail, trade.animal, (trade.winner,))]
