"""Since when a private chat has shown each question, to tell which one some text was written for.

Every date here is Telegram's, in whole seconds. The host's clock may differ from it by any amount.
"""

from collections.abc import Mapping
from datetime import datetime
from zlib import crc32

from core.games import Prompt
from core.tables.public.views import Stage, TableView

READING_TIME = 1.5
"""Text that is written sooner than this after a new question may be meant for the old one."""
NOTHING = "nothing"
"""Stands for a question while the table is not waiting for the reader."""


def name_of(table: TableView, prompt: Prompt) -> str:
    """A draft makes it another question: `8` is a card, but after the Mah Jong it is a wish."""
    return f"{prompt} {crc32(repr(table.draft).encode()):x}" if table.draft else str(prompt)


def shown_since(
    before: Mapping[str, int], table: TableView, date: datetime | None
) -> dict[str, int]:
    """The dates, once the chat shows this view. A call that changed nothing has no `date`."""
    if table.me is None:
        return {}
    view = table.view if table.stage is Stage.PLAYING else None
    prompts = (view.question, *view.chances) if view else ()
    names = [name_of(table, prompt) for prompt in prompts if prompt]
    names += [] if table.on_me else [NOTHING]
    fresh = dict.fromkeys(names, int(date.timestamp())) if date else {}
    return fresh | {name: before[name] for name in names if name in before}
