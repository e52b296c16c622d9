import re

from msgspec import json

from core.history.review_queue import Reviewer
from core.players.review import Verdict
from core.storage.models import HandoverRow, ReviewRow
from core.tables.public.views import Stage
from tests.contract.playing import random_game
from tests.viewer.site import words_of
from tests.viewer.staging import Judge, moment, people, play, replay_of, reviewed, staged

TICHU = random_game("tichu", 4, {"target": 300}, seed=1)
SECOND_DEAL = moment(TICHU, lambda view: view.round == 2)


async def test_the_final_page_fills_with_a_line_for_each_player(site):
    table, reviewer = await staged(TICHU, SECOND_DEAL, stage=Stage.ENDED), Reviewer(Judge())
    await reviewer.ask(table.id)
    async with site.watch(f"/t/{table.key}/events") as watcher:
        assert words_of(await watcher.board()).count("decisions judged") == 4
        await reviewer.finish(table.id, lambda *_: None)
        board = await watcher.board(within=2)
    assert words_of(board).count("points lost a round") == 4
    assert words_of(board).count("’s team has a double victory 6 times in 10, against 1.") == 4 * 3
    flagged = (await replay_of(table.id)).review.flagged
    assert len(flagged) == 4 * 3
    for verdict in flagged:
        assert f"replay?move={verdict.move}&amp;seat={verdict.seat}#" in board


async def test_the_replay_marks_each_mistake_and_draws_both_moves_as_cards(site):
    table = await reviewed(await staged(TICHU, SECOND_DEAL))
    flagged = (await replay_of(table.id)).review.flagged
    verdict = next(each for each in flagged if "play" in each.played and "play" in each.best)
    page = (await site.get(f"/t/{table.key}/replay?move={verdict.move}")).text
    assert re.findall(r'<circle.*data-move="(\d+)"', page) == [str(each.move) for each in flagged]
    played, better = re.findall(
        r'class="(?:played|better)".*?(?=class="better"|</a>)', page.partition("<form")[2], re.S
    )
    for drawn, move in (played, verdict.played), (better, verdict.best):
        assert drawn.count("card face") == len(move.partition(" wish")[0].split()) - 2


async def test_whoever_takes_a_seat_over_is_not_credited_with_its_earlier_moves(site):
    table = await reviewed(await staged(TICHU, SECOND_DEAL, stage=Stage.ENDED))
    (former,) = await people("Zed")
    await HandoverRow.create(table_id=table.id, seat=0, person_id=former, moves=SECOND_DEAL - 1)
    move, give = next(each for each in enumerate(TICHU.moves) if each[1].startswith("1 give"))
    blunder = json.encode(Verdict(move, 1, 1, give, give, loss=500, error=1)).decode()
    await ReviewRow.filter(move=move).update(verdict=blunder)
    words = await site.words(f"/t/{table.key}")
    assert words.count("points lost a round") == 4 and "Zed" in words
    # The cards that others passed to that seat went to Zed.
    assert "→ Zed" in words and f"→ {TICHU.players[0]}" not in words
    for page in "replay", "log":
        words = await site.words(f"/t/{table.key}/{page}?move={SECOND_DEAL - 2}")
        assert "Zed" in words and TICHU.players[0] not in words


async def test_the_final_page_says_what_was_judged_and_what_was_not(site):
    table = await reviewed(await staged(TICHU, SECOND_DEAL))
    (former,) = await people("Zed")
    await HandoverRow.create(table_id=table.id, seat=0, person_id=former, moves=SECOND_DEAL)
    await play(table, *TICHU.moves[SECOND_DEAL:])
    words = await site.words(f"/t/{table.key}")
    assert "only the first has been judged" in words
    assert words.count("No decision has been judged") == 1 and "No clear mistake" not in words
