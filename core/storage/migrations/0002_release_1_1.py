from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("core", "0001_initial")]

    initial = False

    operations = [
        ops.AddField(
            model_name="MoveRow",
            name="stand_in",
            field=fields.BooleanField(default=False, db_default=False),
        ),
    ]
