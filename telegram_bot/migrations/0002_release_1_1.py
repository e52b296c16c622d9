from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("bot", "0001_initial"), ("core", "0002_release_1_1")]

    initial = False

    operations = [
        ops.AddField(
            model_name="ChatRow",
            name="former_chat",
            field=fields.BigIntField(null=True),
        ),
    ]
