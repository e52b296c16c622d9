"""What the core stores. Times are Unix seconds. JSON is text, so every database reads it alike.

Migrations must stay additive: SQLite alters a column by rebuilding its table, which loses indexes.
"""

import re
import secrets

from tortoise import Model, fields

RESTRICT = fields.OnDelete.RESTRICT


def new_key() -> str:
    """The part of an address that cannot be guessed."""
    return secrets.token_hex(12)


def is_key(text: str) -> bool:
    """Ask before looking one up: the database refuses some text outright, such as a NUL."""
    return bool(re.fullmatch(r"[0-9A-Za-z_-]{1,32}", text))


class PersonRow(Model):
    """The only place for a person's name and account, so that they can be forgotten."""

    id = fields.IntField(primary_key=True)
    account: fields.Field[int | None] = fields.BigIntField(null=True, unique=True)
    name = fields.TextField(default="")
    app_language = fields.CharField(8, default="en")
    chosen_language = fields.CharField(8, default="")
    reachable = fields.BooleanField(default=False)
    habits = fields.TextField(default="{}")
    """Their preferences, as JSON."""
    owner = fields.BooleanField(default=False, db_default=False)
    allowed = fields.BooleanField(default=False, db_default=False)
    """They played before bots had owners, so may play alone whatever groups they are in."""

    class Meta:
        table = "person"


class GroupRow(Model):
    id = fields.IntField(primary_key=True)
    key = fields.CharField(32, unique=True, default=new_key)
    title = fields.TextField(default="")
    language = fields.CharField(8, default="")
    television_key = fields.CharField(32, default=new_key, db_default="")
    """Opens the television alone. The group's own key opens that too."""
    allowed = fields.BooleanField(default=False, db_default=False)
    """The owner lets it play."""

    class Meta:
        table = "player_group"


class OwnerCodeRow(Model):
    """At most one row: the code that has yet to make somebody the owner."""

    id = fields.IntField(primary_key=True)
    digest = fields.CharField(64)

    class Meta:
        table = "owner_code"


class MemberRow(Model):
    """A person who was seen in a group, and has not left it since."""

    id = fields.IntField(primary_key=True)
    group = fields.ForeignKeyField(GroupRow, "members", RESTRICT)
    group_id: int
    person = fields.ForeignKeyField(PersonRow, "memberships", RESTRICT)
    person_id: int

    class Meta:
        table = "member"
        unique_together = (("person", "group"),)


class PlayerRow(Model):
    """Append-only. A person who has sat at a group's table. Namesakes are numbered by `id`."""

    id = fields.IntField(primary_key=True)
    group = fields.ForeignKeyField(GroupRow, "players", RESTRICT)
    group_id: int
    person = fields.ForeignKeyField(PersonRow, "clubs", RESTRICT, db_index=True)
    person_id: int

    class Meta:
        table = "player"
        unique_together = (("group", "person"),)


class TableRow(Model):
    id = fields.IntField(primary_key=True)
    key = fields.CharField(32, unique=True, default=new_key)
    game = fields.CharField(32)
    title = fields.TextField(default="")
    origin: fields.Field[str | None] = fields.CharField(80, null=True, unique=True)
    """What it was made from, a rematch or an import, which can happen only once."""
    group = fields.ForeignKeyField(GroupRow, "tables", RESTRICT, null=True, db_index=True)
    group_id: int | None
    stage = fields.CharField(16)
    pace = fields.CharField(16)
    revision = fields.IntField(default=0)
    due: fields.Field[float | None] = fields.FloatField(null=True, db_index=True)
    """The earliest of its deadlines, in play time."""
    settings = fields.TextField()
    floor = fields.TextField()
    result = fields.TextField(default="")
    opened_at = fields.FloatField()
    stopped_at = fields.FloatField(default=0, db_default=0)
    """When it got its result; 0 if it has none, or got it before this was stored."""
    practice = fields.TextField(default="", db_default="")
    """Empty unless it is a lesson or another try at a decision, which count for nothing."""
    evening: fields.Field[int | None] = fields.IntField(null=True)
    """The id of the evening that made it."""

    class Meta:
        table = "game_table"
        indexes = (("stage", "pace"),)


