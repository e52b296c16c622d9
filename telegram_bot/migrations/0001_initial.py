from tortoise import fields, migrations
from tortoise.fields.base import OnDelete
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("core", "0001_initial")]

    initial = True

    operations = [
        ops.CreateModel(
            name="ChatRow",
            fields=[
                (
                    "id",
                    fields.IntField(generated=True, primary_key=True, unique=True, db_index=True),
                ),
                ("chat", fields.BigIntField(unique=True)),
                (
                    "group",
                    fields.OneToOneField(
                        "core.GroupRow",
                        source_field="group_id",
                        db_constraint=True,
                        to_field="id",
                        related_name="chat",
                        on_delete=OnDelete.RESTRICT,
                    ),
                ),
            ],
            options={
                "table": "chat",
                "app": "bot",
                "pk_attr": "id",
                "table_description": "A group's chat. Its id changes when it becomes a supergroup.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="ReceiptRow",
            fields=[
                (
                    "id",
                    fields.BigIntField(
                        generated=True, primary_key=True, unique=True, db_index=True
                    ),
                ),
                ("update_id", fields.BigIntField(unique=True)),
                ("at", fields.FloatField(db_index=True)),
            ],
            options={
                "table": "receipt",
                "app": "bot",
                "pk_attr": "id",
                "table_description": "An update that has had its effect.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="RoomRow",
            fields=[
                (
                    "id",
                    fields.IntField(generated=True, primary_key=True, unique=True, db_index=True),
                ),
                (
                    "table",
                    fields.OneToOneField(
                        "core.TableRow",
                        source_field="table_id",
                        db_constraint=True,
                        to_field="id",
                        related_name="room",
                        on_delete=OnDelete.RESTRICT,
                    ),
                ),
                ("topic", fields.BigIntField(null=True)),
                ("shown", fields.IntField(default=-1)),
                ("done", fields.BooleanField(default=False, db_index=True)),
                ("panels", fields.TextField(default="[]", unique=False)),
            ],
            options={
                "table": "room",
                "app": "bot",
                "pk_attr": "id",
                "table_description": "Where a table is shown, and what is showing.",
            },
            bases=["Model"],
        ),
    ]
