"""Results in short: a group's, whose page has the rest, and a person's own."""

from collections.abc import Sequence

from core.club.ladders import Ladder, Standing
from core.club.leagues import League
from core.club.own_results import OwnResults
from core.tables.public.names import legible
from core.tables.public.rated import rating_changes
from core.tables.public.views import TableView
from core.text import Translator
from telegram_bot.screens.controls import command, game_name
from telegram_bot.screens.menus import address, confirmation
from telegram_bot.screens.parts import Screen, bold, lines, paragraphs

_LISTED = 8


def stats(league: League, url: str, tr: Translator) -> Screen:
    """A group that has never closed a season need not hear of seasons."""
    number, ladders = league.season.number, [_ladder(ladder, tr) for ladder in league.ladders]
    heading = bold(tr("season-name", number=number)) if number > 1 else ""
    mixed = any(s.with_computers for each in league.ladders for s in each.standings[:_LISTED])
    note = tr("stats-computers") if mixed else "" if ladders else tr("stats-none")
    return Screen(paragraphs(heading, *ladders, note, address(tr("stats-page"), url, tr).text))


def season_question(league: League, tr: Translator) -> Screen:
    number = league.season.number
    question = lines(tr("season-question", number=number), *_leaders(league, "season-leader", tr))
    return confirmation(question, command(tr("button-close-season"), "season", number), tr)


def champions(league: League, url: str, tr: Translator) -> Screen:
    number = league.season.number
    return Screen(
        paragraphs(
            lines(bold(tr("season-over", number=number)), *_leaders(league, "season-champion", tr)),
            *(_ladder(ladder, tr) for ladder in league.ladders),
            tr("season-begun", number=number + 1),
            address(tr("stats-page"), f"{url}?season={number}", tr).text,
        )
    )


def _leaders(league: League, key: str, tr: Translator) -> list[str]:
    return [
        tr(key, game=tr(f"{ladder.game}-name"), names=", ".join(_name(s, tr) for s in leaders))
        for ladder in league.ladders
        if (leaders := ladder.leaders)
    ]


def _name(standing: Standing, tr: Translator) -> str:
    return standing.name or tr("name-unknown")


def new_ratings(table: TableView, tr: Translator) -> str:
    """For a game's result; empty if it was not rated."""
    moved = [
        f"{name} · {change.after} ({'−' if change.gain < 0 else '+'}{abs(change.gain)})"
        for name, change in rating_changes(table)
    ]
    return lines(bold(f"📊 {tr('ratings-moved')}"), *moved) if moved else ""


def _ladder(ladder: Ladder, tr: Translator) -> str:
    rows = [
        f"{s.place}. {_name(s, tr)} · {s.rating} · {tr('stats-wins', wins=s.wins, games=s.games)}"
        + " 🤖" * bool(s.with_computers)
        for s in ladder.standings[:_LISTED]
        if s.place
    ]
    rows += [
        f"🤝 {' + '.join(pair.names)} · {tr('stats-wins', wins=pair.wins, games=pair.games)}"
        for pair in ladder.partnerships[:1]
    ]
    heading = f"{game_name(ladder.game, tr)} · {tr('stats-games', games=ladder.games)}"
    return lines(bold(heading), *rows)


def own_stats(results: Sequence[OwnResults], tr: Translator) -> Screen:
    return Screen(paragraphs(*(_own(each, tr) for each in results)) or lines(tr("stats-own-none")))


def _own(results: OwnResults, tr: Translator) -> str:
    game, own, rated = results
    heading = f"{game_name(game, tr)} · {tr('stats-wins', wins=own.wins, games=own.games)}"
    mixed = tr("stats-own-computers", games=own.with_computers) if own.with_computers else ""
    ratings = (
        tr("stats-own-rating", group=legible(r.title), rating=str(r.rating), place=r.place, of=r.of)
        for r in rated[:_LISTED]
    )
    tallies = (f"{tr(f'{game}-tally-{name}')}: {n:,}" for name, n in own.tallies.items() if n)
    return lines(bold(heading), mixed, *ratings, *tallies)
