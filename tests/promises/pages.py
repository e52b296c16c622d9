"""What the viewer shows of a database."""

import httpx

from core.storage.models import EveningRow, GroupRow, TableRow
from viewer.app import Viewer

LASTING = ("game", "options", "players", "stage", "over", "moves", "scores", "winners")


def visitor():
    return httpx.AsyncClient(transport=httpx.ASGITransport(Viewer()), base_url="http://127.0.0.1")


async def public_facts():
    """For each table's key, what the public is told and the record, if that is open."""
    facts = {}
    async with visitor() as viewer:
        for table in await TableRow.all().order_by("id"):
            public = (await viewer.get(f"/t/{table.key}.json")).json()
            record = await viewer.get(f"/t/{table.key}/record.json")
            facts[table.key] = {name: public[name] for name in LASTING}
            facts[table.key]["record"] = record.json() if record.is_success else None
    return facts


async def broken_pages():
    tables, groups = await TableRow.all(), await GroupRow.all()
    pages = [f"/t/{table.key}" for table in tables]
    pages += [f"/t/{table.key}/replay?move=1" for table in tables if table.result]
    pages += [f"/{kind}/{group.key}" for group in groups for kind in ("g", "tv")]
    pages += [f"/tv/{group.television_key}" for group in groups]
    pages += [f"/e/{evening.key}" for evening in await EveningRow.all()]
    async with visitor() as viewer:
        return [page for page in pages if not (await viewer.get(page)).is_success]
