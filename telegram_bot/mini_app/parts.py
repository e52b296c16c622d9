"""The parts of a seat's last frame. Most of a frame is the same as the one before."""

from collections.abc import Callable


class Parts:
    """`{{ part(name, macro, *arguments) }}` calls the macro unless it was last called just so.

    A macro sees nothing but its arguments, so what is remembered cannot be stale. They must be
    values that nobody changes afterwards, as everything in a view is.
    """

    def __init__(self) -> None:
        self._drawn: dict[str, tuple[object, str]] = {}

    def draw(self, name: str, macro: Callable[..., str], *arguments: object) -> str:
        # With their types, since 0 equals False, and text equals markup.
        call = macro, arguments, [*map(type, arguments)]
        drawn = self._drawn.get(name)
        if not drawn or drawn[0] != call:
            drawn = self._drawn[name] = call, macro(*arguments)
        return drawn[1]
