import re

from core.games.kuhhandel import events as kuhhandel
from core.games.tichu import events as tichu
from core.storage.models import MoveRow
from core.text import Translator, narrator_of
from tests.contract.playing import random_game, up_to
from tests.viewer.site import links_of, words_of
from tests.viewer.staging import moment, staged

KUHHANDEL = random_game("kuhhandel", 3, {"short": True}, seed=1)
TICHU = random_game("tichu", 4, {"target": 300}, seed=1)
SECOND_DEAL = moment(TICHU, lambda view: view.round == 2)


def cards_in(html):
    return len(re.findall(r'class="card face', "".join(re.findall(r'class="chips".*', html))))


async def test_the_whole_round_is_one_tap_from_the_table_with_every_card_and_no_pass(site):
    table = await staged(TICHU, SECOND_DEAL - 2)
    assert f"/t/{table.key}/log" in links_of((await site.get(f"/t/{table.key}")).text)
    page, events = (await site.get(f"/t/{table.key}/log")).text, table.game.view(None).events
    assert cards_in(page) == sum(len(e.play.cards) for e in events if isinstance(e, tichu.Played))
    assert any(isinstance(event, tichu.Passed) for event in events) and "passed" not in page


async def test_a_rounds_last_play_is_told_after_the_next_deal_and_its_log_is_a_tap_back(site):
    table = await staged(TICHU, SECOND_DEAL)
    assert cards_in((await site.get(f"/t/{table.key}")).text)
    earlier = f"/t/{table.key}/log?move={SECOND_DEAL - 1}"
    assert earlier in links_of((await site.get(f"/t/{table.key}/log")).text)
    assert "went out first" in await site.words(earlier)


async def test_the_log_shows_the_exchange_only_once_the_round_is_scored(site):
    table = await staged(TICHU, SECOND_DEAL + 20)
    assert "gave" in await site.words(f"/t/{table.key}/log?move=20&seat=all")
    assert "gave" not in await site.words(f"/t/{table.key}/log?seat=all")


async def test_every_sale_and_trade_is_logged(site):
    table = await staged(KUHHANDEL)
    words, tr = await site.words(f"/t/{table.key}/log"), Translator("en", KUHHANDEL.players)
    for event in table.game.view(None).events:
        if isinstance(event, kuhhandel.Paid | kuhhandel.Traded | kuhhandel.Passed):
            told = narrator_of("kuhhandel").tell(event, tr) in words
            assert told != isinstance(event, kuhhandel.Passed), event


async def test_a_stand_ins_move_is_marked(site):
    lead = moment(TICHU, lambda view: view.trick)
    table, seat = (
        await staged(TICHU, lead + 1),
        up_to(TICHU, lead).replay().view(None).trick[0].seat,
    )
    await MoveRow.filter(number=lead - 1).update(stand_in=True)
    for path in "", "/log":
        page = (await site.get(f"/t/{table.key}{path}")).text
        assert words_of(page).count(f"{TICHU.players[seat]}’s stand-in") == 1
