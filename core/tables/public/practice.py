"""A private table that starts from a record's first moves, and counts for nothing."""

from msgspec import Struct


class Practice(Struct, frozen=True):
    """A lesson, or another try at a decision. It stops when the round that it starts in does."""

    start: int
    """How many moves were taken from the record."""
    lesson: bool = False
    """Every later move is the lesson's too."""
    before: tuple[int, ...] = ()
    """The scores at the start, by seat."""
    after: tuple[int, ...] = ()
    """The scores once the record had finished that round; empty if it never did."""
    done: bool = False
    """It was played to its end."""
