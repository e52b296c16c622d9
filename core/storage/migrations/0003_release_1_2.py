from collections import Counter
from typing import Any

from msgspec import json
from tortoise import fields, migrations
from tortoise.fields.base import OnDelete
from tortoise.migrations import operations as ops

from core.storage.models import new_key


async def move_counting_into_display(apps: Any, editor: Any) -> None:
    """1.1.0 stored it for every game. 1.0.0 had none, so its tables get 1.1.0's default."""
    tables = apps.get_model("core", "TableRow").all().using_db(editor.client)
    for table, game, group, text in await tables.values_list("id", "game", "group_id", "settings"):
        settings = json.decode(text)
        counting = settings.pop("counting", settings["pace"] == "slow" or not group)
        chosen = ["counting"] if settings.pop("counting_chosen", False) else []
        settings.get("displaced", {}).pop("counting", None)
        if game == "tichu":
            settings |= {"display": {"counting": counting}, "display_chosen": chosen}
        await tables.filter(id=table).update(settings=json.encode(settings).decode())


async def respell_tichu_drafts(apps: Any, editor: Any) -> None:
    """1.0.0 stored `phoenix CARDS`, and `sure PLACE...` for a call in mid-exchange."""
    seats = apps.get_model("core", "SeatRow").all().using_db(editor.client)
    for seat, text in await seats.filter(sitter__contains='"draft"').values_list("id", "sitter"):
        state = json.decode(text)
        match state["draft"]:
            case [_, ["phoenix", cards], *_]:
                state["draft"][1] = ["then", cards]
            case [_, ["sure", *places], *_] if places:
                state["draft"][1] = ["pick", *places, "sure"]
        await seats.filter(id=seat).update(sitter=json.encode(state).decode())


async def store_former_players_as_handovers(apps: Any, editor: Any) -> None:
    """1.0.0 kept who had lost a seat, but not when. Its moves stay with the seat's next holder."""
    tables = apps.get_model("core", "TableRow").all().using_db(editor.client)
    handover = apps.get_model("core", "HandoverRow")
    for table, text in await tables.filter(floor__contains='"former"').values_list("id", "floor"):
        state = json.decode(text)
        for person, seat in state.pop("former", {}).items():
            held = {"table_id": table, "seat": seat, "person_id": int(person)}
            if not await handover.filter(**held).using_db(editor.client).exists():
                await handover.create(**held, moves=0, using_db=editor.client)
        await tables.filter(id=table).update(floor=json.encode(state).decode())


async def seat_those_who_conceded(apps: Any, editor: Any) -> None:
    """1.1.0 stored as having left whoever conceded while the others played on."""
    seats = apps.get_model("core", "SeatRow").all().using_db(editor.client)
    conceded = seats.filter(sitter__contains='"conceded"', table__result__not="")
    for seat, number, text, result in await conceded.values_list(
        "id", "number", "sitter", "table__result"
    ):
        state = json.decode(text)
        if [number] in json.decode(result)["teams"] and state.pop("left", False):
            await seats.filter(id=seat).update(sitter=json.encode(state).decode())


async def list_players_and_results(apps: Any, editor: Any) -> None:
    """In the order of their tables, by which 1.1.0 numbered namesakes and worked out ratings."""
    player, result = (apps.get_model("core", name) for name in ("PlayerRow", "ResultRow"))
    sittings = []
    for name in "SeatRow", "HandoverRow":
        rows = apps.get_model("core", name).all().using_db(editor.client)
        rows = rows.filter(person_id__isnull=False, table__group_id__isnull=False)
        sittings += sorted(await rows.values_list("table_id", "person_id", "table__group_id"))
    for group, person in dict.fromkeys((group, person) for _, person, group in sittings):
        await player.create(group_id=group, person_id=person, using_db=editor.client)
    tables = apps.get_model("core", "TableRow").all().using_db(editor.client)
    finished = tables.filter(stage="finished", group_id__isnull=False).order_by("id")
    counts = Counter[int]()
    for table, group in await finished.values_list("id", "group_id"):
        counts[group] += 1
        await result.create(
            group_id=group, number=counts[group], table_id=table, using_db=editor.client
        )


async def allow_those_who_played(apps: Any, editor: Any) -> None:
    """Until now anyone could play. A lobby that closed was no game."""
    played = "FROM game_table WHERE stage != 'closed'"
    seated = f"SELECT person_id FROM seat WHERE table_id IN (SELECT id {played})"
    for statement in (
        f"UPDATE player_group SET allowed = TRUE WHERE id IN (SELECT group_id {played})",
        f"UPDATE person SET allowed = TRUE WHERE account IS NOT NULL AND id IN ({seated})",
    ):
        await editor.client.execute_query(statement)


async def make_television_keys(apps: Any, editor: Any) -> None:
    groups = apps.get_model("core", "GroupRow").all().using_db(editor.client)
    for (group,) in await groups.values_list("id"):
        await groups.filter(id=group).update(television_key=new_key())


