"""An evening's page, and the television during one."""

from core.history.lookups import RESULT_TIME
from core.storage.models import GroupRow
from tests.harness.evening import Party
from tests.viewer.site import Site, links_of, words_of
from viewer.app import Viewer


async def test_the_television_follows_an_evening_from_its_sign_up_to_its_winner(world):
    party = await Party.gather(world, 9)
    site, group = Site(Viewer(clock=world.clock)), await world.ask(GroupRow.first)
    television, page = f"/tv/{group.television_key}", f"/e/{(await party.view()).key}"

    async def read(path):
        html = (await world.ask(lambda: site.get(path))).text
        assert group.key not in html
        return html

    assert "Who is coming" in await read(television) and "Ivy" in await read(page)
    await party.say(party.host, "/begin")
    tables = (await party.view()).unfinished
    html = await read(television)
    assert "Sitting out: Ivy" in html and {f"/t/{t.key}" for t in tables} <= set(links_of(html))

    (sheet,) = [link for link in links_of(html) if link.endswith("evening.css")]
    assert ".leaderboard" in (await site.get(sheet)).text

    async def watch():
        async with site.watch(f"{television}/events") as watcher:
            await watcher.board()
            await party.finish(tables[0])
            while "1/1 +1" not in words_of(await watcher.board(5)):
                pass

    await world.ask(watch)
    await party.say(party.host, "/end yes")
    assert "win the evening!" in await read(television)
    assert "공동 우승" in await read(f"{page}?lang=ko")
    assert page in links_of((await world.ask(lambda: site.get(f"/g/{group.key}"))).text)

    winner = party.at(tables[0].seats[0])
    winner.say("/forget yes")
    await world.settle()
    assert winner.name not in words_of(await read(page)).split()
    await party.say(party.people[-1], "/kuhhandel")
    await world.wait(RESULT_TIME)
    assert "Waiting for players" in await read(television)
    await party.say(party.host, "/renew")
    await world.ask(lambda: site.get(page, 404))


async def test_a_name_stays_text(world):
    party = Party(world, world.people("<b>Ann", "<i>Bo", "<u>Cy"))
    await party.say(party.host, "/evening kuhhandel")
    for person in party.people[1:]:
        await party.say(person, "/join")
    site, page = Site(Viewer(clock=world.clock)), f"/e/{(await party.view()).key}"

    async def check():
        html = (await world.ask(lambda: site.get(page))).text
        assert "&lt;b&gt;Ann" in html and "<b>Ann" not in html and "<b>Ann" in party.board.text

    await check()
    await party.say(party.host, "/begin")
    await check()
    await party.finish()
    await party.say(party.host, "/end yes")
    await check()
