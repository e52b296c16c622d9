from typing import Any

from msgspec import json
from tortoise import migrations
from tortoise.migrations import operations as ops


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


class Migration(migrations.Migration):
    dependencies = [("core", "0002_release_1_1")]

    initial = False

    operations = [
        ops.RunPython(move_counting_into_display),
        ops.RunPython(respell_tichu_drafts),
    ]
