"""What a restore must not undo, and how it keeps the buttons made since the backup from working.

Games go back with a backup. People, groups and addresses stay as the replaced database has them,
since nobody will tell the bot a second time that they have left, or that a link has leaked.
"""

import secrets
from collections.abc import Awaitable, Callable, Mapping
from itertools import product
from string import ascii_letters
from typing import Any, NamedTuple, Self

from core.storage.models import (
    EveningRow,
    GroupRow,
    MemberRow,
    OwnerCodeRow,
    PersonRow,
    RestoreRow,
    TableRow,
    UptimeRow,
    new_key,
)
from core.storage.transactions import transact
from core.tables.public.views import Person
from core.tables.saving.rows import person_from
from core.tables.service import TableService

SameGroups = Callable[[], Awaitable[Mapping[int, int]]]
"""Gives each replaced group's id in the backup, after adding the groups that the backup lacks."""


class _Page(NamedTuple):
    """A table or an evening."""

    opened_at: float
    key: str
    revision: int


class Snapshot(NamedTuple):
    """What a restore compares, of the backup or of the database that it replaces."""

    tables: dict[int, _Page]
    evenings: dict[int, _Page]
    groups: dict[int, dict[str, Any]]
    people: dict[int, dict[str, Any]]
    """Somebody who has been forgotten has no account."""
    members: set[tuple[int, int]]
    """Each is a group and a person."""
    stamps: list[str]
    last_ran: float

    @classmethod
    async def read(cls) -> Self:
        uptime = await UptimeRow.first()
        return cls(
            await _pages(TableRow),
            await _pages(EveningRow),
            {row.pop("id"): row for row in await GroupRow.all().values()},
            {row.pop("id"): row for row in await PersonRow.all().values()},
            set(await MemberRow.all().values_list("group_id", "person_id")),
            [row.stamp for row in await RestoreRow.all()],
            uptime.beat if uptime else 0,
        )

    @property
    def accounts(self) -> dict[int, int]:
        return {id: row["account"] for id, row in self.people.items() if row["account"]}


async def reachable_people() -> list[Person]:
    return [*map(person_from, await PersonRow.filter(reachable=True))]


async def _pages(model: type[TableRow | EveningRow]) -> dict[int, _Page]:
    rows = await model.all().values_list("id", *_Page._fields)
    return {id: _Page(*rest) for id, *rest in rows}


def _shared(backup: dict[int, _Page], replaced: dict[int, _Page]) -> list[int]:
    return [
        id for id in backup if id in replaced and replaced[id].opened_at == backup[id].opened_at
    ]


def _related(replaced: Snapshot, backup: Snapshot) -> bool:
    """Both are states of one database, so that an id means the same person in both."""
    accounts = replaced.accounts
    agree = all(accounts.get(id) in (None, row["account"]) for id, row in backup.people.items())
    # An earlier restore may have taken away all the tables that they had in common.
    none_expected = not backup.tables or bool(replaced.stamps)
    return bool(_shared(backup.tables, replaced.tables)) or (agree and none_expected)


async def carry_over(
    replaced: Snapshot, tables: TableService, same_groups: SameGroups
) -> tuple[list[int], list[int]]:
    """Change the backup, which is open. Returns the tables and evenings that both have."""
    backup = await Snapshot.read()
    related = _related(replaced, backup)
    # A bot that has run elsewhere meanwhile comes home with a backup that is the newer of the two.
    outdated = related and backup.last_ran > replaced.last_ran

    async def write() -> None:
        await _new_stamp({*replaced.stamps} - {*backup.stamps}, backup.stamps)
        await OwnerCodeRow.all().delete()  # It may have been used since.
        await _keep_pages(TableRow, backup.tables, replaced.tables, keys=not outdated)
        await _keep_pages(EveningRow, backup.evenings, replaced.evenings, keys=not outdated)

    await transact(write)
    await tables.recover_from_backup()
    forgotten = replaced.people.keys() - replaced.accounts.keys() if related else set()
    for person in forgotten & backup.accounts.keys():
        await tables.people.forget(await tables.people.with_id(person))
    if related and not outdated:
        groups = await same_groups()
        await transact(lambda: _keep_people(replaced, backup))
        await transact(lambda: _keep_groups(replaced, backup, groups))
        await _keep_members(replaced, groups, tables)
    if not outdated:
        await transact(lambda: _keep_owner(replaced))
    return _shared(backup.tables, replaced.tables), _shared(backup.evenings, replaced.evenings)


async def _new_stamp(lost: set[str], kept: list[str]) -> None:
    stamps = {*map("".join, product(ascii_letters, repeat=2))}
    unused = stamps - lost - {*kept} or stamps
    for stamp in *lost, secrets.choice([*unused]):
        await RestoreRow.create(stamp=stamp)


async def _keep_pages(
    model: type[TableRow | EveningRow],
    backup: dict[int, _Page],
    replaced: dict[int, _Page],
    *,
    keys: bool,
) -> None:
    for id in _shared(backup, replaced):
        if (now := replaced[id]) != (then := backup[id]):
            # Open pages know the later revisions, and must not take these for them.
            revision = max(now.revision, then.revision) + 1
            await model.filter(id=id).update(key=now.key if keys else then.key, revision=revision)


async def _keep_people(replaced: Snapshot, backup: Snapshot) -> None:
    """Newcomers keep their ids, even if forgotten, in case a backup that has them comes next."""
    for id, row in replaced.people.items():
        if row == backup.people.get(id):
            continue
        known = row["account"] and await PersonRow.filter(account=row["account"]).update(**row)
        if not known and id not in backup.people:
            await PersonRow.create(id=id, **row)


async def _keep_groups(replaced: Snapshot, backup: Snapshot, groups: Mapping[int, int]) -> None:
    pages = (
        (TableRow, _shared(backup.tables, replaced.tables)),
        (EveningRow, _shared(backup.evenings, replaced.evenings)),
    )
    for was, group in groups.items():
        await GroupRow.filter(id=group).update(**replaced.groups[was])
        if group in backup.groups and backup.groups[group]["key"] != replaced.groups[was]["key"]:
            # Its addresses were withdrawn, also those of what an earlier restore took away.
            for model, shared in pages:
                ids = {id for (id,) in await model.filter(group_id=group).values_list("id")}
                for id in ids.difference(shared):
                    await model.filter(id=id).update(key=new_key())


async def _keep_members(
    replaced: Snapshot, groups: Mapping[int, int], tables: TableService
) -> None:
    now, accounts = await Snapshot.read(), replaced.accounts
    ids = {account: person for person, account in now.accounts.items()}
    people = {was: ids[account] for was, account in accounts.items() if account in ids}
    members = {(groups[g], people[p]) for g, p in replaced.members if g in groups and p in people}
    for group, person in members - now.members:
        await tables.members.add(group, person)
    for group, person in now.members - members:
        if group in groups.values() and person in people.values():
            await tables.members.remove(group, person)


async def _keep_owner(replaced: Snapshot) -> None:
    for owner in (row for row in replaced.people.values() if row["owner"]):
        await PersonRow.filter(owner=True).update(owner=False)
        if not await PersonRow.filter(account=owner["account"]).update(owner=True):
            await PersonRow.create(**owner)
