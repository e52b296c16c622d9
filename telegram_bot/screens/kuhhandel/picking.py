"""Picking money cards, for a payment, a challenge, a counter-offer or a second offer.

The buttons are `cards MASK`, `none`, `take PLACE`, `drop PLACE`, `sum AMOUNT` and `send`; for a
challenge, each is followed by the rival and the animal. `send` sends the draft, because the screen
may lag behind a quick thumb.
"""

import re
from dataclasses import replace

from markupsafe import Markup

from core.games import Refusal
from core.games.kuhhandel import WORTH, Animal
from core.games.kuhhandel.likely_moves import likely_offers
from core.games.kuhhandel.money import cheapest, exact_amounts, together
from core.games.kuhhandel.notation import read_number
from core.text.kuhhandel import NARRATOR
from core.text.kuhhandel.labels import animals
from core.text.kuhhandel.questions import question
from telegram_bot.screens.kuhhandel.selection import Selection, blank_for, drafted, unavoidable
from telegram_bot.screens.kuhhandel.table import KuhhandelContext
from telegram_bot.screens.parts import Row, Screen, bold, in_rows, lines
from telegram_bot.screens.protocol import CallbackData, TapResult

_MASK = re.compile(r"[0-9a-f]{1,14}")
_CHANGES = ("cards", "take", "drop", "sum")
_CARDS_ACROSS = 5


def screen(ctx: KuhhandelContext) -> Screen | None:
    """No button moves while cards are picked."""
    if not (picked := drafted(ctx)):
        return None
    send = picked.button(picked.sending, "send", style="primary" if picked.finished else None)
    rows = [*_card_rows(picked), *in_rows(_shortcuts(picked), 4), [send], _ways_out(picked)]
    tr = ctx.tr
    warnings = picked.assessed.warnings if picked.empty_handed else ()
    at_time_out = ctx.last_call and ctx.draft and ctx.draft.move
    text = lines(
        _question(picked),
        picked.summary,
        *(NARRATOR.explain(warning, tr) for warning in warnings),
        tr("kuhhandel-sent-at-time-out") if at_time_out else "",
    )
    return Screen(text, [row for row in rows if row])


def _question(picked: Selection) -> Markup:
    view, tr = picked.ctx.view, picked.ctx.tr
    if picked.challenge:
        rival, animal, stake = picked.challenge
        facts = {"rival": tr.who(rival), "prize": animals(animal, stake, tr)}
        return lines(
            bold(tr("kuhhandel-ask-challenge", worth=WORTH[animal], **facts)),
            _holdings(picked.ctx, rival, animal),
        )
    if view.auction:
        return bold(tr("kuhhandel-ask-cards", price=view.auction.price))
    assert view.trade
    rival = view.trade.rival if view.seat == view.turn else view.turn
    return lines(
        bold(question(view, tr)),
        _holdings(picked.ctx, rival, view.trade.animal),
    )


def _holdings(ctx: KuhhandelContext, rival: int, animal: Animal) -> str:
    view, tr = ctx.view, ctx.tr
    assert view.seat is not None
    mine, theirs = view.herds[view.seat][animal], view.herds[rival][animal]
    return tr("kuhhandel-holdings", mine=mine, theirs=theirs, rival=tr.who(rival))


def _card_rows(picked: Selection) -> list[Row]:
    """A button for each card, so that a second tap on one cannot add another."""
    keys = (
        picked.button(f"✓{card}", "drop", place, style="success")
        if picked.mask >> place & 1
        else picked.button(str(card), "take", place)
        for place, card in enumerate(picked.ctx.view.money)
    )
    return in_rows(keys, _CARDS_ACROSS)


def _shortcuts(picked: Selection) -> Row:
    """Whole amounts in one tap."""
    view = picked.ctx.view
    amounts = (
        [sum(cheapest(view.money, view.auction.price))] if view.auction else likely_offers(view)
    )
    return [picked.button(f"= {amount}", "sum", amount) for amount in amounts]


def _ways_out(picked: Selection) -> Row:
    ctx, tr = picked.ctx, picked.ctx.tr
    if ctx.view.auction:
        return []
    none = picked.of(()).opener(tr("kuhhandel-no-cards"))
    if picked.prompt.kind == "answer":
        return [ctx.button(tr("kuhhandel-accept"), picked.prompt, "accept"), none]
    back = [] if unavoidable(ctx) else [ctx.button(tr("kuhhandel-back"), picked.prompt, "back")]
    return [*back, none]


def tap(ctx: KuhhandelContext, callback: CallbackData) -> TapResult | None:
    match callback.words:
        case "send", *target if blank_for(ctx, target):
            return _send(drafted(ctx), tuple(target))
        case "none", *target if blank := blank_for(ctx, target):
            picked = blank.of(())
        case verb, word, *target if verb in _CHANGES and (blank := blank_for(ctx, target)):
            shown = drafted(ctx)
            before = shown if shown and shown.target == blank.target else blank
            picked = replace(blank, mask=_changed(before, verb, word))
        case _:
            return None
    return TapResult(draft=picked.draft, toast=picked.summary)


def _send(picked: Selection | None, target: tuple[str, ...]) -> TapResult:
    if not picked or picked.target != target:
        raise Refusal("kuhhandel-picked-other")
    if picked.assessed.warnings and not picked.empty_handed:
        raise Refusal("kuhhandel-picked-nothing")
    return TapResult(picked.move, toast=NARRATOR.phrase(picked.move, picked.ctx.tr))


def _changed(picked: Selection, verb: str, word: str) -> int:
    """The mask after a tap."""
    purse, cards = picked.ctx.view.money, picked.cards
    match verb:
        case "cards" if _MASK.fullmatch(word) and int(word, 16) < 1 << len(purse):
            return int(word, 16)
        case "take" | "drop" if (place := read_number(word)) in range(len(purse)):
            return picked.mask | 1 << place if verb == "take" else picked.mask & ~(1 << place)
        case "sum" if way := exact_amounts(purse).get(read_number(word)):
            # The picked 0s stay in, since those are the bluff.
            return picked.of(together([card for card in cards if not card], way)).mask
    raise Refusal("button-unknown")
