"""Results in short: a group's, whose page has the rest, and a person's own."""

from collections.abc import Sequence

from core.club.league import Ladder, League
from core.club.own_results import OwnResults
from core.tables.public.names import legible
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
        f"{s.place}. {s.name} · {s.rating} · {tr('stats-wins', wins=s.wins, games=s.games)}"
        + " 🤖" * bool(s.with_computers)
        for s in ladder.standings[:_LISTED]
    ]
    rows += [
        f"🤝 {' + '.join(pair.names)} · {tr('stats-wins', wins=pair.wins, games=pair.games)}"
        for pair in ladder.partnerships[:1]
    ]
    heading = f"{game_name(ladder.game, tr)} · {tr('stats-games', games=ladder.games)}"
    return lines(bold(heading), *rows)


def own_stats(results: Sequence[OwnResults], tr: Translator) -> Screen:
    return Screen(paragraphs(*(_own(each, tr) for each in results)) or lines(tr("stats-own-none")))


def _own(own: OwnResults, tr: Translator) -> str:
    heading = f"{game_name(own.game, tr)} · {tr('stats-wins', wins=own.wins, games=own.games)}"
    mixed = tr("stats-own-computers", games=own.with_computers) if own.with_computers else ""
    ratings = (
        tr("stats-own-rating", group=legible(r.title), rating=str(r.rating), place=r.place, of=r.of)
        for r in own.ratings[:_LISTED]
    )
    tallies = (f"{tr(f'{own.game}-tally-{name}')}: {n:,}" for name, n in own.tallies.items() if n)
    return lines(bold(heading), mixed, *ratings, *tallies)
