"""What a restore must not undo, and how it keeps the buttons made since the backup from working.

A backup is older than the database that it replaces. Games go back with it, but a withdrawn
address, a forgotten person and a former owner do not return.
"""

import secrets
from itertools import product
from string import ascii_letters
from typing import NamedTuple, Self

from core.storage.models import EveningRow, GroupRow, OwnerCodeRow, PersonRow, RestoreRow, TableRow
from core.storage.transactions import transact
from core.tables.service import TableService


class _Page(NamedTuple):
    """A table or an evening."""

    opened_at: float
    key: str
    revision: int


class Replaced(NamedTuple):
    """What is kept of the database that a backup replaces. It may have been empty."""

    tables: dict[int, _Page]
    evenings: dict[int, _Page]
    groups: list[GroupRow]
    accounts: dict[int, int | None]
    """By person; `None` for somebody who has been forgotten."""
    owner: PersonRow | None
    stamps: list[str]

    @classmethod
    async def read(cls) -> Self:
        return cls(
            await _pages(TableRow),
            await _pages(EveningRow),
            await GroupRow.all(),
            dict(await PersonRow.all().values_list("id", "account")),
            await PersonRow.filter(owner=True).first(),
            [row.stamp for row in await RestoreRow.all()],
        )


async def _pages(model: type[TableRow | EveningRow]) -> dict[int, _Page]:
    rows = await model.all().values_list("id", *_Page._fields)
    return {id: _Page(*rest) for id, *rest in rows}


def _shared(backup: dict[int, _Page], replaced: dict[int, _Page]) -> list[int]:
    return [
        id for id in backup if id in replaced and replaced[id].opened_at == backup[id].opened_at
    ]


async def _keep_keys(
    model: type[TableRow | EveningRow], backup: dict[int, _Page], replaced: dict[int, _Page]
) -> None:
    for id in _shared(backup, replaced):
        if (now := replaced[id]) != backup[id]:
            # Open pages know the later revisions, and must not take these for them.
            revision = max(now.revision, backup[id].revision) + 1
            await model.filter(id=id).update(key=now.key, revision=revision)


async def carry_over(replaced: Replaced, tables: TableService) -> tuple[list[int], list[int]]:
    """Change the backup, which is open. Returns the tables and evenings that both have."""
    backup = await Replaced.read()
    shared = _shared(backup.tables, replaced.tables)
    # An id means the same person or group only if both are states of one database.
    related = bool(shared) if backup.tables else _same_people(replaced, backup)
    forgotten = {p for p, account in replaced.accounts.items() if related and account is None}

    async def write() -> None:
        await _new_stamp({*replaced.stamps} - {*backup.stamps}, backup.stamps)
        await _keep_owner(replaced.owner)
        await _keep_keys(TableRow, backup.tables, replaced.tables)
        await _keep_keys(EveningRow, backup.evenings, replaced.evenings)
        for group in replaced.groups if related else ():
            await GroupRow.filter(id=group.id).update(
                key=group.key, television_key=group.television_key, allowed=group.allowed
            )

    # Their empty rows stay, in case a newer backup that has them is restored next.
    unknown = [PersonRow(id=person) for person in forgotten - backup.accounts.keys()]
    await transact(lambda: PersonRow.bulk_create(unknown), write)
    await tables.recover_from_backup()
    for person in forgotten:
        if backup.accounts.get(person):
            await tables.people.forget(await tables.people.with_id(person))
    return shared, _shared(backup.evenings, replaced.evenings)


def _same_people(replaced: Replaced, backup: Replaced) -> bool:
    return all(replaced.accounts.get(p) in (None, a) for p, a in backup.accounts.items())


async def _new_stamp(lost: set[str], kept: list[str]) -> None:
    stamps = {*map("".join, product(ascii_letters, repeat=2))}
    unused = stamps - lost - {*kept} or stamps
    for stamp in *lost, secrets.choice([*unused]):
        await RestoreRow.create(stamp=stamp)


async def _keep_owner(owner: PersonRow | None) -> None:
    await OwnerCodeRow.all().delete()  # It may have been used since.
    if owner:
        await PersonRow.filter(owner=True).update(owner=False)
        if not await PersonRow.filter(account=owner.account).update(owner=True):
            await PersonRow.create(
                account=owner.account,
                name=owner.name,
                app_language=owner.app_language,
                reachable=owner.reachable,
                owner=True,
            )
