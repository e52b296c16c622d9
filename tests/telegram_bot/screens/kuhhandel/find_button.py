"""A player's thumb: finds the button that takes them a step nearer to a given move."""

import re
from collections import Counter

from core.games.kuhhandel.money import cheapest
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
        wanted = _towards_cards(move, view, buttons, screen)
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


def _towards_cards(move, view, buttons, screen):
    target = tuple(word.lower() for word in move.words[:2]) if move.verb == "trade" else ()
    cards = read_money(move.words[len(target) :])
    if ("cheapest",) in buttons and cards == cheapest(view.money, view.auction.price):
        return ("cheapest",)
    if ("send", *target) not in buttons:
        return ("cards", "0", *target)
    wanted, picked = Counter(cards), _picked(screen)
    if move.verb != "pay" and not cards and not _is_ready(buttons["send", *target]):
        return ("none", *target)

    def taps_from(others):
        return (wanted - others).total() + (others - wanted).total()

    def masked(words):
        return Counter(c for place, c in enumerate(view.money) if int(words[1], 16) >> place & 1)

    for words in buttons:
        if words[0] == "cards" and 1 + taps_from(masked(words)) < taps_from(picked):
            return words
    for verb, wrong in ("more", wanted - picked), ("less", picked - wanted):
        for value in wrong:
            return (verb, str(value), *target)
    return ("send", *target)


def _is_ready(send):
    return send.style == "primary"


def _picked(screen):
    """The cards in the line that says "Picked: 70 (10×2 + 50)"."""
    line = re.findall(r"^(?:Picked|고른 돈): (.*)", screen.text, re.MULTILINE)[-1]
    if not re.fullmatch(r"[0-9 ,+×()]+", line):
        return Counter()
    runs = re.findall(r"([0-9]+)(?:×([0-9]+))?", line.rpartition("(")[2])
    return Counter({int(card): int(count or 1) for card, count in runs})
