"""Write this release's folder in tests/promises: `python -m tests.scripts.make_promises`.

The real bot plays tables of every game to every stage, and is backed up. Until the release is out,
`--replace` writes its folder again.
"""

import asyncio
import json
import shutil
from functools import partial
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from msgspec.structs import replace

from core.history.imports import store_record
from core.storage.backups import back_up
from core.tables.people.access import new_owner_code
from telegram_bot.models import APPS
from tests import promises
from tests.harness import Match, board, open_world
from tests.harness.evening import Party
from tests.operations.records import SHORTEST, orderly_game
from tests.promises.club import club_facts
from tests.promises.pages import public_facts

VARIANTS = [
    ("kuhhandel", {"bidding": "open"}, 4),
    ("tichu", {"variant": "tientsin", "target": 100}, 6),
    ("tichu", {"variant": "seigneur"}, 5),
]
MIDGAME = 30


async def played(world, record, moves=None, pace="untimed"):
    """A table that has made about so many moves, and now waits for a person."""
    match = await Match(world, record, ("en", "ko")).begin(pace)
    await match.play(moves)
    while not match.game.over and (match.game.automatic() or match.game.countdown):
        await match.play(match.game.moves + 1)
    world.dealers.clear()
    return match


async def say(world, person, text, where=None):
    person.say(text, where)
    await world.settle()


async def hand_over_and_concede(world, match):
    """A stand-in moves for somebody who left, a newcomer takes that seat, and then all concede."""
    seat, (newcomer,) = min(match.game.asked), world.people("Newcomer")
    others = [player for player in match.players if player is not match.players[seat]]
    await say(world, match.players[seat], "/leave yes")
    await world.wait(5)
    newcomer.join(match.group)
    await say(world, newcomer, f"/join {seat + 1}", match.group)
    await world.answer(others[0].tap("Let Newcomer in", match.group))
    for player in *others, newcomer:
        await say(world, player, "/concede yes")


async def tap(world, person, *labels):
    for label in labels:
        await world.answer(person.tap(label))
        await world.settle()


async def score_sheets(world, owner):
    """In the owner's group: a confirmed sheet, a closed season, and a sheet that is being kept."""
    rival = world.person("Rival")
    group = owner.create_group("Club", rival)
    for finished in True, False:
        await say(world, owner, "/score tichu 300", group)
        table = (await world.table()).id
        for team, person in enumerate((owner, rival)):
            await world.press(person, board(group), f"c:team #{table} {team}")
        await say(world, owner, "/guest Cy, Di", group)
        await say(world, owner, "/begin", group)
        await tap(world, rival, "🔴 Card", "35", "Di", "Grand failed", "Save")
        if finished:
            await tap(world, owner, "🔷 Double", "Owner", "Tichu made", "Save")
            await tap(world, rival, "Confirm")
            await say(world, owner, "/season yes", group)


async def evenings(world):
    """One that is over, and one in its second game."""
    for then in "/end yes", "/begin":
        party = await Party.gather(world, 5)
        await party.say(party.host, "/begin")
        await party.finish()
        await party.say(party.host, then)


async def club(world):
    owner = world.person("Owner")
    await say(world, owner, f"/start owner-{await world.ask(new_owner_code)}")
    await score_sheets(world, owner)
    await evenings(world)
    for game in SHORTEST:
        await say(world, world.person("Learner"), f"/learn {game}")


async def every_stage(world, record):
    game = record.game
    finished = await played(world, record)
    await say(world, finished.players[0], "/review")
    await say(world, finished.players[-1], "/forget yes")
    await hand_over_and_concede(world, await played(world, record, MIDGAME))
    for command in "/end yes", "/pause":
        match = await played(world, record, MIDGAME, "live")
        await say(world, match.players[0], command, match.group)
    for command in "/end", "/addbot":
        (host,) = world.people("Host")
        await say(world, host, command, await world.open_table(f"/{game}", host, begin=False))
    (alone,) = world.people("Alone")
    await say(world, alone, f"/{game}")
    for pace in "untimed", "slow":
        await played(world, record, MIDGAME, pace)


async def write_samples(folder, scratch):
    shortest = [orderly_game(game, *setup) for game, setup in SHORTEST.items()]
    variants = [orderly_game(*setup) for setup in VARIANTS]
    async with open_world(scratch) as world:
        await club(world)
        for record in shortest:
            await every_stage(world, record)
        for record in variants:
            await played(world, record, MIDGAME)
        for record in variants:
            await world.ask(partial(store_record, replace(record, name="Played elsewhere")))
        await played(world, shortest[0], MIDGAME, "live")
        await world.settle()
        tables, beside = await world.ask(public_facts), await world.ask(club_facts)
        await world.stop()
        await back_up(world.database_url, APPS, folder / "hanpan.db.gz")
    lines = []
    for facts in tables.values():
        if record := facts.pop("record"):
            lines.append(json.dumps(record | {"name": facts["stage"]}, ensure_ascii=False) + "\n")
        facts["record"] = len(lines) if record else None
    (folder / "records.jsonl").write_text("".join(lines), encoding="utf-8")
    expected = json.dumps({"tables": tables, "club": beside}, ensure_ascii=False, indent=1)
    (folder / "expected.json").write_text(expected + "\n", "utf-8")


@click.command()
@click.option("--replace", "again", is_flag=True, help="Only for a release that is not out yet.")
def main(again):
    release = Path(promises.__file__).parent / version("hanpan")
    if release.exists() and not again:
        raise click.ClickException(f"{release} exists, and a release that is out keeps its own.")
    with TemporaryDirectory() as scratch:
        (samples := Path(scratch, "samples")).mkdir()
        asyncio.run(write_samples(samples, scratch))
        shutil.copytree(samples, release, dirs_exist_ok=True)


if __name__ == "__main__":
    main()
