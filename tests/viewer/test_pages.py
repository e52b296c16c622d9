import json
import re
from html import escape

import pytest
from msgspec.structs import replace
from starlette.applications import Starlette
from starlette.routing import Mount

from core.storage.models import MoveRow, PersonRow, TableRow
from core.tables.public.names import legible, numbered
from core.tables.public.settings import Pace
from core.tables.public.views import Stage
from core.text import LANGUAGES, Translator, narrator_of
from tests.contract.playing import random_game
from tests.viewer.site import Site, links_of, scores_of, words_of
from tests.viewer.staging import AWKWARD, SETUPS, a_group, change, moment, people, set_clock, staged
from viewer.app import Viewer

KUHHANDEL = random_game("kuhhandel", 3, {"short": True}, seed=1)
TICHU = random_game("tichu", 4, {"target": 300}, seed=1)


@pytest.mark.parametrize("setup", SETUPS, ids=str)
async def test_every_kind_of_position_has_a_page_in_both_languages(site, setup):
    record = random_game(setup.game, setup.seats, setup.options)
    table, kinds = await staged(record), {}
    for game in record.steps():
        view = game.view(None)
        happened = tuple(type(event) for event in view.events[-2:] if event.move == view.moves)
        kinds.setdefault((happened, frozenset(p.kind for p in view.asked.values())), view)
    for view in sorted(kinds.values(), key=lambda view: view.moves):
        for language, seat in zip(LANGUAGES, ("", "all"), strict=True):
            address = f"/t/{table.key}/replay?move={view.moves}&seat={seat}&lang={language}"
            words = await site.words(address)
            assert all(name in words for name in record.players)
    for language in LANGUAGES:
        page = await site.get(f"/t/{table.key}?lang={language}")
        assert scores_of(page.text) == [table.result.scores[t[0]] for t in table.result.teams]


async def test_a_lobby_has_a_page_and_a_public_view(site):
    table = await staged(replace(TICHU, players=("Ann", "Bo")), stage=Stage.LOBBY)
    words = await site.words(f"/t/{table.key}")
    assert "Ann" in words and words.count("Free seat") == 2
    public = (await site.get(f"/t/{table.key}.json")).json()
    assert (public["over"], public["moves"], public["players"]) == (False, 0, ["Ann", "Bo"])
    await site.get(f"/t/{table.key}/record.json", 404)
    assert "nothing to replay" in await site.words(f"/t/{table.key}/replay", 404)


async def test_the_public_view_counts_the_dealers_moves_too(site):
    going, done = await staged(KUHHANDEL, 1), await staged(KUHHANDEL)
    public = (await site.get(f"/t/{going.key}.json")).json()
    assert (public["over"], public["moves"], public["awaited"]) == (False, 1, [0])
    public = (await site.get(f"/t/{done.key}.json")).json()
    assert (public["over"], public["moves"]) == (True, len(KUHHANDEL.moves))
    assert public["scores"] == list(done.result.scores)


@pytest.mark.parametrize(
    ("moves", "how", "status"),
    [
        (None, {}, 200),
        (9, {"stage": Stage.ENDED}, 200),
        (9, {}, 404),
        (9, {"stage": Stage.PAUSED}, 404),
        (None, {"reveal": False}, 404),
    ],
)
async def test_the_record_comes_once_the_game_cannot_go_on(site, moves, how, status):
    table = await staged(KUHHANDEL, moves, **how)
    answer = await site.get(f"/t/{table.key}/record.json", status)
    if status == 200:
        assert answer.json()["moves"] == list(KUHHANDEL.moves[:moves])
        assert re.fullmatch(
            r'attachment; filename="[\w.-]+"', answer.headers["content-disposition"]
        )


async def test_a_game_that_no_longer_replays_keeps_its_scores_and_its_record(site):
    table = await staged(KUHHANDEL)
    await MoveRow.filter(number=5).update(text="0 moo")
    assert scores_of((await site.get(f"/t/{table.key}")).text) == list(table.result.scores)
    await site.get(f"/t/{table.key}/record.json")
    await site.get(f"/t/{table.key}/replay", 404)