class Migration(migrations.Migration):
    dependencies = [("core", "0002_release_1_1")]

    initial = False

    operations = [
        ops.RunPython(move_counting_into_display),
        ops.RunPython(respell_tichu_drafts),
        ops.CreateModel(
            name="PlayerRow",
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
                        related_name="players",
                        on_delete=OnDelete.RESTRICT,
                    ),
                ),
                (
                    "person",
                    fields.ForeignKeyField(
                        "core.PersonRow",
                        source_field="person_id",
                        db_index=True,
                        db_constraint=True,
                        to_field="id",
                        related_name="clubs",
                        on_delete=OnDelete.RESTRICT,
                    ),
                ),
            ],
            options={
                "table": "player",
                "app": "core",
                "unique_together": (("group", "person"),),
                "pk_attr": "id",
                "table_description": "Append-only. A person who has sat at a group's table. Namesakes are numbered by `id`.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="ResultRow",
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
                        related_name="results",
                        on_delete=OnDelete.RESTRICT,
                    ),
                ),
                ("number", fields.IntField()),
                (
                    "table",
                    fields.ForeignKeyField(
                        "core.TableRow",
                        source_field="table_id",
                        db_index=True,
                        db_constraint=True,
                        to_field="id",
                        related_name="results",
                        on_delete=OnDelete.RESTRICT,
                    ),
                ),
            ],
            options={
                "table": "result",
                "app": "core",
                "unique_together": (("group", "number"),),
                "pk_attr": "id",
                "table_description": "Append-only. A group's finished tables, numbered from 1 in the order that they finished.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="SeasonRow",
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
                        related_name="seasons",
                        on_delete=OnDelete.RESTRICT,
                    ),
                ),
                ("until", fields.IntField()),
                ("closed_at", fields.FloatField()),
            ],
            options={
                "table": "season",
                "app": "core",
                "unique_together": (("group", "until"),),
                "pk_attr": "id",
                "table_description": "Append-only. A closed season, whose last result is number `until`.",
            },
            bases=["Model"],
        ),
        ops.RunPython(store_former_players_as_handovers),
        ops.AddField("TableRow", "practice", fields.TextField(default="", db_default="")),
        ops.AddField(
            "ReviewRow", "one_round", fields.BooleanField(default=False, db_default=False)
        ),
        ops.AddField("ReviewRow", "asker", fields.IntField(default=0, db_default=0)),
        ops.RunPython(seat_those_who_conceded),
        ops.RunPython(list_players_and_results),
        ops.AddField("PersonRow", "owner", fields.BooleanField(default=False, db_default=False)),
        ops.AddField("PersonRow", "allowed", fields.BooleanField(default=False, db_default=False)),
        ops.AddField("GroupRow", "allowed", fields.BooleanField(default=False, db_default=False)),
        ops.AddField(
            "GroupRow", "television_key", fields.CharField(32, default=new_key, db_default="")
        ),
        ops.CreateModel(
            name="OwnerCodeRow",
            fields=[
                (
                    "id",
                    fields.IntField(generated=True, primary_key=True, unique=True, db_index=True),
                ),
                ("digest", fields.CharField(max_length=64)),
            ],
            options={
                "table": "owner_code",
                "app": "core",
                "pk_attr": "id",
                "table_description": "At most one row: the code that has yet to make somebody the owner.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="RestoreRow",
            fields=[
                (
                    "id",
                    fields.IntField(generated=True, primary_key=True, unique=True, db_index=True),
                ),
                ("stamp", fields.CharField(max_length=2)),
            ],
            options={
                "table": "restore",
                "app": "core",
                "pk_attr": "id",
                "table_description": "Append-only. The database was filled from a backup.",
            },
            bases=["Model"],
        ),
        ops.AddField("TableRow", "evening", fields.IntField(null=True)),
        ops.CreateModel(
            name="EveningRow",
            fields=[
                (
                    "id",
                    fields.IntField(generated=True, primary_key=True, unique=True, db_index=True),
                ),
                ("key", fields.CharField(default=new_key, unique=True, max_length=32)),
                (
                    "group",
                    fields.ForeignKeyField(
                        "core.GroupRow",
                        source_field="group_id",
                        db_index=True,
                        db_constraint=True,
                        to_field="id",
                        related_name="evenings",
                        on_delete=OnDelete.RESTRICT,
                    ),
                ),
                ("stage", fields.CharField(db_index=True, max_length=16)),
                ("revision", fields.IntField(default=0)),
                ("state", fields.TextField(unique=False)),
                ("opened_at", fields.FloatField()),
                ("stopped_at", fields.FloatField(default=0)),
            ],
            options={
                "table": "evening",
                "app": "core",
                "pk_attr": "id",
                "table_description": "A sign-up, and the tables that have been made from it.",
            },
            bases=["Model"],
        ),
        ops.RunPython(allow_those_who_played),
        ops.RunPython(make_television_keys),
    ]
