"""How many of people's plays were on a button, suits aside. Run it to print the figures."""

from collections import Counter

from msgspec import convert

from core.games import Move
from core.games.tichu.cards import rank_of
from core.games.tichu.notation import Written, read_play
from core.records import Record
from telegram_bot.screens.protocol import CallbackData
from telegram_bot.screens.tichu.drafts import read_cards
from tests.shared import shared_records
from tests.telegram_bot.screens.tichu.chat import Chat


def people():
    return convert(shared_records("tichu-people"), list[Record])


def _suits_aside(play):
    return play.kind, play.phoenix, *map(rank_of, play.cards)


def offered(chat, seat):
    """The whole plays on a seat's screen."""
    top = chat.game.view(seat).top
    keys = [key for row in chat.screen(seat).rows for key in row if key.data.startswith("m:")]
    meanings = [CallbackData.parse(key.data).words for key in keys]
    return [
        Written(read_cards(words[1]), int(words[2])).on(top)
        for words in meanings
        if words[0] == "play"
    ]


def one_tap(records):
    """How many leads and follows, of how many; and the most play buttons on any screen."""
    made, found, most = Counter(), Counter(), 0
    for record in records:
        chat = Chat.of(record)
        for move in map(Move.parse, record.moves):
            if move.verb == "play":
                top, shown = chat.game.view(None).top, offered(chat, move.seat)
                play, sort = read_play(move.words).on(top), "follows" if top else "leads"
                made[sort] += 1
                found[sort] += _suits_aside(play) in map(_suits_aside, shown)
                most = max(most, len(shown))
            chat.game.apply(move)
    return {sort: (found[sort], made[sort]) for sort in made}, most


if __name__ == "__main__":
    shares, most = one_tap(people())
    for sort, (found, made) in shares.items():
        print(f"{sort}: {found} of {made} on a button, {found / made:.1%}")
    print(f"at most {most} play buttons")
