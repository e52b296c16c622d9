"""A group's standing, in short. Its page has the rest."""

from core.tables.league import Ladder, League
from core.text import Voice
from telegram_bot.screens.controls import game_name
from telegram_bot.screens.menus import address
from telegram_bot.screens.parts import Screen, bold, lines, paragraphs

_LISTED = 8


def stats(league: League, url: str, voice: Voice) -> Screen:
    ladders = [_ladder(ladder, voice) for ladder in league.ladders]
    mixed = any(s.with_computers for each in league.ladders for s in each.standings[:_LISTED])
    note = voice("stats-computers") if mixed else "" if ladders else voice("stats-none")
    return Screen(paragraphs(*ladders, note, address(voice("stats-page"), url, voice).text))


def _ladder(ladder: Ladder, voice: Voice) -> str:
    rows = [
        f"{rank}. {s.name} · {s.rating} · {voice('stats-wins', wins=s.wins, games=s.games)}"
        + " 🤖" * bool(s.with_computers)
        for rank, s in enumerate(ladder.standings[:_LISTED], 1)
    ]
    rows += [
        f"🤝 {' + '.join(pair.names)} · {voice('stats-wins', wins=pair.wins, games=pair.games)}"
        for pair in ladder.partnerships[:1]
    ]
    heading = f"{game_name(ladder.game, voice)} · {voice('stats-games', games=ladder.games)}"
    return lines(bold(heading), *rows)
