"""People as they are stored."""

from msgspec import json

from core.storage.models import PersonRow
from core.tables.seats import Person


def person_from(row: PersonRow) -> Person:
    habits = json.decode(row.habits, type=dict[str, str])
    language = row.chosen_language or row.app_language
    return Person(row.id, row.account, row.name, language, row.reachable, habits)
