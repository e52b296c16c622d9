"""The log, which is safe to show anyone, and the faults files, which are not.

A host may be a player too, and a log gets pasted into bug reports. An exception's message can
quote a hand, so the log tells only its kind and its place; the rest goes to the faults files.
"""

import logging
import os
import re
import traceback
from copy import copy
from io import TextIOWrapper
from logging.handlers import RotatingFileHandler
from pathlib import Path

from telegram.error import TelegramError

from core.storage.transactions import OUTAGES
from core.tables.service import fault_records
from telegram_bot.cli.config import data_folder

_FORMAT = "%(asctime)s %(levelname)s %(message)s"
_MOST_FAULT_BYTES = 5_000_000


def start_logging(token: str = "") -> None:
    console = logging.StreamHandler()
    console.setFormatter(_RedactingFormatter(token))
    tracebacks = _FaultLog(data_folder() / "faults.log")
    tracebacks.setFormatter(_NoCredentialsFormatter(token))
    tracebacks.addFilter(lambda record: bool(record.exc_info))
    logging.basicConfig(level=logging.WARNING, handlers=[console, tracebacks])
    fault_records.addHandler(_FaultLog(data_folder() / "faults.jsonl"))


def safe_summary(error: BaseException) -> str:
    """An error without secrets. Only its first line, since PostgreSQL quotes rows after that."""
    if not isinstance(error, (TelegramError, *OUTAGES)):
        return type(error).__name__
    first_line = str(error).partition("\n")[0]
    return re.sub(r"(argument \$\d+).*", r"\1", first_line) or type(error).__name__


class _NoCredentialsFormatter(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__(_FORMAT)
        # Match only the token's end, since a URL may have escaped its colon.
        self._secret = token[-30:]

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        text = text.replace(self._secret, "<token>") if self._secret else text
        return re.sub(r"(://[^:/@\s]*):\S*@", r"\1:<password>@", text)


class _RedactingFormatter(_NoCredentialsFormatter):
    def format(self, record: logging.LogRecord) -> str:
        record = copy(record)
        if isinstance(record.args, tuple):
            record.args = tuple(
                safe_summary(a) if isinstance(a, BaseException) else a for a in record.args
            )
        if record.name == "asyncio":
            # After its first line it quotes the task, and with it the exception.
            record.msg, record.args = record.getMessage().partition("\n")[0], ()
        if record.exc_info and (error := record.exc_info[1]):
            record.exc_text = f"{_safe_traceback(error)}\nThe details are in {data_folder()}"
        return super().format(record)


def _safe_traceback(error: BaseException) -> str:
    if isinstance(error, BaseExceptionGroup):
        return "\n".join(map(_safe_traceback, error.exceptions))
    return "".join(traceback.format_tb(error.__traceback__)) + safe_summary(error)


class _FaultLog(RotatingFileHandler):
    """A rotating file, created at the first fault and readable only by its owner."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, maxBytes=_MOST_FAULT_BYTES, backupCount=1, delay=True)

    def _open(self) -> TextIOWrapper:
        Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(self.baseFilename, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
        return os.fdopen(descriptor, "a", encoding="utf-8", errors="backslashreplace")

    def handleError(self, record: logging.LogRecord) -> None:
        """The default would print the record, secrets included."""
        logging.getLogger(__name__).error("A fault could not be written to %s", self.baseFilename)
