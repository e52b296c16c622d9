"""Reading the sandbox's log of the bot's calls."""

from itertools import pairwise

WRITES = ("sendMessage", "editMessageText")


def writes(world, chat=None, since=0):
    """The sends and edits that Telegram took or refused."""
    calls = (call for call in world.sandbox.calls if call.method in WRITES and call.time >= since)
    return [call for call in calls if chat is None or call.chat_id == chat.id]


def notifications(world, chat, since=0):
    """Seconds after `since` of each message that made a sound."""
    sends = (call for call in writes(world, chat, since) if call.method == "sendMessage")
    return [call.time - since for call in sends if not call.params.get("disable_notification")]


def gaps(calls):
    return [later.time - earlier.time for earlier, later in pairwise(calls)]


def most_within(seconds, calls):
    return max(sum(0 <= other.time - call.time < seconds for other in calls) for call in calls)


async def time_of_move(world, move):
    """Wait for this move to be the last that is stored. The time is good to 0.1 s."""
    for _ in range(3000):
        if (await world.moves())[-1] == move:
            return world.clock.now()
        await world.wait(0.1)
    raise AssertionError(f"{move} was never made")
