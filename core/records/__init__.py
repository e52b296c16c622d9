"""Reading and writing game records."""

from core.records.record import BadMove, Record

__all__ = ["BadMove", "Record"]
