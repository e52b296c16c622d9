"""A group's standing, in short. Its page has the rest."""

from core.tables.league import Ladder, League
from core.text import Translator
from telegram_bot.screens.controls import game_name
from telegram_bot.screens.menus import address
from telegram_bot.screens.parts import Screen, bold, lines, paragraphs

_LISTED = 8


def stats(league: League, url: str, tr: Translator) -> Screen:
    ladders = [_ladder(ladder, tr) for ladder in league.ladders]
    mixed = any(s.with_computers for each in league.ladders for s in each.standings[:_LISTED])
    note = tr("stats-computers") if mixed else "" if ladders else tr("stats-none")
    return Screen(paragraphs(*ladders, note, address(tr("stats-page"), url, tr).text))


def _ladder(ladder: Ladder, tr: Translator) -> str:
    rows = [
        f"{rank}. {s.name} · {s.rating} · {tr('stats-wins', wins=s.wins, games=s.games)}"
        + " 🤖" * bool(s.with_computers)
        for rank, s in enumerate(ladder.standings[:_LISTED], 1)
    ]
    rows += [
        f"🤝 {' + '.join(pair.names)} · {tr('stats-wins', wins=pair.wins, games=pair.games)}"
        for pair in ladder.partnerships[:1]
    ]
    heading = f"{game_name(ladder.game, tr)} · {tr('stats-games', games=ladder.games)}"
    return lines(bold(heading), *rows)
