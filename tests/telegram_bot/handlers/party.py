"""Friends at a table, and short ways to say what they do."""

from core.games import Move
from core.games.kuhhandel.animals import Animal
from core.games.kuhhandel.view import KuhhandelView
from tests.harness.player import from_bot, labels

_DECK = sorted((str(animal) for animal in Animal for _ in range(4)), key=lambda a: a != "cow")
COWS_FIRST = Move(None, "deck", tuple(_DECK))


async def auction(world, words="", **where):
    """Ann is selling a cow to Bo and Cy. Gives the group and the three of them."""
    world.dealers.append(lambda game: isinstance(game.view(None), KuhhandelView) and COWS_FIRST)
    ann, bo, cy = world.people("Ann", "Bo", "Cy")
    group = await world.open_table(f"/kuhhandel {words}", ann, bo, cy, **where)
    return group, ann, bo, cy


async def sale(world, words=""):
    """Bo has bid 10 for the cow, and the table is waiting for Ann to sell or buy."""
    group, ann, bo, cy = await auction(world, words)
    await tap(world, bo, "10")
    await tap(world, cy, "Pass")
    return group, ann, bo, cy


async def tap(world, person, label, where=None):
    """Tap, let the bot finish, and give its toast."""
    query = person.tap(label, where)
    await world.settle()
    return query and query.text


async def say(world, person, text, where=None):
    """Write, let the bot finish, and give the text of its newest message there."""
    person.say(text, where)
    await world.settle()
    return from_bot(where or person.private)[-1].text


def live_message(where, table=1):
    """A table's own message in a chat: its lobby, board, hand or final scoring."""
    signs = f"c:menu #{table}", f"c:rematch #{table}"
    (message,) = [
        message
        for message in from_bot(where)
        if message.chat_id == message.chat.id
        and any(b.callback_data.partition(" ~")[0] in signs for b in message.keyboard.buttons)
    ]
    return message


def offers(message, label):
    return any(label in text for text in labels(message))
