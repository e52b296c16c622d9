"""Frames, drawn straight from views."""

import re
from collections import Counter
from copy import deepcopy
from html import unescape
from itertools import combinations, islice
from random import Random

import pytest
from msgspec import json
from msgspec.structs import replace

from core.games import Move, Prompt, Refusal, complete, rules_of
from core.games.tichu.cards import SUITED
from core.games.tichu.notation import write_cards
from core.games.tichu.rules import PASS_TRICK
from core.tables.model.stored_state import SeatState
from core.tables.model.table import Table
from core.tables.public.settings import Pace, Settings
from core.tables.public.views import Person, Stage
from core.text import Translator
from telegram_bot.mini_app import controls_of
from telegram_bot.mini_app.frames import Frames, as_it_was, draw, page_of
from tests.contract.playing import random_game
from tests.viewer.staging import AWKWARD, SETUPS

MOVES_FOLLOWED = 200
A_MOVE = re.compile(r'data-prompt="(\w+)" data-move="([^"]+)"(?: data-then="([^"]+)")?')


def table_of(record, game, language):
    options = complete(rules_of(record.game).options, record.options)
    settings = Settings(options, Pace.SLOW, hints=True, display={"counting": True})
    table = Table(1, "k", record.game, settings, stage=Stage.PLAYING, game=game)
    for seat, name in enumerate(AWKWARD[: len(record.players)], 1):
        table.people[seat] = Person(seat, seat, name, language, True)
        table.seats.append(SeatState(seat))
    if game.over:
        table.stop(Stage.FINISHED)
    return table


def first_tichu_table(condition):
    """As the first seat whose view meets the condition sees it."""
    record = random_game("tichu", 4, {"target": 300}, seed=3)
    for game in record.steps():
        for seat in range(4):
            if condition(game.view(seat)):
                return table_of(record, game, "en").view(seat + 1)
    pytest.fail("The game has no such moment.")


def html_of(table, frames=None):
    return json.decode((frames or Frames("")).of(table).frame)["html"]


@pytest.mark.parametrize("setup", SETUPS, ids=str)
async def test_every_kind_of_moment_is_drawn_with_only_legal_moves(site, setup):
    record, drawn = random_game(setup.game, setup.seats, setup.options), set()
    page = (await site.client.get("/play/k")).text
    for game in record.steps():
        for seat in {0, *game.asked} if game.moves else ():
            view = game.view(seat)
            kind = view.question and view.question.kind, view.over, view.can_interrupt
            if (moment := (*kind, type(view.events[-1]) if view.events else None)) in drawn:
                continue
            drawn.add(moment)
            table = table_of(record, game, ("en", "ko")[len(drawn) % 2]).view(seat + 1)
            html = html_of(table)
            answered = as_it_was(replace(table, view=game.view(None)), view)
            assert json.decode(Frames("").of(answered).frame)["turn"] == ""
            panels = controls_of(setup.game).panels(table)
            panel = draw("panel.html", page_of(table, ""), panel=panels[len(drawn) % len(panels)])
            assert "<img src=x" not in html + panel and "Undefined" not in html + panel
            assert not re.search(r"(?i)you's|>나 (손패|트릭)", unescape(html + panel))
            ids = Counter(re.findall(r' id="([^"]+)"', page + html + panel))
            assert [name for name, count in ids.items() if count > 1] == []
            for prompt, move, then in A_MOVE.findall(html):
                assert view.is_open(Prompt.parse(prompt))
                assert all(f"ask-{dialog}" in ids for dialog in then.split())
                deepcopy(game).apply(Move.parse(unescape(move)))
    assert len(drawn) > 8


