"""A hint in words, for the chat and the Mini App alike."""

from core.games import View
from core.players import Hint
from core.text import Translator, narrator_of


def hint_lines(game: str, tr: Translator, hint: Hint, view: View | None = None) -> list[str]:
    """The move, how the next best compares, and the reason: the most needed first."""
    phrase = narrator_of(game).phrase
    lines = [phrase(hint.move, tr, view)]
    if hint.runner_up:
        key = "hint-runner-up" if hint.gap >= 0 else "hint-runner-up-ahead"
        lines.append(tr(key, move=phrase(hint.runner_up, tr, view), gap=abs(hint.gap)))
    return [*lines, tr(hint.reason)] if hint.reason else lines