async def test_a_move_from_newer_rules_does_not_give_a_running_game_away(site):
    table = await staged(KUHHANDEL, 9)
    await MoveRow.filter(number=5).update(text="0 moo")
    await site.get(f"/t/{table.key}/record.json", 404)


async def test_the_final_page_has_the_sums_and_links_each_highlight_to_its_move(site):
    table = await staged(KUHHANDEL)
    page = (await site.get(f"/t/{table.key}")).text
    assert re.search(rf"\) × \d = {max(table.result.scores):,}", words_of(page))
    best = table.game.highlights(secrets=True)[0]
    assert narrator_of("kuhhandel").tell(best, Translator("en", KUHHANDEL.players)) in words_of(
        page
    )
    assert f"/t/{table.key}/replay?move={best.move}&seat=all" in links_of(page)


async def test_tichus_sums_add_up_to_the_final_scores(site):
    table = await staged(TICHU)
    page = (await site.get(f"/t/{table.key}")).text.replace("−", "-").replace(",", "")
    sums = re.findall(r'<dl class="sum.*?</dl>', page, re.DOTALL)
    added = [sum(map(int, re.findall(r"<dd>(.*?)</dd>", parts))) for parts in sums]
    assert added == sorted(table.result.scores[:2], reverse=True)
    assert page.count('class="round"') == len(table.game.sheet)


async def test_a_game_that_was_ended_early_shows_its_standings(site):
    for moves in 0, moment(TICHU, lambda view: view.round == 2):
        table = await staged(TICHU, moves, stage=Stage.ENDED)
        page = (await site.get(f"/t/{table.key}")).text
        assert scores_of(page) == list(table.game.totals)
        assert "when play stopped" in page


async def test_a_pause_and_a_stand_in_are_shown(site):
    table = await staged(TICHU, 20, stage=Stage.PAUSED)
    await TableRow.filter(id=table.id).update(floor='{"pause": "deserted"}')
    await change(table, lambda table: table.amend(1, away=True))
    await change(table, lambda table: table.amend(2, away=True, left=True))
    words = await site.words(f"/t/{table.key}")
    assert "everyone is away" in words and words.count("Away 🤖") == words.count("Left 🤖") == 1


async def test_without_a_script_the_page_refreshes_and_tells_the_time_left(site):
    table = await staged(TICHU, 20)
    await set_clock(table, site.app.live.clock.wall() + 42)
    page = (await site.get(f"/t/{table.key}")).text
    assert '<noscript><meta http-equiv="refresh"' in page and "42 s left" in page


async def test_a_forgotten_name_leaves_the_page_at_once(site):
    table = await staged(KUHHANDEL)
    assert "Ann" in await site.words(f"/t/{table.key}")
    await PersonRow.filter(name="Ann").update(name="")
    assert "Ann" not in await site.words(f"/t/{table.key}")


@pytest.mark.parametrize(
    ("query", "accepted", "language"),
    [
        ("", "", "en"),
        ("", "ko-KR,ko;q=0.9,en;q=0.8", "ko"),
        ("", "de, en;q=0.3, ko;q=0.7", "ko"),
        ("", "ko;q=0, ;;q=x", "en"),
        ("?lang=en", "ko", "en"),
        ("?lang=KO", "en", "ko"),
        ("?lang=<b>", "ko", "ko"),
    ],
)
async def test_the_language_follows_the_address_and_then_the_browser(
    site, query, accepted, language
):
    assert (
        f'<html lang="{language}"' in (await site.get(f"/{query}", accept_language=accepted)).text
    )


