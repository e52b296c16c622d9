from tortoise import fields, migrations
from tortoise.fields.base import OnDelete
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("core", "0001_initial")]

    initial = False

    operations = [
        ops.CreateModel(
            name="HandoverRow",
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
                        db_index=True,
                        db_constraint=True,
                        to_field="id",
                        related_name="handovers",
                        on_delete=OnDelete.RESTRICT,
                    ),
                ),
                ("seat", fields.IntField()),
                (
                    "person",
                    fields.ForeignKeyField(
                        "core.PersonRow",
                        source_field="person_id",
                        null=True,
                        db_index=True,
                        db_constraint=True,
                        to_field="id",
                        related_name="handovers",
                        on_delete=OnDelete.RESTRICT,
                    ),
                ),
                ("moves", fields.IntField()),
            ],
            options={
                "table": "handover",
                "app": "core",
                "pk_attr": "id",
                "table_description": "Append-only. A seat changed hands in mid-game.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="MemberRow",
            fields=[
                (
                    "id",
                    fields.IntField(generated=True, primary_key=True, unique=True, db_index=True),
                ),
                (
                    "group",
                    fields.ForeignKeyField(
                        "core.GroupRow",
                        source_field="group_id",
                        db_constraint=True,
                        to_field="id",
                        related_name="members",
                        on_delete=OnDelete.RESTRICT,
                    ),
                ),
                (
                    "person",
                    fields.ForeignKeyField(
                        "core.PersonRow",
                        source_field="person_id",
                        db_constraint=True,
                        to_field="id",
                        related_name="memberships",
                        on_delete=OnDelete.RESTRICT,
                    ),
                ),
            ],
            options={
                "table": "member",
                "app": "core",
                "unique_together": (("person", "group"),),
                "pk_attr": "id",
                "table_description": "A person who was seen in a group, and has not left it since.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="ReviewRow",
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
                        related_name="reviews",
                        on_delete=OnDelete.RESTRICT,
                    ),
                ),
                ("move", fields.IntField()),
                ("seat", fields.IntField()),
                ("round", fields.IntField()),
                ("awaited", fields.BooleanField(default=False)),
                ("done", fields.BooleanField(default=False, db_index=True)),
                ("verdict", fields.TextField(default="", unique=False)),
            ],
            options={
                "table": "review",
                "app": "core",
                "unique_together": (("table", "move"),),
                "pk_attr": "id",
                "table_description": "One decision that a review was asked for.",
            },
            bases=["Model"],
        ),
        ops.AddField(
            model_name="MoveRow",
            name="stand_in",
            field=fields.BooleanField(default=False, db_default=False),
        ),
        ops.AddField(
            model_name="TableRow",
            name="stopped_at",
            field=fields.FloatField(default=0, db_default=0),
        ),
        # Whoever has sat at a group's table was seen in that group.
        ops.RunSQL(
            'INSERT INTO "member" ("group_id", "person_id")'
            ' SELECT DISTINCT "game_table"."group_id", "person"."id" FROM "seat"'
            ' JOIN "game_table" ON "game_table"."id" = "seat"."table_id"'
            ' JOIN "person" ON "person"."id" = "seat"."person_id"'
            ' WHERE "game_table"."group_id" IS NOT NULL AND "person"."account" IS NOT NULL'
        ),
    ]
