"""A record played from the lobby to the viewer's final scoring, and the records to play."""

import asyncio
from random import Random

from core.games import Move, new_game
from core.players import decide
from core.records import Record
from core.storage.database import open_database
from telegram_bot.models import APPS
from tests.contract.playing import NAMES
from tests.harness import Match, board, open_world
from tests.harness.databases import scratch_database
from tests.harness.transports import on_loopback
from viewer.app import Viewer

DOWNTIME = 10


def computers_game(game, seats, options, seed=0):
    """The `Record` of a game between computers, which play more as people do than chance does."""
    state, rng, moves = new_game(game, seats, options), Random(seed), []
    while not state.over:
        move = state.deal(rng) or state.automatic()
        if not move and state.asked:
            view = state.view(rng.choice(list(state.asked)))
            move = decide(game, "normal", view, rng.getrandbits(32)).move
        moves.append(str(state.apply(move or state.countdown.move)))
    return Record(game=game, options=options, players=NAMES[:seats], moves=tuple(moves))


def _restarts(moves):
    """When to restart: in mid-game, and before the first move that a stored deadline makes."""
    clocked = [
        number
        for number, move in enumerate(map(Move.parse, moves))
        if move.seat is None and not move.words
    ]
    return sorted({len(moves) // 2, *clocked[:1]})


async def _play(record, database, http):
    async with open_world(database=database, http=http) as world:
        match = await Match(world, record, languages=("en", "ko")).begin()
        for number in _restarts(match.record.moves):
            await match.play(until=number)
            await world.restart(DOWNTIME)
        await match.play()
        await world.settle()
        moves = await world.moves()
        if match.game.over:
            assert moves == list(match.record.moves)
        else:
            assert moves[: match.game.moves] == list(match.record.moves)
            host = match.players[0]
            host.say("/end")
            await world.settle()
            await world.answer(host.tap("End"))
            await world.settle()
        assert all(query.answered for query in world.sandbox.queries.values())
        for chat in (match.group, *(player.private for player in match.players)):
            for score in match.game.view(None).scores:
                assert f"{abs(score):,}" in board(chat).text
        return match


async def play_and_watch(record, folder, page, *, http=True):
    """Play it through the real bot's buttons. Gives the match, and the scores shown."""
    async with scratch_database(folder, durable=False) as database:
        # The game has a loop of its own, on virtual time. A browser needs the real one.
        match = await asyncio.to_thread(asyncio.run, _play(record, database, http))
        async with open_database(database, APPS), on_loopback(Viewer()) as url:
            return match, await _scores_at(page, f"{url}/t/{match.table.key}")


async def _scores_at(page, url):
    scores = {}
    await page.goto(url)
    for score in await page.locator("[data-score]").all():
        assert await score.is_visible()
        shown = int((await score.inner_text()).replace(",", "").replace("−", "-"))
        seats = (await score.get_attribute("data-seats")).split()
        scores |= dict.fromkeys(map(int, seats), shown)
    await page.goto("about:blank")
    return [scores[seat] for seat in sorted(scores)]
