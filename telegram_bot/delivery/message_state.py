"""What a chat shows of a table, as it is stored."""

from hashlib import blake2b

from msgspec import Struct

from telegram_bot.screens.parts import Screen
from telegram_bot.screens.table import Notification


class MessageState(Struct, omit_defaults=True):
    """What is in the chat now. It is stored, so that a restart sends only the difference."""

    person: int | None = None
    """`None` for the board."""
    chat: int = 0
    """Where the board is. A person's chat is their account, which only they may store."""
    message: int = 0
    digest: str = ""
    """Empty when there is no knowing what the message says."""
    news: int | None = None
    """How many of the game's milestones have been told here."""
    notified: Notification = Notification()
    needs_repost: bool = False
    """Something may have been said below the message, so it must move down."""
    blocked: bool = False
    """The group does not let the bot write there."""
    stopped_cleanly: bool = False
    """The bot stopped cleanly with work pending, so `digest` can be trusted."""
    to_delete: list[int] = []
    """Old messages to delete."""
    asked: dict[str, int] = {}
    """The questions that it shows, each with Telegram's date of when it first did."""
    restored: bool = False
    """The chat has yet to be told that the table has gone back to a backup."""
    told_of_restore: int = 0
    """Telegram's date of when it was."""

    def retire(self) -> None:
        """The message is no longer the table's, and is to be deleted."""
        if self.message:
            self.to_delete.append(self.message)
        self.message = 0


def digest_of(screen: Screen) -> str:
    content = repr((str(screen.text), [list(row) for row in screen.rows if row]))
    return blake2b(content.encode(errors="replace"), digest_size=8).hexdigest()
