"""A player's thumb: finds the button that takes them a step nearer to a given move."""

from collections import Counter

from core.games.kuhhandel.money import cheapest
from core.games.kuhhandel.notation import read_money
from telegram_bot.screens.protocol import CallbackData


def next_step(move, view, draft, screen):
    """The button of the private `screen` to press next. Every legal move needs only buttons.

    It reads the screen as a player would, so `draft` is not needed.
    """
    buttons = {
        CallbackData.parse(button.data).words: button
        for row in screen.rows
        for button in row
        if button.data.startswith("m:")
    }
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
    if (
        ("cheapest",) in buttons
        and view.auction
        and cards == cheapest(view.money, view.auction.price)
    ):
        return ("cheapest",)
    if ("send", *target) not in buttons:
        return ("cards", "0", *target)

    def faces(places):
        return Counter(view.money[place] for place in places)

    def taps_from(picked):
        return (wanted - picked).total() + (picked - wanted).total()

    def masked(words):
        return faces(place for place in range(len(view.money)) if int(words[1], 16) >> place & 1)

    wanted = Counter(cards)
    picked = faces(int(words[1]) for words in buttons if words[0] == "drop")
    for words in buttons:
        if words[0] == "cards" and 1 + taps_from(masked(words)) < taps_from(picked):
            return words
    wrong = {"add": wanted - picked, "drop": picked - wanted}
    for words in buttons:
        if words[0] in wrong and view.money[int(words[1])] in wrong[words[0]]:
            return words
    return ("send", *target)
