"""Grand Seigneur's tribute, as the chat and the app tell it."""

from core.games import Move
from core.games.tichu.events import Tribute
from core.games.tichu.notation import write_cards
from core.text import Translator
from core.text.tichu import NARRATOR
from telegram_bot.mini_app import controls_of
from tests.contract.playing import NAMES, random_game
from tests.telegram_bot.screens.tichu.chat import Chat


def at_the_tribute(seats, seed=0):
    record = random_game("tichu", seats, {"variant": "seigneur"}, seed)
    return next(game for game in record.steps() if game.view(None).round == 2)


def test_the_wretch_is_told_why_the_cards_are_gone_and_that_some_come_back():
    game = at_the_tribute(6)
    lord, *_, wretch = game.view(None).order
    text = Chat(game).text(wretch)
    assert "those who finished last pay their best cards" in text
    assert "as tribute, and will get 3 back" in text and "cards to give back" in text
    paid = next(e for e in game.view(wretch).events if isinstance(e, Tribute))
    told = NARRATOR.tell(paid, Translator("en", NAMES, wretch))
    assert f"you paid {NAMES[lord]} a tribute of the 3 best cards" in told and "come back" in told
    waiting = controls_of("tichu").tribute_paid(game.view(wretch), Translator("en", NAMES, wretch))
    assert waiting.endswith(f"your 3 best cards as tribute. {NAMES[lord]} will give 3 back.")


def test_the_lord_is_asked_to_give_back_in_one_line():
    game = at_the_tribute(6)
    lord, *_, wretch = game.view(None).order
    text = Chat(game).text(lord)
    assert f"give {NAMES[wretch]} any 3 cards back" in text
    assert [line for line in text.splitlines() if "→" in line] == [f"→ {NAMES[wretch]}: 👈 … …"]


def test_of_two_like_cards_only_the_one_that_was_given_is_marked():
    def marked(seat):
        view = game.view(seat)
        givers = controls_of("tichu").givers(view)
        return [card for card, giver in zip(view.hand, givers, strict=True) if giver is not None]

    for seed in range(20):
        game = at_the_tribute(7, seed)
        view = game.view(lord := game.view(None).order[0])
        paid = next(e.cards for e in view.events if isinstance(e, Tribute))
        if twins := [card for card in paid if view.hand.count(card) > paid.count(card)]:
            break
    assert twins and marked(lord) == [*paid]
    back = [twins[0], *[card for card in view.hand if card not in paid][:2]]
    game.apply(Move(lord, "give", write_cards(back)))
    for seat in [*game.asked]:
        game.apply(game.view(seat).choices()[0])
    assert twins[0] in game.view(lord).hand and twins[0] not in marked(lord)
    assert marked(view.order[-1]) == sorted(back)
