"""Whose turn it is, for somebody whose tap was not theirs to make."""

from core.games import Prompt
from core.tables.public.views import TableView
from core.text import Translator


def whose_turn(table: TableView, tr: Translator) -> str:
    if table.me in table.awaited:
        return tr("turn-yours")
    names = ", ".join(map(tr.name, table.awaited))
    return tr("turn-theirs", names=names) if names else ""


def why_closed(table: TableView, prompt: Prompt, tr: Translator) -> str:
    """What became of a question that the player cannot answer now, and who is awaited."""
    assert table.view
    for_me = (move for move, seat in table.stand_in_moves.items() if seat == table.me)
    if any(now.stamp != prompt.stamp for now in (*table.view.asked.values(), *table.view.chances)):
        cause = tr("closed-by-restore")
    elif max(for_me, default=0) > max(prompt.since, table.last_move):
        cause = tr("closed-by-stand-in")
    elif table.last_move > prompt.since:
        cause = tr("closed-by-you")
    elif prompt in table.view.asked.values():
        cause = tr("closed-not-yours")
    else:
        cause = tr(own if tr.knows(own := f"closed-{prompt.kind}-passed") else "button-stale")
    return f"{cause} {whose_turn(table, tr)}".strip()