async def test_a_preview_is_in_the_players_language_and_gives_nothing_away(site):
    tables = [await staged(KUHHANDEL, 9), await staged(KUHHANDEL)]
    await PersonRow.all().update(app_language="ko")
    pages = [(await site.get(f"/t/{table.key}")).text for table in tables]
    going, done = (re.findall(r'property="og:\w+" content="(.+)"', page) for page in pages)
    assert going == done and "쿠한델" in going and len(going) == 3


@pytest.mark.parametrize(
    "path", ["/t/abc", "/t/abc.json", "/t/%00", "/t/" + "a" * 99, "/g/%00", "/tv/1", "/t/", "/x/y"]
)
async def test_an_unknown_address_is_a_friendly_404(site, path):
    await staged(KUHHANDEL, 1, group=await a_group())
    answer = await site.get(path, 404)
    assert "/watch" in answer.text
    assert "default-src 'none'" in answer.headers["content-security-policy"]


async def test_a_televisions_key_opens_the_television_alone(site):
    group = await a_group()
    await staged(KUHHANDEL, 1, group=group)
    television = f"/tv/{group.television_key}"
    assert television in (await site.get(f"/g/{group.key}")).text
    assert group.key not in (await site.get(television)).text
    for path in "", "/results.csv":
        await site.get(f"/g/{group.television_key}{path}", 404)


async def test_a_bad_move_or_seat_is_a_400_that_names_it(site):
    replay = f"/t/{(await staged(KUHHANDEL, 9)).key}/replay"
    for move in "10", "-1", "abc", "1.5", "9" * 30, "²", "<b>":
        words = await site.words(f"{replay}?move={move}", 400)
        assert f"no move “{move}”" in words and "0–9" in words
    for seat in "3", "-1", "Ann":
        assert f"no seat “{seat}”; choose 0–2" in await site.words(f"{replay}?seat={seat}", 400)


async def test_names_stay_text_everywhere(site):
    record = replace(
        random_game("tichu", 12, {"variant": "seigneur", "rounds": 1}), players=AWKWARD
    )
    group = await a_group(AWKWARD[0])
    there = {"group": group, "seated": await people(*AWKWARD)}
    done, going = await staged(record, **there), await staged(record, 40, **there)
    lobby = await staged(record, stage=Stage.LOBBY, **there)
    tables = [f"/t/{table.key}" for table in (done, going, lobby)]
    for path in (
        *tables,
        f"/t/{done.key}/replay?move=40",
        f"/t/{done.key}/log",
        f"/g/{group.key}",
        f"/tv/{group.key}",
    ):
        page = (await site.get(path)).text
        assert escape("<img src=x") in page and "{{ 7*7 }}" in page and "ann (2)" in page
        assert "<img src=x" not in page and "</svg></scri" not in page and "\u202e" not in page
    names = numbered(legible(name) or f"#{seat + 1}" for seat, name in enumerate(AWKWARD))
    for path in f"/t/{done.key}.json", f"/t/{done.key}/record.json":
        answer = await site.get(path)
        assert json.loads(answer.text)["players"] == list(names)
        assert answer.headers["x-content-type-options"] == "nosniff"


@pytest.mark.parametrize("deployment", ["stripped", "passed on", "mounted"])
async def test_every_link_works_under_a_path_prefix(site, deployment):
    group = await a_group()
    table = await staged(TICHU, group=group)
    app = Viewer("https://example.org/my/games/")
    if deployment == "mounted":
        app = Starlette(routes=[Mount("/my/games", Viewer())])

    async def fetch(link):
        assert link.startswith("/my/games/")
        stripped = link.removeprefix("/my/games") if deployment == "stripped" else link
        return await Site(app).get(stripped)

    links = set()
    for path in f"/t/{table.key}", f"/t/{table.key}/replay", f"/g/{group.key}", f"/tv/{group.key}":
        links.update(links_of((await fetch(f"/my/games{path}")).text))
    assert len(links) > 15
    for link in links - {"?lang=ko"}:
        await fetch(link.replace("/events", "/board"))  # A stream would never end.


