"""What a game costs the busiest private chat, and how long it lasts, on a virtual clock.

    python -m tests.benchmarks.private_chats [--thought 0] [--hasty] [--people 1] [--kind KIND]

Computers take no time to decide, and the network none to carry a call.
"""

import asyncio
import gc
from statistics import mean

import click

from tests.harness import open_world
from tests.harness.steady_play import SteadyTable
from tests.telegram_bot.delivery.calls import most_within, writes

KINDS = ["tichu classic 500", "kuhhandel sealed", "kuhhandel open"]


async def play(kind, people, thought, seed, hasty):
    async with open_world(seed=seed) as world:
        table = SteadyTable(world, thought, seed, hasty=hasty)
        await table.begin(f"/{kind} live", people)
        await table.play()
        assert not world.sandbox.refusals, world.sandbox.refusals
        chats = [writes(world, player.private, table.began) for player in table.players]
        deals = sum(move[0] == "*" and len(move.split()) > 20 for move in await world.moves())
        busiest = [max(most_within(span, calls) for calls in chats) for span in (60, 300)]
        length, questions = world.clock.now() - table.began, len(table.prompt_lags) / people
        return *busiest, max(table.prompt_lags), questions / deals, length / deals


@click.command()
@click.option("--kind", "kinds", multiple=True, default=KINDS, help="A command, with no slash.")
@click.option("--people", "sizes", multiple=True, default=[1, 4], help="Computers fill up to four.")
@click.option("--thought", default=4.0, help="Seconds from seeing a question to the first tap.")
@click.option("--games", default=3)
@click.option("--hasty", is_flag=True, help="Take the first button that makes a move.")
def main(kinds, sizes, thought, games, hasty):
    gc.set_threshold(50_000)
    for kind in kinds:
        for people in sizes:
            runs = [asyncio.run(play(kind, people, thought, seed, hasty)) for seed in range(games)]
            minute, five_minutes, lag, questions, lengths = zip(*runs, strict=True)
            click.echo(
                f"{kind}, {people} playing: at most {max(minute)} writes in 60 s and "
                f"{max(five_minutes)} in 300 s; prompted within {max(lag):.1f} s; "
                f"a {'round' if 'tichu' in kind else 'game'} has {mean(questions):.0f} questions "
                f"and takes {mean(lengths):.0f} s"
            )


if __name__ == "__main__":
    main()
