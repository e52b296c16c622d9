"""What a move comes to before it is made. Clients show this, and a time-out is held to it."""

from collections.abc import Mapping

from msgspec import Struct

from core.games.moves import Move
from core.games.views import Prompt


class MoveWarning(Struct, frozen=True):
    """Why a move may be a slip. As in a `Refusal`, `reason` names a message."""

    reason: str
    details: Mapping[str, object] = {}


class Assessment(Struct, frozen=True):
    move: Move
    """With the safest answer to whatever it left unsaid."""
    prompt: Prompt | None
    """What it answers. `None` if nothing is open for it."""
    to_choose: tuple[str, ...] = ()
    """What its player has yet to choose, such as a wish."""
    warnings: tuple[MoveWarning, ...] = ()
    """With any, its player is asked once more."""
    deliberate: bool = False
    """Having picked it does not show that it is meant, as with the cards of a bomb."""

    @property
    def asks(self) -> bool:
        """A question comes between the tap and the move."""
        return bool(self.to_choose or self.warnings)

    @property
    def at_time_out(self) -> bool:
        """The clock may make it for a player who has picked it. It answers no warning."""
        return not (self.deliberate or self.warnings)