@pytest.mark.parametrize("setup", [s for s in SETUPS if s.seats in (4, 5)], ids=str)
def test_what_is_kept_from_any_seats_last_frame_never_shows(setup):
    record, rng = random_game(setup.game, setup.seats, setup.options), Random(0)
    # Each player looks at this share of the moves: an app that was hidden has missed some.
    players, following = {1: (0.5, "en"), 2: (0.2, "en"), 3: (0.1, "ko")}, Frames("")
    for game in islice(record.steps(), 1, MOVES_FOLLOWED):
        for person, (share, language) in players.items():
            if rng.random() < share:
                table = table_of(record, game, language).view(person)
                assert following.of(table).tag == Frames("").of(table).tag, game.moves


def test_an_earlier_frame_offers_no_bomb_for_a_lead_that_has_been_made():
    table = first_tichu_table(lambda view: view.in_turn and not view.top)
    table = replace(table, view=(view := replace(table.view, hand=tuple(SUITED[:4]))))
    earlier = as_it_was(replace(table, view=replace(view, asked={})), view)
    assert not re.search(r'id="bomb"[^>]* disabled', html_of(table))
    assert 'data-move="' not in html_of(earlier).replace(f'data-move="{view.seat} tichu"', "")


def test_a_preset_shows_at_once_in_a_frame_that_is_otherwise_the_same():
    table, frames = first_tichu_table(lambda view: view.top and not view.question), Frames("")
    given = replace(table, presets={PASS_TRICK: str(table.view.chance("trick").since)})
    for shown, pressed in (table, "false"), (given, "true"), (table, "false"):
        assert f'id="pass" aria-pressed="{pressed}"' in html_of(shown, frames)


@pytest.mark.parametrize("game", ["tichu", "kuhhandel"])
def test_each_seat_shows_whether_it_is_awaited_or_away(game):
    record, frames = random_game(game, 4, {}), Frames("")
    table = table_of(record, next(islice(record.steps(), 30, None)), "en").view(1)
    for away in range(4):
        seats = tuple(replace(seat, away=n == away) for n, seat in enumerate(table.seats))
        html = html_of(replace(table, seats=seats), frames)
        drawn = re.findall(r'(?s)<article class="([^"]*)" id="seat-(\d)"(.*?)</article>', html)
        assert [int(seat) for _, seat, inside in drawn if "🤖" in inside] == [away]
        assert {int(seat) for kind, seat, _ in drawn if "awaited" in kind} == {*table.awaited}


def test_a_tichu_seat_shows_its_own_count_and_points():
    table = first_tichu_table(lambda view: view.top)
    view = replace(table.view, counts=(14, 13, 12, 11), taken=(5, 10, 15, 20))
    html = html_of(replace(table, view=view))
    for seat in view.opponents:
        inside = re.search(rf'(?s)id="seat-{seat}".*?</article>', html)[0]
        assert f"<b>{view.counts[seat]}</b>" in inside and f"+{view.taken[seat]}<" in inside


def test_a_selection_is_listed_as_playable_just_when_the_rules_take_it():
    record, rng, verdicts = random_game("tichu", 4, {"target": 300}, seed=3), Random(0), Counter()
    for game in record.steps():
        if game.moves % 9 or game.view(None).stage != "play":
            continue
        seat = next(iter(game.asked))
        view = game.view(seat)
        data = controls_of("tichu").script_data(view, Translator("en"))
        keys = {card["word"]: card["key"] for card in data["hand"]}
        selections = [cards for size in (1, 2, 3, 5) for cards in combinations(view.hand, size)]
        likely = [play.cards for play in view.plays()]
        for cards in rng.sample(selections, min(len(selections), 8)) + likely[:3]:
            words = write_cards(cards)
            readings = data["combinations"].get(" ".join(sorted(map(keys.get, words))), [])
            reading = next((reading for reading in readings if not reading.refusal), None)
            wild = f"PHX={reading.phoenix}" if reading and reading.phoenix else "PHX"
            try:
                deepcopy(game).apply(
                    Move(seat, "play", tuple(w.replace("PHX", wild) for w in words))
                )
                legal = True
            except Refusal:
                legal = False
            assert legal == bool(reading), words
            verdicts[legal] += 1
    assert min(verdicts[True], verdicts[False]) > 20
