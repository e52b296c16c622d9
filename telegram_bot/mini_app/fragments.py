"""The parts of a seat's last frame. Most of a frame is the same as the one before."""

from collections.abc import Callable, Hashable


class Fragments:
    """For `{% call fragment(name, *inputs) %}`: the block is drawn again only if they changed."""

    def __init__(self) -> None:
        self._shared: object = None
        self._drawn: dict[Hashable, tuple[object, str]] = {}

    def depend_on(self, *inputs: object) -> None:
        """What every fragment may use, beside its own inputs."""
        if inputs != self._shared:
            self._shared, self._drawn = inputs, {}

    def __call__(self, name: Hashable, *inputs: object, caller: Callable[[], str]) -> str:
        drawn = self._drawn.get(name)
        if not drawn or drawn[0] != inputs:
            drawn = self._drawn[name] = inputs, caller()
        return drawn[1]