class SeatRow(Model):
    id = fields.IntField(primary_key=True)
    table = fields.ForeignKeyField(TableRow, "seats", RESTRICT)
    table_id: int
    number = fields.IntField()
    person = fields.ForeignKeyField(PersonRow, "seats", RESTRICT, null=True, db_index=True)
    person_id: int | None
    sitter = fields.TextField()

    class Meta:
        table = "seat"
        unique_together = (("table", "number"),)


class HandoverRow(Model):
    """Append-only. A seat changed hands in mid-game."""

    id = fields.IntField(primary_key=True)
    table = fields.ForeignKeyField(TableRow, "handovers", RESTRICT, db_index=True)
    table_id: int
    seat = fields.IntField()
    person = fields.ForeignKeyField(PersonRow, "handovers", RESTRICT, null=True, db_index=True)
    """Who held it until then; nobody, for a computer player."""
    person_id: int | None
    moves = fields.IntField()

    class Meta:
        table = "handover"


class MoveRow(Model):
    """Append-only. A table's game is the replay of these."""

    id = fields.BigIntField(primary_key=True)
    table = fields.ForeignKeyField(TableRow, "moves", RESTRICT)
    table_id: int
    number = fields.IntField()
    text = fields.TextField()
    stand_in = fields.BooleanField(default=False, db_default=False)
    """A computer made it for the person whose seat it is."""

    class Meta:
        table = "move"
        unique_together = (("table", "number"),)


class ResultRow(Model):
    """Append-only. A group's finished tables, numbered from 1 in the order that they finished."""

    id = fields.IntField(primary_key=True)
    group = fields.ForeignKeyField(GroupRow, "results", RESTRICT)
    group_id: int
    number = fields.IntField()
    table = fields.ForeignKeyField(TableRow, "results", RESTRICT, db_index=True)
    table_id: int

    class Meta:
        table = "result"
        unique_together = (("group", "number"),)


class SeasonRow(Model):
    """Append-only. A closed season, whose last result is number `until`."""

    id = fields.IntField(primary_key=True)
    group = fields.ForeignKeyField(GroupRow, "seasons", RESTRICT)
    group_id: int
    until = fields.IntField()
    closed_at = fields.FloatField()

    class Meta:
        table = "season"
        unique_together = (("group", "until"),)


class EveningRow(Model):
    """A sign-up, and the tables that have been made from it."""

    id = fields.IntField(primary_key=True)
    key = fields.CharField(32, unique=True, default=new_key)
    group = fields.ForeignKeyField(GroupRow, "evenings", RESTRICT, db_index=True)
    group_id: int
    stage = fields.CharField(16, db_index=True)
    revision = fields.IntField(default=0)
    state = fields.TextField()
    opened_at = fields.FloatField()
    stopped_at = fields.FloatField(default=0)

    class Meta:
        table = "evening"


class ReviewRow(Model):
    """One decision that a review was asked for."""

    id = fields.BigIntField(primary_key=True)
    table = fields.ForeignKeyField(TableRow, "reviews", RESTRICT)
    table_id: int
    move = fields.IntField()
    seat = fields.IntField()
    round = fields.IntField()
    awaited = fields.BooleanField(default=False)
    """The seat's player has asked, and is to be told when their decisions are done."""
    one_round = fields.BooleanField(default=False, db_default=False)
    """They asked about this round only."""
    asker = fields.IntField(default=0, db_default=0)
    """The id of the person in whose turns it is judged; 0 for the host's own commands."""
    done = fields.BooleanField(default=False, db_index=True)
    verdict = fields.TextField(default="")

    class Meta:
        table = "review"
        unique_together = (("table", "move"),)


class RestoreRow(Model):
    """Append-only. The database was filled from a backup."""

    id = fields.IntField(primary_key=True)
    stamp = fields.CharField(2)
    """The last row's is in every prompt's name and on every button, so earlier ones fail."""

    class Meta:
        table = "restore"


class UptimeRow(Model):
    """One row: when the bot was last alive, and how long it has been down in all."""

    id = fields.IntField(primary_key=True)
    beat = fields.FloatField()
    downtime = fields.FloatField(default=0)

    class Meta:
        table = "uptime"
