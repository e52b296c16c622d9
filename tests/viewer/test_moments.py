"""What a table announces. tests/telegram_bot/mini_app/test_feel.py sees it in a browser."""

import re
from html import unescape

import pytest
from msgspec import json
from msgspec.structs import replace

from core.games import Move
from core.text import LANGUAGES, Translator, narrator_of
from core.text.moments import win
from tests.viewer.announced import announced, moments_in, up_to_a
from tests.viewer.staging import staged
from viewer.assets import ASSETS


def kinds_in(script):
    return set(re.findall(r"(?m)^  (\w+): ", ASSETS[script].decode()))


def test_every_sound_has_its_moment_and_every_banner_is_felt_too():
    kinds = {kind for kind, _ in announced()}
    assert kinds | {"win", "end", "turn", "tick"} == kinds_in("sounds.js")
    shown = (moments_in(record.game, record.replay().view(None)) for _, record in announced())
    worded = {moment.kind for moments in shown for moment in moments if moment.title}
    assert worded | {"win", "end"} == kinds_in("effects.js")


async def test_each_seat_sees_and_hears_what_the_public_does_and_only_the_words_differ(site):
    page = (await site.get(f"/t/{(await staged(up_to_a('deal'))).key}")).text
    page += (await site.get(f"/t/{(await staged(up_to_a('bid'))).key}")).text
    for _, record in announced():
        game = record.replay()
        public = moments_in(record.game, game.view(None))
        assert all(f'id="{m.drawing}"' in page for m in public if m.drawing)
        for seat in range(len(record.players)):
            own = moments_in(record.game, game.view(seat), LANGUAGES[seat % 2])
            for mine, theirs in zip(own, public, strict=True):
                assert replace(mine, title=theirs.title, detail=theirs.detail) == theirs
                assert bool(mine.title) == bool(theirs.title)


def test_only_the_two_who_traded_are_told_the_offers():
    record = up_to_a("drums")
    game = record.replay()
    trade = next(e for e in reversed(game.cards_up().events) if hasattr(e, "counter"))
    high, low = sorted((sum(trade.offer.cards), sum(trade.counter.cards)), reverse=True)
    told = {
        seat
        for seat in (None, *range(4))
        for moment in moments_in(record.game, game.view(seat))
        if f"{high:,} : {low:,}" in moment.detail
    }
    assert told == {trade.seat, trade.rival}


@pytest.mark.parametrize(("kind", "sign"), [("made", 1), ("failed", -1)])
def test_a_call_is_settled_when_the_first_player_goes_out(kind, sign):
    view = up_to_a(kind).replay().view(None)
    moment = next(moment for moment in moments_in("tichu", view) if moment.kind == kind)
    (caller,) = moment.seats
    assert len(view.out) == 1 and (caller in view.out) == (kind == "made")
    assert int(moment.gain.replace("−", "-")) == sign * view.calls[caller]


def test_a_rounds_end_is_still_announced_once_the_next_is_dealt():
    record = up_to_a("round")
    game, tr = record.replay(), Translator("en", record.players)
    since = game.moves - 1
    ending = list(narrator_of("tichu").moments(game.view(None), tr, since))
    game.apply(Move.parse(record.moves[0]))
    *again, deal = narrator_of("tichu").moments(game.view(None), tr, since)
    assert again == ending and deal.kind == "deal"


def test_the_winners_and_the_public_are_cheered_and_nobody_else():
    assert [win(9, (0, 2), me).kind for me in (0, 1, None)] == ["win", "end", "win"]
    assert win(9, (), None).kind == "end"


async def test_a_board_has_the_moments_of_the_moves_that_a_watcher_may_have_missed(site):
    record = up_to_a("bomb")
    table = await staged(record)
    board = (await site.get(f"/t/{table.key}/board")).text
    *earlier, last = json.decode(unescape(re.search(r'data-moments="(.*?)"', board)[1]))
    assert last["title"] == "Bomb!" and earlier[0]["move"] < last["move"]
