"""Why something was refused. `core.text` puts a refusal into words."""


class Refusal(Exception):
    """A request that changes nothing. `reason` names a message, and `details` fill it in."""

    def __init__(self, reason: str, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class Unreadable(Refusal):
    """Text that is no move, option or record at all."""


class Illegal(Refusal):
    """A move that the rules do not allow now."""
