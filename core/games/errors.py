"""Why something was refused. `core.text` puts a refusal into words."""


class Refusal(Exception):
    """A request that changes nothing. `reason` names a message, and `details` fill it in.

    >>> from core import new_game
    >>> try:
    ...     new_game("kuhhandel", seats=2)
    ... except Refusal as refusal:
    ...     refusal.reason, refusal.details
    ('seats-wrong', {'seats': 2, 'least': 3, 'most': 5})
    """

    def __init__(self, reason: str, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class Unreadable(Refusal):
    """Text that is no move, option or record at all."""


class Illegal(Refusal):
    """A move that the rules do not allow now."""
