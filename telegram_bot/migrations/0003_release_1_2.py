from tortoise import fields, migrations
from tortoise.fields.base import OnDelete
from tortoise.migrations import operations as ops

RENAMED_KEYS = {
    "rung": "notified",
    "sunk": "needs_repost",
    "shut": "blocked",
    "vouched": "stopped_cleanly",
    "litter": "to_delete",
}


class Migration(migrations.Migration):
    dependencies = [("bot", "0002_release_1_1"), ("core", "0003_release_1_2")]

    operations = [
        ops.AddField("RoomRow", "drawn_with", fields.TextField(default="", db_default="")),
        ops.AddField("ReceiptRow", "source", fields.IntField(default=0, db_default=0)),
        ops.AddField("ReceiptRow", "sets", fields.TextField(default="", db_default="")),
        ops.CreateModel(
            name="EveningBoardRow",
            fields=[
                (
                    "id",
                    fields.IntField(generated=True, primary_key=True, unique=True, db_index=True),
                ),
                (
                    "evening",
                    fields.OneToOneField(
                        "core.EveningRow",
                        source_field="evening_id",
                        db_constraint=True,
                        to_field="id",
                        related_name="board",
                        on_delete=OnDelete.RESTRICT,
                    ),
                ),
                ("topic", fields.BigIntField(null=True)),
                ("shown", fields.TextField(default="{}", unique=False)),
                ("done", fields.BooleanField(default=False)),
            ],
            options={
                "table": "evening_board",
                "app": "bot",
                "pk_attr": "id",
                "table_description": "Where an evening's board is, and what it shows.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="LossNoticeRow",
            fields=[
                (
                    "id",
                    fields.IntField(generated=True, primary_key=True, unique=True, db_index=True),
                ),
                ("chat", fields.BigIntField()),
                ("topic", fields.BigIntField(null=True)),
                ("language", fields.CharField(max_length=8)),
                ("to_delete", fields.TextField(unique=False)),
            ],
            options={
                "table": "loss_notice",
                "app": "bot",
                "pk_attr": "id",
                "table_description": "A chat that has yet to be told that a restore took tables of its away.",
            },
            bases=["Model"],
        ),
        *(
            ops.RunSQL(f"""UPDATE room SET panels = replace(panels, '"{old}":', '"{new}":')""")
            for old, new in RENAMED_KEYS.items()
        ),
    ]
