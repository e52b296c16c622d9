"""Which button to press next, to make exactly a given move."""

from core.games.tichu.cards import MAH_JONG
from core.games.tichu.notation import read_card, read_play
from telegram_bot.screens.protocol import CallbackData
from telegram_bot.screens.tichu.drafts import spell


def next_step(move, view, draft, screen):
    """The `Button` of `screen` that takes `view`'s seat one step toward `move`.

    The screen alone shows how far the move has come, so `draft` may be `None`.
    """
    keys = {
        CallbackData.parse(button.data).words: button
        for row in screen.rows
        for button in row
        if button.data.startswith("m:") and _is_the_games(button.data)
    }
    for words in _wanted(move, view, keys):
        if button := keys.get(tuple(map(str, words))):
            return button
    raise AssertionError(f"no button leads to {move}: {[key.label for key in keys.values()]}")


def _is_the_games(data):
    kinds = ("draw", "exchange", "play", "gift", "trick", "call", "retract")
    return data.count(":") >= 3 and data.split(":")[2].rstrip("0123456789") in kinds


def _wanted(move, view, keys):
    """The words of the buttons that would help, best first."""
    match move.verb:
        case "play":
            yield from _toward_play(read_play(move.words), view, keys)
        case "give":
            yield from _toward_picks([read_card(word) for word in move.words], view, keys)
        case "tichu" | "grand":
            yield from [(move.verb,), ("sure",)]
        case _:
            yield (move.verb, *move.words)
    yield from [("back", "then"), ("back",)]


def _toward_play(written, view, keys):
    play = written.on(view.top)
    whole = (spell(play.cards), str(play.phoenix))
    if ("yes",) in keys:
        then = str(written.wish if MAH_JONG in play.cards else written.partner or 0)
        options = [words for words in keys if words[:3] == ("hold", *whole)]
        best = [words for words in options if words[3] == then] or options
        yield next((words for words in best if not keys[words].label.startswith("✓")), ("yes",))
    yield ("play", *whole)
    if play.bomb and view.trick and view.trick[-1].seat == view.seat:
        yield from (words for words in keys if words[0] == "play")
    yield ("pick",)
    yield from _toward_picks(play.cards, view, keys)


def _toward_picks(cards, view, keys):
    """In order. Picks that are not the first few of these are taken back."""
    places = [view.hand.index(card) + cards[:n].count(card) for n, card in enumerate(cards)]
    ticked = {int(words[1]) for words in keys if words[0] == "drop"}
    yield from (("drop", place) for place in sorted(ticked - {*places[: len(ticked)]}))
    yield from (("take", place) for place in places)
    yield ("send",)
