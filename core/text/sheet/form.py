"""The form in which a round is entered or corrected. The chat and the app both draw it.

A draft is the list of its player's picks, so the two clients can take turns at one round.
"""

from collections.abc import Sequence
from typing import NamedTuple

from core.games import DEALER, Move, Refusal, plugged_in
from core.games.sheet import Entry, Line, SheetRules, SheetView
from core.text import explain
from core.text.sheet import Key, Keys, SheetNarrator, number
from core.text.translator import Translator

_CLEAR, _CORRECT, _STRIKE, _REPEAT = "clear", "correct", "strike", "repeat"
_MOST_PICKS = 100
_ROUNDS_ACROSS, _ROUNDS_SHOWN = 8, 32


class Form(NamedTuple):
    heading: str
    tools: Sequence[Key]
    """They share the last row with the button that saves."""
    save: str
    """That button's label."""
    question: str
    """What is to be done next, or why the round cannot happen."""
    keys: Keys = ()
    answers: Keys = ()
    summary: Sequence[str] = ()
    move: Move | None = None


def sheet_narrator(game: str) -> SheetNarrator:
    narrator: SheetNarrator = plugged_in("core.text", game, "NARRATOR")
    return narrator


def with_pick(view: SheetView, picks: Sequence[str], pick: str) -> tuple[str, ...]:
    """The draft after a tap. A correction starts from the round as it stands."""
    if line := _line_for(view, pick):
        return (pick, *sheet_narrator(view.game).picks_of(line.entry))
    if len(picks) >= _MOST_PICKS and pick != _CLEAR:
        raise Refusal("sheet-too-many-picks")
    return () if pick == _CLEAR else (*(picks[:-1] if pick in picks[-1:] else picks), pick)


def _line_for(view: SheetView, pick: str) -> Line | None:
    return next((line for line in view.lines if pick == f"{_CORRECT}{line.round}"), None)


def sums(view: SheetView, entry: Entry, tr: Translator) -> list[str]:
    """By team, its points in a round and where they came from."""
    narrator = sheet_narrator(view.game)
    return [
        f"{narrator.team(view, team, tr)} {number(entry.points[team], '+')}"
        + f" · {why}" * bool(why)
        for team, why in enumerate(narrator.describe(entry, tr))
    ]


def form_of(view: SheetView, picks: Sequence[str], tr: Translator) -> Form:
    last, old = "".join(picks[-1:]), _line_for(view, "".join(picks[:1]))
    closed = view.over and not old
    # Once the game is over, it is nearly always the last round that is wrong.
    correct = f"{_CORRECT}{len(view.lines)}" if closed else _CORRECT
    tools = [Key(tr("sheet-correct"), correct), Key(tr("sheet-clear"), _CLEAR)]
    if closed:
        return Form("", tools[:1], "", "")
    fields = sheet_narrator(view.game).fields(view, picks, tr)
    now = old.round if old else len(view.lines) + 1
    heading = tr(f"{view.game}-{'correcting' if old else 'entering'}", round=now)
    form = Form(
        heading,
        tools,
        tr("sheet-save"),
        fields.question,
        fields.keys,
        fields.answers,
        fields.so_far,
    )
    if last in (_CORRECT, _STRIKE):
        if not view.lines:
            return form._replace(question=tr("sheet-empty"), answers=())
        return (_choosing if last == _CORRECT else _striking)(form, view, old or view.lines[-1], tr)
    if not fields.words:
        return form
    rules: SheetRules = plugged_in("core.games", view.game, "RULES")
    try:
        entry = rules.read(fields.words, len(view.scores))
    except Refusal as refusal:
        return form._replace(question=f"⚠️ {explain(refusal, tr, view.game)}")
    form = form._replace(summary=sums(view, entry, tr), question=tr("sheet-ready"))
    if old:
        return form._replace(move=Move(DEALER, _CORRECT, (str(now), *entry.words)))
    # Somebody may have entered this very round while the reader was looking at the cards.
    if view.lines and view.lines[-1].entry == entry and last != _REPEAT:
        answer = Key(tr("sheet-repeat"), _REPEAT)
        return form._replace(question=tr("sheet-same", round=now - 1), answers=[[answer]])
    return form._replace(move=Move(DEALER, rules.verb, entry.words))


def _choosing(form: Form, view: SheetView, line: Line, tr: Translator) -> Form:
    keys = [Key(str(n.round), f"{_CORRECT}{n.round}") for n in view.lines[-_ROUNDS_SHOWN:]]
    rows = [keys[n : n + _ROUNDS_ACROSS] for n in range(0, len(keys), _ROUNDS_ACROSS)]
    strike = Key(tr("sheet-strike-round", round=line.round), _STRIKE)
    return form._replace(question=tr("sheet-which-round"), answers=[*rows, [strike]], summary=())


def _striking(form: Form, view: SheetView, line: Line, tr: Translator) -> Form:
    return form._replace(
        heading=tr("sheet-strike-round", round=line.round),
        question=tr("sheet-strike-ready"),
        answers=(),
        summary=sums(view, line.entry, tr),
        save=tr("sheet-strike"),
        move=Move(DEALER, _STRIKE, (str(line.round),)),
    )
