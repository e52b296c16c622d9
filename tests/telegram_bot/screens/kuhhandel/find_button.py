"""A player's thumb: finds the button that takes them a step nearer to a given move."""

from collections import Counter

from core.games.kuhhandel.money import cheapest, exact_amounts
from core.games.kuhhandel.notation import read_money
from telegram_bot.screens.protocol import CallbackData


def next_step(move, view, draft, screen):
    """The button of the private `screen` to press next.

    It reads the screen as a player would, so `draft` is not needed.
    """
    buttons = {
        CallbackData.parse(button.data).words: button
        for row in screen.rows
        for button in row
        if button.data.startswith("m:")
    }
    if list(buttons) == [("cheapest",)]:
        # A payment with one exact way offers no picker. A player opens it by typing cards.
        pay = buttons["cheapest",]
        buttons["cards", "0"] = pay._replace(data=pay.data.replace("cheapest", "cards 0"))
    if move.verb == "bid":
        wanted = _towards_bid(int(move.words[0]), buttons)
    elif move.verb in ("pay", "trade", "counter", "offer"):
        wanted = _towards_cards(move, view, buttons)
    else:
        wanted = next((words for words in buttons if words[0] == move.verb), None)
    return buttons.get(wanted) or buttons["back",]


def _towards_bid(amount, buttons):
    for words in (("bluff", str(amount)), ("bid", str(amount))):
        if words in buttons:
            return words
    pages = [int(words[1]) for words in buttons if words[0] == "amounts"]
    before = [start for start in pages if start <= amount]
    return ("amounts", str(max(before) if before else min(pages))) if pages else None


def _towards_cards(move, view, buttons):
    target = tuple(word.lower() for word in move.words[:2]) if move.verb == "trade" else ()
    cards = read_money(move.words[len(target) :])
    if ("cheapest",) in buttons and cards == cheapest(view.money, view.auction.price):
        return ("cheapest",)
    if ("send", *target) not in buttons:
        return ("cards", "0", *target)
    ticked = [int(words[1]) for words in buttons if words[0] == "drop"]
    wanted, picked = Counter(cards), Counter(view.money[place] for place in ticked)
    if not (cards or _is_ready(buttons["send", *target])):
        return ("none", *target)

    def taps_from(others):
        return (wanted - others).total() + (others - wanted).total()

    for words in buttons:
        if words[0] == "sum":
            whole = Counter({0: picked[0]}) + Counter(exact_amounts(view.money)[int(words[1])])
            if 1 + taps_from(whole) < taps_from(picked):
                return words
    wrong = {"take": wanted - picked, "drop": picked - wanted}
    steps = (w for w in buttons if w[0] in wrong and view.money[int(w[1])] in wrong[w[0]])
    return next(steps, ("send", *target))


def _is_ready(send):
    return send.style == "primary"
