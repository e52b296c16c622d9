"""What the commands that read records have in common: their files, language and printing."""

import locale
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial, wraps

import click

from core.games import Game, Refusal, Seat, View
from core.games.logs import Remark
from core.records import MOST_BYTES, BadMove, Entry, Record, read_entries, winners
from core.text import LANGUAGES, Translator, explain, language_for

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def _system_language() -> str | None:
    """For Windows, which sets no LANG."""
    with suppress(ValueError):
        return locale.getlocale()[0]
    return None


language_option = click.option(
    "--language",
    "tr",
    envvar=["LC_ALL", "LC_MESSAGES", "LANG"],
    default=_system_language,
    metavar=f"[{'|'.join(LANGUAGES)}]",
    callback=lambda _context, _option, tag: Translator(language_for(tag)),
    help="The language of messages. [default: the terminal's]",
)


def say(line: str, err: bool = False) -> None:
    """Print one line. Whatever a record put in it can neither break it nor steer the terminal."""
    line = _CONTROLS.sub(" ", line)
    encoding = getattr(sys.stderr if err else sys.stdout, "encoding", None) or "utf-8"
    click.echo(line.encode(encoding, "replace").decode(encoding), err=err)


@dataclass(frozen=True)
class Verdict:
    """What the rules make of one record in a file."""

    file: str
    line: int
    notes: Sequence[str] = ()
    """What was left out of a log, and where it disagrees with the rules."""
    record: Record | None = None
    game: Game[View] | None = None
    """After the last move, unless the record was refused."""
    move: int | None = None
    reason: str = ""

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}"

    @property
    def winners(self) -> tuple[Seat, ...]:
        """None until the game is over."""
        if not (self.record and self.game):
            return ()
        return winners(self.game.view(None), self.record.conceded or ())

    @property
    def over(self) -> bool:
        return bool(self.record and self.game and (self.game.over or self.record.conceded))

    def refusal(self, tr: Translator) -> str:
        if self.record and self.move is not None:
            text = self.record.moves[self.move][:40]
            return tr("check-bad-move", move=str(self.move), text=text, reason=self.reason)
        return self.reason

    def warn(self, tr: Translator) -> None:
        """Print the notes, and the refusal if there is one, on standard error."""
        for line in [*self.notes, *([] if self.game else [self.refusal(tr)])]:
            say(f"{self.place}: {line}", err=True)


def reads_records(command: Callable[..., None]) -> Callable[..., None]:
    """Adds FILE..., --language and --encoding, and gives the command the files' `verdicts`."""
    path = click.Path(exists=True, dir_okay=False, allow_dash=True)

    @click.argument("files", metavar="FILE...", nargs=-1, required=True, type=path)
    @language_option
    @click.option(
        "--encoding",
        metavar="NAME",
        help="How the files were saved, like cp949. [default: detected]",
    )
    @wraps(command)
    def run(files: Sequence[str], tr: Translator, encoding: str | None, **options: object) -> None:
        command(verdicts=_verdicts(files, tr, encoding), tr=tr, **options)

    return run


def _verdicts(files: Sequence[str], tr: Translator, encoding: str | None) -> Iterator[Verdict]:
    for path in files:
        name = "stdin" if path == "-" else path
        try:
            with click.open_file(path, "rb") as file:
                data = file.read(MOST_BYTES + 1)
        except (OSError, RuntimeError) as error:  # The latter: standard input is closed.
            raise click.FileError(path, str(error)) from error
        for entry in read_entries(data, encoding, partial(_note_guess, name, tr)):
            yield judge(name, entry, tr)


def _note_guess(file: str, tr: Translator, encoding: str) -> None:
    say(f"{file}: {tr('file-encoding-guessed', encoding=encoding)}", err=True)


def judge(file: str, entry: Entry, tr: Translator) -> Verdict:
    record = entry.record
    tr, game = (replace(tr, names=record.players), record.game) if record else (tr, None)
    notes = [_note(remark, tr, game) for remark in entry.remarks]
    verdict = Verdict(file, entry.line, notes, record)
    try:
        if entry.refusal:
            raise entry.refusal
        return replace(verdict, game=record.replay() if record else None)
    except BadMove as bad:
        return replace(verdict, move=bad.number, reason=explain(bad.refusal, tr, game))
    except Refusal as refusal:
        return replace(verdict, reason=explain(refusal, tr))


def _note(remark: Remark, tr: Translator, game: str | None) -> str:
    cause = explain(remark.cause, tr, game) if remark.cause else ""
    return tr(remark.message, cause=cause, **remark.details)