async def test_a_first_load_is_under_100_kb_even_uncompressed(site):
    group = await a_group()
    await staged(random_game("kuhhandel", 5), 250, group=group)
    page = await site.get(f"/tv/{group.key}")
    assets = [link for link in links_of(page.text) if link.startswith("/static/")]
    folder = assets[0].rpartition("/")[0]
    assets += [f"{folder}/{imported}.js" for imported in ("board", "clock", "dom")]
    answers = [page, *[await site.get(link) for link in set(assets)]]
    assert sum(len(answer.content) for answer in answers) < 100_000
    assert all("immutable" in answer.headers["cache-control"] for answer in answers[1:])


async def test_a_groups_page_marks_computers_and_pages_its_games(site, monkeypatch):
    monkeypatch.setattr("viewer.routes.GAMES_A_PAGE", 1)
    group = await a_group()
    assert "first rated game" in await site.words(f"/g/{group.key}")
    old = await staged(replace(TICHU, players=("Ann", None, "Cy", "Di")), group=group)
    new = await staged(KUHHANDEL, 9, group=group)
    first, second = [(await site.get(f"/g/{group.key}?page={n}")).text for n in (1, 2)]
    assert new.key in first and old.key not in first and old.key in second
    assert "With computers" in second and "With computers" not in first
    assert "Ann & Cy" in words_of(first) and "1 with computers" in first
    assert "no page “3”" in await site.words(f"/g/{group.key}?page=3", 400)


async def test_a_tables_address_does_not_lead_to_its_groups(site):
    group = await a_group()
    table = await staged(TICHU, group=group)
    for path in "", ".json", "/replay", "/record.json":
        assert group.key not in (await site.get(f"/t/{table.key}{path}")).text


async def test_namesakes_have_the_same_labels_on_all_of_a_groups_pages(site):
    group, (ann, other_ann, bo, cy) = await a_group(), await people("Ann", "Ann", "Bo", "Cy")
    await staged(KUHHANDEL, group=group, seated=[ann, other_ann, bo])
    for seated, names in (
        ([other_ann, ann, bo], ["Ann (2)", "Ann", "Bo"]),
        ([cy, bo, other_ann], ["Cy", "Bo", "Ann (2)"]),
    ):
        table = await staged(KUHHANDEL, 9, group=group, seated=seated)
        page = (await site.get(f"/t/{table.key}")).text
        assert re.findall("<h2><bdi>(.*?)</bdi>", page) == names
        assert " ".join(names) in await site.words(f"/g/{group.key}")


async def test_computers_and_the_forgotten_are_named_in_the_readers_language(site):
    group = await a_group()
    table = await staged(replace(KUHHANDEL, players=("Ann", None, "Cy")), group=group)
    await PersonRow.filter(name="Cy").update(name="")
    for path in f"/t/{table.key}", f"/g/{group.key}":
        english, korean = [await site.words(f"{path}?lang={language}") for language in LANGUAGES]
        assert "🤖Bori" in english and "Anonymous" in english and "#3" not in english
        assert "🤖보리" in korean and "익명" in korean and "Bori" not in korean


async def test_a_groups_pages_name_the_pace(site):
    group = await a_group()
    table = await staged(TICHU, 9, group=group, pace=Pace.SLOW)
    assert "Slow" in await site.words(f"/t/{table.key}")
    assert "Slow" in await site.words(f"/g/{group.key}")


async def test_whoever_conceded_comes_last_whatever_the_scores(site):
    table = await staged(TICHU, moment(TICHU, lambda view: view.round == 2))
    behind, ahead = sorted(table.game.teams, key=lambda team: table.game.scores[team[0]])

    def concede(table):
        table.stop(Stage.FINISHED)
        table.result = replace(table.result, winners=behind, conceded=ahead)

    await change(table, concede)
    page = (await site.get(f"/t/{table.key}")).text
    assert re.findall(r'data-seats="(\d)', page) == [str(behind[0]), str(ahead[0])]
    assert f"{TICHU.players[ahead[1]]} conceded" in words_of(page)
