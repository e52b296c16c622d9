"""Tichu, for `test_clients.py`."""

from core.games import Move
from core.games.tichu.cards import rank_of
from core.games.tichu.notation import read_card, write_cards
from telegram_bot.screens.tichu.drafts import places_of
from tests.core.games.tichu.positions import seigneur, tichu, tientsin
from tests.telegram_bot.screens.tichu.chat import Chat as Chat

CHOICES = "tichu-ask-phoenix", "tichu-ask-wish", "tichu-ask-partner"
FOURS, FLUSH = "4g 4k 4b 4r", "5g 6g 7g 8g 9g"


def rare():
    others, six = ("3g 3k", "3b Ak", "3r Ab"), {"variant": "tientsin"}
    yield tichu(f"2g 2k 2b 2r {FOURS} 9k", *others), {}, 0
    yield tichu(f"{FLUSH} 7k 8k PHX", *others), {}, 0
    yield tichu("MAH 2g 3g 4k 5b 6r PHX Kg", "7k", "8k", "9k"), {}, 0
    yield tichu("2g 9k", f"{FOURS} Kg", *others[1:]).after("0 play 2g"), {}, 1
    yield tichu(f"2g {FOURS} 9k", *others).after("0 play 2g"), {}, 0
    yield seigneur(f"{FOURS} 4g 9k", seats=7), {"variant": "seigneur"}, 0
    yield _out(tichu("DOG 9k", "3g", "", ""), 2, 3), {}, 0
    yield _out(tientsin("DOG 9k", "3g", "4g", "5g", "", ""), 4, 5), six, 0
    yield _out(tientsin("DOG 9k", "3g", "", "", "", ""), 2, 3, 5, 4), six, 0
    yield _out(tichu("3g 4k 5b 6r PHX", "3k", "", "5g"), 2), {}, 0


def _out(game, *seats):
    game.round.tricks.out += seats
    return game


def picks(view, rng):
    """Legal plays, the same in other suits, and cards at random."""
    if view.question and view.stage == "exchange":
        for count in len(view.recipients), len(view.recipients) - 1:
            yield Move(view.seat, "give", write_cards(rng.sample(view.hand, count)))
    if not view.in_turn:
        return
    plays = [play.cards for play in view.plays()]
    chosen = rng.sample(plays, min(len(plays), 6 if len(view.hand) > 9 else 40))
    for cards in chosen[:]:
        shuffled, ranks = rng.sample(view.hand, len(view.hand)), [*map(rank_of, cards)]
        chosen.append([c for c in shuffled if rank_of(c) in ranks and not ranks.remove(rank_of(c))])
    chosen += [rng.sample(view.hand, min(size, len(view.hand))) for size in (1, 2)]
    for cards in dict.fromkeys(tuple(sorted(cards)) for cards in chosen):
        yield Move(view.seat, "play", write_cards(cards))


def _press(chat, seat, *words):
    ctx = chat.ctx(seat)
    chat.press(seat, ctx.button("", ctx.view.question, *words))


def pick(chat, move):
    cards = [*map(read_card, move.words)]
    for place in places_of(cards, chat.game.view(move.seat).hand):
        _press(chat, move.seat, "take", place)


def send(chat, move):
    _press(chat, move.seat, "send")


def make(chat, move, watch):
    chat.make(str(move), watch)
