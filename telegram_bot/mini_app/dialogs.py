"""The dialogs that stand between a tap and its move. A game's `seat.html` draws them."""

from zlib import crc32

from core.games import Assessment, MoveWarning


def dialog_of(warning: MoveWarning) -> str:
    """Named for all that it says, so an open dialog never turns into another question."""
    return f"{warning.reason}-{crc32(repr(warning.details).encode()):x}"


def dialogs_for(assessed: Assessment) -> tuple[str, ...]:
    """Its warnings, and then its choices."""
    return (*map(dialog_of, assessed.warnings), *assessed.to_choose)
