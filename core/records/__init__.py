"""Reading and writing game records."""

from core.records.fields import option_value
from core.records.reading import MOST_BYTES, Entry, read_entries, read_records
from core.records.record import BadMove, Record, winners

__all__ = [
    "MOST_BYTES",
    "BadMove",
    "Entry",
    "Record",
    "option_value",
    "read_entries",
    "read_records",
    "winners",
]
