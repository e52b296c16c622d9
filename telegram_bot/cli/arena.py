"""`hanpan arena`: computer players against each other."""

import os
from collections.abc import Sequence
from contextlib import closing, suppress
from functools import partial
from typing import BinaryIO

import click
import msgspec
from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Table

from core.games import GAMES, Options, Refusal, complete, new_game, rules_of
from core.players import has_computers
from core.players.arena import Estimate, GameResult, Match, MatchStats, load_player, run, stats_of
from core.records import Record, option_value
from core.text import Translator, explain
from telegram_bot.cli.terminal import language_option, say

_POSITIVE = click.IntRange(min=1)


@click.command("arena")
@click.argument("game", type=click.Choice(GAMES, case_sensitive=False), required=False)
@click.argument("player", default="normal")
@click.argument("rival", default="easy")
@click.option("--seats", type=_POSITIVE, help="How many play. [default: the fewest]")
@click.option("--option", "-o", "given", multiple=True, metavar="NAME=VALUE", help="A game option.")
@click.option("--games", type=_POSITIVE, default=60, show_default=True, help="At least this many.")
@click.option("--rounds", type=_POSITIVE, help="Stop each game after this many deals.")
@click.option("--seed", default=0, show_default=True, help="The first of the consecutive seeds.")
@click.option("--jobs", type=_POSITIVE, help="Processes to use. [default: one for each core]")
@click.option("--save", type=click.File("wb", lazy=False), help="Write the games here as records.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as a line of JSON.")
@language_option
def arena_command(
    game: str | None,
    player: str,
    rival: str,
    seats: int | None,
    given: Sequence[str],
    games: int,
    rounds: int | None,
    seed: int,
    jobs: int | None,
    save: BinaryIO | None,
    as_json: bool,
    tr: Translator,
) -> None:
    """Play computer players against each other.

    PLAYER takes each seat or team in turn on the same deals, and RIVAL all the others. Each is a
    level, such as hard, or a Python file that defines play(view, rng). With no GAME, normal
    meets easy in every game. Ctrl-C stops early and prints the figures so far.
    """
    clean = True
    for name in [game] if game else filter(has_computers, GAMES):
        try:
            match = _match(name, seats, given, player, rival, rounds)
        except Refusal as refusal:
            raise click.UsageError(explain(refusal, tr)) from refusal
        seeds = range(seed, seed - (-games // len(match.teams)))
        played = _play(match, seeds, jobs or os.cpu_count() or 1, save, tr)
        if played:
            stats = stats_of(match, played)
            if as_json:
                say(msgspec.json.encode(stats).decode())
            else:
                _print(stats, tr)
            clean &= not (stats.unfinished or any(each.faults for each in stats.standings))
        if len(played) < len(seeds):
            raise click.Abort
    raise SystemExit(0 if clean else 1)


def _match(
    game: str, seats: int | None, given: Sequence[str], player: str, rival: str, rounds: int | None
) -> Match:
    rules = rules_of(game)
    pairs = (text.lower().partition("=") for text in given)
    chosen = {name: option_value(value or "true") for name, _, value in pairs}
    options: Options = complete(rules.options, chosen)
    if unknown := sorted(chosen.keys() - options.keys()):
        raise Refusal("option-absent", option=unknown[0], allowed=", ".join(options))
    seats = seats or rules.seats(options)[0]
    # Refuse here what would otherwise fail in every worker.
    new_game(game, seats, options)
    for name in (player, rival):
        load_player(game, name)
    return Match(game, seats, options, player, rival, rounds)


def _play(
    match: Match, seeds: range, jobs: int, save: BinaryIO | None, tr: Translator
) -> list[list[GameResult]]:
    """The games that were played to their end, which are all unless the run was cut short."""
    played, console = [], Console(stderr=True)
    progress = partial(track, console=console, transient=True, disable=not console.is_terminal)
    try:
        with suppress(KeyboardInterrupt), closing(run(match, seeds, jobs)) as batches:
            for results in progress(batches, match.game, len(seeds)):
                played.append(results)
                if save:
                    save.writelines(msgspec.json.encode(_record(match, r)) + b"\n" for r in results)
    except Refusal as refusal:
        say(explain(refusal, tr), err=True)
    return played


def _record(match: Match, result: GameResult) -> Record:
    options: dict[str, object] = dict(match.options)
    return Record(game=match.game, options=options, players=result.names, moves=result.moves)


def _shown(estimate: Estimate, form: str) -> str:
    if estimate.interval is None:
        return format(estimate.value, form)
    low, high = estimate.interval
    return f"{estimate.value:{form}} ({low:{form}} … {high:{form}})"


def _print(stats: MatchStats, tr: Translator) -> None:
    match, standings = stats.match, stats.standings
    table = Table("", *(each.name for each in standings), box=box.SIMPLE_HEAD, pad_edge=False)
    table.add_row(
        tr("arena-wins", fair=f"{stats.fair_share:.0%}"),
        *(_shown(each.wins, ".1%") for each in standings),
    )
    table.add_row(tr("arena-points"), *(_shown(each.points, ",.0f") for each in standings))
    table.add_row(tr("arena-lead"), _shown(stats.lead, "+,.0f"), end_section=True)
    for tally in sorted({tally for each in standings for tally in each.tallies}):
        rates = (each.rates.get(tally, Estimate(0)) for each in standings)
        table.add_row(tally, *(_shown(rate, ",.3f") for rate in rates))
    for tally in sorted({tally for each in standings for tally in each.shares}):
        shares = (each.shares.get(tally) for each in standings)
        table.add_row(f"{tally} %", *(_shown(share, ".1%") if share else "" for share in shares))
    table.add_section()
    table.add_row(
        tr("arena-thinking"),
        *(
            f"{each.mean_seconds * 1000:.2f} / {each.slowest_seconds * 1000:.0f}"
            for each in standings
        ),
    )
    table.add_row(tr("arena-faults"), *(str(each.faults) for each in standings))
    counts = {"games": stats.games, "rounds": stats.rounds, "unfinished": stats.unfinished}
    say(tr("arena-title", game=match.game, seats=match.seats, **counts))
    Console(markup=False, highlight=False, emoji=False).print(table)
    say(tr("arena-legend"))
    for each in standings:
        if each.first_fault:
            say(tr("arena-first-fault", name=each.name, fault=each.first_fault))
