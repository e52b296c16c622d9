"""Kuhhandel, for `test_clients.py`."""

from core.games.kuhhandel.notation import write
from core.games.kuhhandel.view import challenges
from telegram_bot.screens.kuhhandel import SCREENS
from telegram_bot.screens.protocol import CallbackData
from tests.core.games.kuhhandel.playing import kuhhandel
from tests.telegram_bot.screens.kuhhandel.chat import Chat as Chat

CHOICES = ()
VERBS = {"turn": "trade", "pay": "pay", "answer": "counter", "offer": "offer"}


def rare():
    both = {0: "cow", 1: "cow"}
    yield kuhhandel().after("0 auction", "1 bid 90"), {}, 2
    yield kuhhandel().after("0 auction", "1 bid 30", "2 pass", "0 sell"), {}, 1
    yield kuhhandel(herds=both, money={1: ()}).after("0 trade 1 cow 10"), {}, 1
    yield kuhhandel(herds=both).after("0 trade 1 cow 10", "1 counter 10"), {}, 0


def picks(view, rng):
    """Bids on both sides of the purse and the limits, and money cards at random."""
    cash, bids, kind = sum(view.money), view.bids, view.question.kind
    if bids:
        amounts = {15, bids[0], cash or 10, cash + 10, bids[-1], bids[-1] + 10}
        yield from (write(view.seat, "bid", amount) for amount in sorted(amounts))
    trades = [trade[:2] for trade in challenges(view.herds, view.seat)][:1]
    for target in trades if kind == "turn" else [()] * (kind in VERBS):
        held = len(view.money)
        for count in sorted({0, 1, held // 2, held}) if held else ():
            yield write(view.seat, VERBS[kind], *target, *sorted(rng.sample(view.money, count)))


def _button(chat, seat, *words):
    ctx = chat.ctx(seat)
    return ctx.button("", ctx.view.question, *words)


def _target(move):
    return move.words[:2] if move.verb == "trade" else ()


def pick(chat, move):
    """A bid is one tap, so there is nothing to put together."""
    seat, target = move.seat, _target(move)
    if move.verb == "bid":
        return
    chat.press(seat, _button(chat, seat, "cards", 0, *target))
    purse, cards = chat.game.view(seat).money, [*map(int, move.words[len(target) :])]
    for place in (purse.index(card) + cards[:n].count(card) for n, card in enumerate(cards)):
        chat.press(seat, _button(chat, seat, "take", place, *target))
    if not cards and move.verb != "pay":
        chat.press(seat, _button(chat, seat, "none", *target))


def send(chat, move):
    """No cards is the chat's way to an empty offer, and its screen is the question."""
    ctx, target = chat.ctx(move.seat), _target(move)
    if ctx.draft and ctx.draft.words[0] == "none":
        return
    words = ("bid", *move.words) if move.verb == "bid" else ("send", *target)
    button = _button(chat, move.seat, *words)
    result = SCREENS.tap(ctx, CallbackData.parse(button.data))
    if result.move:
        chat.game.apply(result.move)
    chat.drafts[move.seat] = result.draft


def make(chat, move, watch):
    for screen in chat.play(move):
        watch(screen)
