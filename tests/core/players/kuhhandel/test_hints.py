import re
from pathlib import Path

import pytest

import core.text
from core.players import Reason, hint
from core.text import LANGUAGES, Translator
from core.text.advice import why
from telegram_bot.handlers.context import LONGEST_TOAST
from telegram_bot.screens.hints import hint_lines
from tests.core.games.kuhhandel.playing import computer_game, kuhhandel

NAMES = ("Ann", "Bo", "Cy")
GOATS = {0: "goat", 1: "goat"}


def said(game, seat, language="en"):
    return why(hint("kuhhandel", game.view(seat)).reason, Translator(language, NAMES, seat))


def test_a_hint_keeps_to_its_own_figures_and_fits_a_toast():
    seen = set()
    for game, move in computer_game(["normal"] * 3, seed=2):
        view = game.view(move.seat)
        advice = hint("kuhhandel", view)
        figures, name = advice.reason.figures, advice.reason.message.removeprefix("kuhhandel-why-")
        seen.add(name)
        if name in ("bid", "push"):
            assert int(advice.move.words[0]) <= figures["most"]
        elif name == "dear":
            assert figures["least"] > figures["most"]
        elif name in ("buy", "sell"):
            assert (figures["cost"] + figures["price"] <= figures["worth"]) == (name == "buy")
        elif name == "offer":
            assert figures["worth"] <= sum(view.money)
        elif name == "precious":
            assert figures["worth"] >= sum(view.money)
        elif name == "auction":
            assert figures["gain"] <= figures["needed"]
        for language in LANGUAGES:
            tr = Translator(language, ["Bartholomew"] * 3, move.seat)
            assert len("\n".join(hint_lines("kuhhandel", tr, advice, view))) < LONGEST_TOAST - 3
    assert seen >= {"bid", "dear", "sell", "auction", "offer", "precious", "pay"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_has_words(language):
    text = (Path(core.text.__file__).parent / "kuhhandel/hints.en.ftl").read_text("utf-8")
    figures = (
        "gain",
        "needed",
        "most",
        "least",
        "cash",
        "cost",
        "price",
        "worth",
        "lost",
        "theirs",
    )
    reasons = [
        Reason(key, 1, 0.7, 0.7, figures=dict.fromkeys(figures, 50))
        for key in re.findall(r"^(\S+) =", text, re.MULTILINE)
    ]
    assert len({why(reason, Translator(language, NAMES, 0)) for reason in reasons}) == len(reasons)


def test_a_bid_names_whoever_gains_most_by_the_animal():
    mine = kuhhandel(top="cat", herds={1: "cat cat cat"}).after("0 auction")
    theirs = kuhhandel(top="cat", herds={0: "cat cat cat cow cow cow cow"}).after("0 auction")
    assert "the score you can expect" in said(mine, 1)
    assert "the score Ann can expect" in said(theirs, 1)


def test_a_payment_says_what_it_loses():
    game = kuhhandel(money={1: (10, 10, 50)}).after("0 auction", "1 bid 30", "2 pass", "0 sell")
    assert said(game, 1) == "This overpays by 20, the least that your cards allow."
    assert said(game, 1, "ko").startswith("20을 더 내지만")


def test_a_counter_offer_gives_its_chance_against_the_cards_on_the_table():
    game = kuhhandel(herds=GOATS, money={1: (100,)}).after("0 trade 1 goat 0 0 10 10 10 10 50")
    reason = hint("kuhhandel", game.view(1)).reason
    assert (reason.seat, reason.figures["theirs"]) == (0, 90)
    assert said(game, 1).startswith("Ann puts in about 90 on average. This wins nearly always")
