"""A hint in words, for the chat and the Mini App alike."""

from core.games import View
from core.players import Hint
from core.text import Translator
from core.text.advice import advised, why


def hint_lines(game: str, tr: Translator, hint: Hint, view: View | None = None) -> list[str]:
    """The move, how the next best compares, and the reason: the most needed first."""
    lines = [advised(game, tr, hint.move, hint.then, view)]
    if hint.runner_up:
        key = "hint-runner-up" if hint.gap >= 0 else "hint-runner-up-ahead"
        lines.append(tr(key, move=advised(game, tr, hint.runner_up, view=view), gap=abs(hint.gap)))
    return [*lines, why(hint.reason, tr)] if hint.reason else lines
