"""What the bot stores beside the core's rows."""

from tortoise import Model, fields

from core.storage.database import CORE

RESTRICT = fields.OnDelete.RESTRICT
APPS = {**CORE, "bot": "telegram_bot"}


class ChatRow(Model):
    """A group's chat. Its id changes when it becomes a supergroup."""

    id = fields.IntField(primary_key=True)
    chat = fields.BigIntField(unique=True)
    former_chat: fields.Field[int | None] = fields.BigIntField(null=True)
    group: fields.OneToOneRelation[Model] = fields.OneToOneField("core.GroupRow", "chat", RESTRICT)
    group_id: int

    class Meta:
        table = "chat"


class RoomRow(Model):
    """Where a table is shown, and what is showing."""

    id = fields.IntField(primary_key=True)
    table: fields.OneToOneRelation[Model] = fields.OneToOneField("core.TableRow", "room", RESTRICT)
    table_id: int
    topic: fields.Field[int | None] = fields.BigIntField(null=True)
    shown = fields.IntField(default=-1)
    """The table's revision when every screen was last current."""
    done = fields.BooleanField(default=False, db_index=True)
    """The game is over and its last screens are out."""
    panels = fields.TextField(default="[]")
    """Each message's `MessageState`, as a JSON list."""
    drawn_with = fields.TextField(default="", db_default="")
    """The release and the addresses that its screens were drawn with."""

    class Meta:
        table = "room"


class EveningBoardRow(Model):
    """Where an evening's board is, and what it shows."""

    id = fields.IntField(primary_key=True)
    evening: fields.OneToOneRelation[Model] = fields.OneToOneField(
        "core.EveningRow", "board", RESTRICT
    )
    evening_id: int
    topic: fields.Field[int | None] = fields.BigIntField(null=True)
    shown = fields.TextField(default="{}")
    """Its `MessageState`, as JSON."""
    done = fields.BooleanField(default=False)
    """The evening is over and its result is out."""

    class Meta:
        table = "evening_board"


class LossNoticeRow(Model):
    """A chat that has yet to be told that a restore took tables of its away."""

    id = fields.IntField(primary_key=True)
    chat = fields.BigIntField()
    topic: fields.Field[int | None] = fields.BigIntField(null=True)
    language = fields.CharField(8)
    to_delete = fields.TextField()
    """The ids of those tables' messages, as a JSON list."""

    class Meta:
        table = "loss_notice"


class ReceiptRow(Model):
    """An update that has had its effect."""

    id = fields.BigIntField(primary_key=True)
    update_id = fields.BigIntField(unique=True)
    at = fields.FloatField(db_index=True)
    source = fields.IntField(default=0, db_default=0)
    """A short checksum of the chat and the person that it was about."""
    sets = fields.TextField(default="", db_default="")
    """What it set that an older update from the same source must leave alone."""

    class Meta:
        table = "receipt"
