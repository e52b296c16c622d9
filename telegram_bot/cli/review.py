"""`hanpan review`: what each decision of a record cost."""

import json
import os
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import replace

import click
from msgspec.structs import asdict
from rich.console import Console
from rich.progress import Progress

from core.games import Refusal, Seat
from core.history.lookups import table_versions
from core.history.review_queue import Reviewer
from core.history.stored_review import Review
from core.players.pool import Pool
from core.players.review import Position, Verdict, flagged, positions, review, reviewable
from core.players.workers import Workers
from core.records import Record
from core.text import Translator, explain
from core.text.advice import advised, why
from telegram_bot.cli import terminal
from telegram_bot.cli.terminal import reads_records, say


@click.command("review")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each record.")
@click.option("--seat", type=click.IntRange(0), help="Only this seat's decisions, from 0.")
@click.option("--move", type=click.IntRange(0), help="Only this move, from 0.")
@reads_records
def review_command(
    verdicts: Iterable[terminal.Verdict],
    tr: Translator,
    as_json: bool,
    seat: Seat | None,
    move: int | None,
) -> None:
    """Print what each decision of a record or a log cost.

    Shows each player's costliest decisions; with --json, every decision that had a choice. FILE
    may be - for standard input. Exits 1 if any record was refused, or cannot be reviewed.
    """
    refused, workers = False, Workers(os.cpu_count() or 1)
    try:
        for entry in verdicts:
            record = entry.record
            if record and entry.game and (bar := _bar(record, seat)):
                entry = replace(entry, game=None, reason=explain(bar, tr))
            entry.warn(tr)
            if not (record and entry.game):
                refused = True
                if as_json:
                    _say_json(decisions=[], ok=False, move=entry.move, reason=entry.reason)
                continue
            found = _review(record, seat, move, workers, tr)
            named = replace(tr, names=record.players)
            if as_json:
                _say_json(decisions=[_as_json(verdict, named) for verdict in found])
            else:
                say(f"{entry.place}: {record.name}".removesuffix(": "))
                _say_review(record, found, named, whole=move is not None)
    finally:
        workers.end()
    raise SystemExit(int(refused))


def _bar(record: Record, seat: Seat | None) -> Refusal | None:
    if not reviewable(record.game, record.options):
        return Refusal("review-not-offered")
    if seat is not None and seat >= len(record.players):
        return Refusal("review-bad-seat", seat=str(seat), most=len(record.players) - 1)
    return None


def _review(
    record: Record, seat: Seat | None, move: int | None, workers: Workers, tr: Translator
) -> list[Verdict]:
    def judge(chosen: Sequence[Position]) -> list[Verdict]:
        with progress_bar() as bar:
            judged = workers.map(review, chosen)
            return list(bar.track(judged, len(chosen), description=tr("review-title")))

    every = list(positions(record.game, record.steps(), record.moves))
    wanted = {p.move: p for p in every if seat in (None, p.seat) and move in (None, p.move)}
    found = judge(list(wanted.values()))
    # Whether a costly decision is flagged depends on its player's others in that round.
    costly = {(verdict.seat, verdict.round) for verdict in found if verdict.costly}
    others = judge([p for p in every if (p.seat, p.round) in costly and p.move not in wanted])
    return [verdict for verdict in flagged(found + others) if verdict.move in wanted]


def _as_json(verdict: Verdict, tr: Translator) -> dict[str, object]:
    fields = asdict(verdict)
    reason = fields.pop("reason")
    return fields | {"why": why(reason, tr) if reason else None}


def _say_json(**fields: object) -> None:
    say(json.dumps(fields))


def _say_review(record: Record, found: Sequence[Verdict], tr: Translator, *, whole: bool) -> None:
    """Each player's line and flagged decisions; or `whole`, every decision and no line."""
    if not found:
        say(f"  {tr('review-no-choice')}")
    for seat in sorted({verdict.seat for verdict in found}):
        summary = Review(tuple(found)).summary(seat)
        if summary.costliest:
            line = tr("review-summary-lost", loss=summary.loss)
        else:
            line = tr("review-clean", total=summary.decisions)
        say(f"  {tr.names[seat]}" + ("" if whole else f": {line}"))
        for verdict in found if whole else summary.costliest:
            words = tr(
                "review-decision",
                round=verdict.round,
                move=str(verdict.move),
                played=advised(record.game, tr, verdict.played),
                best=advised(record.game, tr, verdict.best, verdict.then),
                loss=round(verdict.loss),
                error=round(verdict.error),
            )
            say(f"    {words}")
            if verdict.reason:
                say(f"      {why(verdict.reason, tr)}")


def progress_bar() -> Progress:
    """On standard error, and only where that is a terminal."""
    console = Console(stderr=True)
    return Progress(console=console, transient=True, disable=not console.is_terminal)


async def review_stored(key: str, tr: Translator) -> None:
    """Work out and store an imported game's review, or raise a `Refusal`."""
    table = (await table_versions([key]))[key].table
    with closing(Pool(1)) as pool, progress_bar() as bar:
        reviewer, task = Reviewer(pool.run), bar.add_task(tr("review-title"), total=None)
        await reviewer.ask(table)
        await reviewer.finish(table, lambda done, of: bar.update(task, completed=done, total=of))
