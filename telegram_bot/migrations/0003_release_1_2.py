from tortoise import fields, migrations
from tortoise.migrations import operations as ops

RENAMED_KEYS = {
    "rung": "notified",
    "sunk": "needs_repost",
    "shut": "blocked",
    "vouched": "stopped_cleanly",
    "litter": "to_delete",
}


class Migration(migrations.Migration):
    dependencies = [("bot", "0002_release_1_1")]

    operations = [
        ops.AddField("RoomRow", "drawn_with", fields.TextField(default="", db_default="")),
        ops.AddField("ReceiptRow", "source", fields.IntField(default=0, db_default=0)),
        ops.AddField("ReceiptRow", "sets", fields.TextField(default="", db_default="")),
        *(
            ops.RunSQL(f"""UPDATE room SET panels = replace(panels, '"{old}":', '"{new}":')""")
            for old, new in RENAMED_KEYS.items()
        ),
    ]
