"""`hanpan check`: referees game records."""

import json
from collections.abc import Iterable

import click

from core.text import Translator
from telegram_bot.cli.terminal import Verdict, reads_records, say


@click.command("check")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each record.")
@reads_records
def check_command(verdicts: Iterable[Verdict], tr: Translator, as_json: bool) -> None:
    """Referee game records or logs.

    Prints each game's scores, or its first illegal move and why. FILE may be - for standard
    input. Exits 1 if any record was refused.
    """
    refused = False
    for verdict in verdicts:
        refused |= verdict.game is None
        if as_json:
            say(json.dumps(_fields(verdict)))
            continue
        title = f"{verdict.record.name}: " if verdict.record and verdict.record.name else ""
        say(f"{verdict.place}: {title}{_outcome(verdict, tr)}")
        for note in verdict.notes:
            say(f"  {note}")
    raise SystemExit(int(refused))


def _fields(verdict: Verdict) -> dict[str, object]:
    fields: dict[str, object]
    if verdict.game:
        scores = verdict.game.view(None).scores
        fields = {"ok": True, "over": verdict.over, "scores": scores, "winners": verdict.winners}
    else:
        fields = {"ok": False, "move": verdict.move, "reason": verdict.reason}
    return fields | {"line": verdict.line} | ({"notes": verdict.notes} if verdict.notes else {})


def _outcome(verdict: Verdict, tr: Translator) -> str:
    if not (verdict.record and verdict.game):
        return f"✗ {verdict.refusal(tr)}"
    names, view = verdict.record.players, verdict.game.view(None)
    scores = ", ".join(f"{name} {score}" for name, score in zip(names, view.scores, strict=True))
    winners = ", ".join(names[seat] for seat in verdict.winners)
    key = "check-over" if verdict.over else "check-going"
    return f"✓ {tr(key, moves=view.moves, scores=scores, winners=winners)}"
