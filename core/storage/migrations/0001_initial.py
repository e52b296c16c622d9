from tortoise import fields, migrations
from tortoise.fields.base import OnDelete
from tortoise.indexes import Index
from tortoise.migrations import operations as ops

from core.storage.models import new_key


class Migration(migrations.Migration):
    initial = True

    operations = [
        ops.CreateModel(
            name="GroupRow",
            fields=[
                (
                    "id",
                    fields.IntField(generated=True, primary_key=True, unique=True, db_index=True),
                ),
                ("key", fields.CharField(default=new_key, unique=True, max_length=32)),
                ("title", fields.TextField(default="", unique=False)),
                ("language", fields.CharField(default="", max_length=8)),
            ],
            options={"table": "player_group", "app": "core", "pk_attr": "id"},
            bases=["Model"],
        ),
        ops.CreateModel(
            name="PersonRow",
            fields=[
                (
                    "id",
                    fields.IntField(generated=True, primary_key=True, unique=True, db_index=True),
                ),
                ("account", fields.BigIntField(null=True, unique=True)),
                ("name", fields.TextField(default="", unique=False)),
                ("app_language", fields.CharField(default="en", max_length=8)),
                ("chosen_language", fields.CharField(default="", max_length=8)),
                ("reachable", fields.BooleanField(default=False)),
                ("habits", fields.TextField(default="{}", unique=False)),
            ],
            options={
                "table": "person",
                "app": "core",
                "pk_attr": "id",
                "table_description": "The only place for a person's name and account, so that they can be forgotten.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="TableRow",
            fields=[
                (
                    "id",
                    fields.IntField(generated=True, primary_key=True, unique=True, db_index=True),
                ),
                ("key", fields.CharField(default=new_key, unique=True, max_length=32)),
                ("game", fields.CharField(max_length=32)),
                ("title", fields.TextField(default="", unique=False)),
                ("origin", fields.CharField(null=True, unique=True, max_length=80)),
                (
                    "group",
                    fields.ForeignKeyField(
                        "core.GroupRow",
                        source_field="group_id",
                        null=True,
                        db_index=True,
                        db_constraint=True,
                        to_field="id",
                        related_name="tables",
                        on_delete=OnDelete.RESTRICT,
                    ),
                ),
                ("stage", fields.CharField(max_length=16)),
                ("pace", fields.CharField(max_length=16)),
                ("revision", fields.IntField(default=0)),
                ("due", fields.FloatField(null=True, db_index=True)),
                ("settings", fields.TextField(unique=False)),
                ("floor", fields.TextField(unique=False)),
                ("result", fields.TextField(default="", unique=False)),
                ("opened_at", fields.FloatField()),
            ],
            options={
                "table": "game_table",
                "app": "core",
                "indexes": [Index(fields=["stage", "pace"])],
                "pk_attr": "id",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="MoveRow",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                (
                    "table",
                    fields.ForeignKeyField(
                        "core.TableRow",
                        source_field="table_id",
                        db_constraint=True,
                        to_field="id",
                        related_name="moves",
                        on_delete=OnDelete.RESTRICT,
                    ),
                ),
                ("number", fields.IntField()),
                ("text", fields.TextField(unique=False)),
            ],
            options={
                "table": "move",
                "app": "core",
                "unique_together": (("table", "number"),),
                "pk_attr": "id",
                "table_description": "Append-only. A table's game is the replay of these.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="SeatRow",
            fields=[
                (
                    "id",
                    fields.IntField(generated=True, primary_key=True, unique=True, db_index=True),
                ),
                (
                    "table",
                    fields.ForeignKeyField(
                        "core.TableRow",
                        source_field="table_id",
                        db_constraint=True,
                        to_field="id",
                        related_name="seats",
                        on_delete=OnDelete.RESTRICT,
                    ),
                ),
                ("number", fields.IntField()),
                (
                    "person",
                    fields.ForeignKeyField(
                        "core.PersonRow",
                        source_field="person_id",
                        null=True,
                        db_index=True,
                        db_constraint=True,
                        to_field="id",
                        related_name="seats",
                        on_delete=OnDelete.RESTRICT,
                    ),
                ),
                ("sitter", fields.TextField(unique=False)),
            ],
            options={
                "table": "seat",
                "app": "core",
                "unique_together": (("table", "number"),),
                "pk_attr": "id",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="UptimeRow",
            fields=[
                (
                    "id",
                    fields.IntField(generated=True, primary_key=True, unique=True, db_index=True),
                ),
                ("beat", fields.FloatField()),
                ("downtime", fields.FloatField(default=0)),
            ],
            options={
                "table": "uptime",
                "app": "core",
                "pk_attr": "id",
                "table_description": "One row: when the bot was last alive, and how long it has been down in all.",
            },
            bases=["Model"],
        ),
    ]
