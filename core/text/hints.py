"""A hint in words, for the chat and the Mini App alike."""

from core.games import Move, View
from core.text import Translator, narrator_of


def hint_lines(
    game: str,
    tr: Translator,
    move: Move,
    reason: str,
    runner_up: Move | None,
    gap: int,
    view: View | None = None,
) -> list[str]:
    """The move, how the next best compares, and the reason: the most needed first."""
    phrase = narrator_of(game).phrase
    lines = [phrase(move, tr, view)]
    if runner_up:
        key = "hint-runner-up" if gap >= 0 else "hint-runner-up-ahead"
        lines.append(tr(key, move=phrase(runner_up, tr, view), gap=abs(gap)))
    return [*lines, tr(reason)] if reason else lines
