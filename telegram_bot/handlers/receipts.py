"""Which updates have been handled, so that none counts twice and none undoes a newer one."""

from zlib import crc32

from telegram import ChatMember, ChatMemberRestricted, Update
from tortoise.expressions import Q

from core.games import Refusal
from telegram_bot.models import ReceiptRow
from telegram_bot.screens.controls import CommandData, is_games_own

RECEIPT_LIFE = 25 * 3600
"""Telegram gives up on an update after a day."""
BOT_STATUS, LEFT, _FORGET = "bot status", "left", "forget"
_FINAL = {LEFT, _FORGET}
"""Nothing that a person did before one of these may count after it."""
_SETTINGS = {
    "pause": "pause resume",
    "seat": "join sit leave back team",
    "vote": "end concede withdraw",
    "language": "language",
    "options": "set",
    _FORGET: "forget",
    "access": "allow",
}
"""The commands that can undo each other, by what they set."""
_SET_BY = {name: setting for setting, names in _SETTINGS.items() for name in names.split()}


class Receipt:
    """Awaiting it marks the update as handled, in the caller's transaction."""

    def __init__(self, update: Update, now: float) -> None:
        sets, source = _what_it_sets(update), _source(update)
        self._row = ReceiptRow(update_id=update.update_id, at=now, source=source, sets=sets)
        self._request, self.written = is_request(update), False
        self._sender = update.effective_user
        self.newer: frozenset[str] = frozenset()
        """What has been set by the newer updates from its source that came first."""

    async def __call__(self) -> None:
        if not self.written:
            await self._row.save()
            self.written = True

    async def look_up(self) -> None:
        """Find out whether the update has been handled, or overtaken."""
        row = self._row
        related = Q(source=row.source)
        if self._request and self._sender:  # /forget is sent in private, and holds in every chat.
            related |= Q(source=_checksum(self._sender.id), sets=_FORGET)
        # After a quiet week, Telegram starts its ids again from a random number.
        newer = Q(update_id__gt=row.update_id, at__gte=row.at - RECEIPT_LIFE) & related
        since = ReceiptRow.filter(Q(update_id=row.update_id) | newer)
        found = await since.values_list("update_id", "sets")
        self.written = any(update == row.update_id for update, _ in found)
        self.newer = frozenset(sets for _, sets in found)

    def still_counts(self) -> bool:
        """A request that a newer one has replaced is refused. All else is dropped in silence."""
        sets = self._row.sets
        if self.newer & _FINAL or (sets == LEFT and self.newer):
            return False
        replaced = bool(sets) and sets in self.newer
        if replaced and self._request:
            raise Refusal("overtaken")
        return not replaced


def is_request(update: Update) -> bool:
    """A person tapped or typed it, and can do so again. All else is news of a chat."""
    return bool(update.callback_query or (update.message and update.message.text))


def is_in(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)


def chat_of(update: Update) -> int:
    place = update.effective_chat or update.effective_user
    return place.id if place else 0


def _source(update: Update) -> int:
    """The chat and the person that it is about, as a checksum too short to identify either."""
    chat, user = chat_of(update), update.effective_user
    if update.chat_member:
        user = update.chat_member.new_chat_member.user
    elif update.message and update.message.left_chat_member:
        user = update.message.left_chat_member
    person = user.id if user and user.id != chat and not update.my_chat_member else 0
    return _checksum(chat, person)


def _checksum(chat: int, person: int = 0) -> int:
    return crc32(f"{chat} {person}".encode()) % (1 << 24)


def _what_it_sets(update: Update) -> str:
    """Empty if it makes no difference when it comes."""
    message, data = update.message, update.callback_query and update.callback_query.data
    if update.my_chat_member:
        return BOT_STATUS
    if update.chat_member:
        return "" if is_in(update.chat_member.new_chat_member) else LEFT
    if message and message.left_chat_member:
        return LEFT
    if data and is_games_own(data):
        return "play"
    if data:
        command = CommandData.parse(data)
        words, confirmed = command.line, command.confirmed
    elif message and message.text and message.text.startswith("/"):
        words = tuple(message.text[1:].lower().replace("@", " ").split())
        confirmed = "yes" in words
    else:
        return "text" if message and message.text else ""
    sets = _SET_BY.get("".join(words[:1]), "")
    return "" if sets == _FORGET and not confirmed else sets
