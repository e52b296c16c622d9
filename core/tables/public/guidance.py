"""What a lesson or another try says to its player. The chat and the app both show it."""

from collections.abc import Sequence
from typing import NamedTuple

from core.lessons import lesson_of
from core.tables.public.views import TableView
from core.text import Translator


class Note(NamedTuple):
    progress: str
    why: str
    what: str
    """What to do."""


class Conclusion(NamedTuple):
    heading: str
    lines: Sequence[str] = ()


def practice_name(table: TableView, tr: Translator) -> str:
    """Empty for a real game."""
    if not table.practice:
        return ""
    return tr("lesson-name" if table.practice.lesson else "again-name")


def note_of(table: TableView, tr: Translator) -> Note | None:
    """Between the learner's moves, a lesson's note only says to watch."""
    if not (table.practice and table.practice.lesson and table.view):
        return None
    lesson = lesson_of(table.game)
    if not (step := lesson.step(table.view.moves)):
        return Note("", tr("lesson-watch"), "")
    names = {f"seat{seat}": name for seat, name in enumerate(tr.names)}
    why, _, what = tr(step.note, **names).rpartition("\n")
    return Note(tr("lesson-step", number=step.number, steps=len(lesson.notes)), why, what)


def conclusion_of(table: TableView, tr: Translator) -> Conclusion:
    """For a practice table that has stopped."""
    practice, result = table.practice, table.result
    assert practice and result
    if not practice.done:
        return Conclusion(tr("lesson-left" if practice.lesson else "again-left"))
    if practice.lesson:
        return Conclusion(tr("lesson-done"), tr(f"{table.game}-lesson-end").splitlines())
    ours = next(team for team in result.teams if table.me in team)

    def gained(key: str, scores: Sequence[int]) -> str:
        gains = [after - before for after, before in zip(scores, practice.before, strict=True)]
        best_rival = max(gain for seat, gain in enumerate(gains) if seat not in ours)
        own, other = (f"{gain:+}".replace("-", "−") for gain in (gains[ours[0]], best_rival))
        return tr(key, own=own, other=other)

    tries = ("again-now", result.scores), ("again-then", practice.after)
    return Conclusion(tr("again-done"), [gained(key, scores) for key, scores in tries if scores])
