"""A lesson, and trying a decision again: setting the table up, and keeping a lesson on course."""

from collections.abc import Mapping, Sequence
from copy import deepcopy

from msgspec.structs import replace

from core.games import DEALER, Move, Refusal, Seat, complete, rules_of
from core.lessons import Step, lesson_of
from core.players import require_computers
from core.records import Record
from core.storage.models import new_key
from core.tables.model.stored_state import SeatState, TableState
from core.tables.model.table import Table
from core.tables.public.practice import Practice
from core.tables.public.settings import usual_settings, with_display_defaults
from core.tables.public.views import Person, Stage


def lesson_table(person: Person, game: str) -> Table:
    lesson = lesson_of(game)
    table = _table_from(lesson, Practice(lesson.start, lesson=True), lesson.seat, person)
    table.amend(lesson.seat, presets=lesson.presets, last_move=lesson.start)
    # Aids for experienced players would only be more to explain.
    table.settings = replace(table.settings, display=dict.fromkeys(table.settings.display, False))
    return table


def another_try(old: Table, person: Person, move: int | None) -> Table:
    """Just before that move, in its player's seat. With `None`, where `old` itself started."""
    if move is None and old.practice:
        if old.practice.lesson:
            return lesson_table(person, old.name)
        practice, seat = replace(old.practice, done=False), old.seated(person.id)
        return _table_from(old.record(), practice, seat, person)
    require_computers(old.name)
    if move is None or move >= len(old.moves):
        raise Refusal("again-no-decision")
    # Checked before anything is said about the move, since even who made it may be a secret.
    if move >= old.revealed:
        raise Refusal("again-secret")
    if (mover := Move.parse(old.moves[move]).seat) is DEALER:
        raise Refusal("again-no-decision")
    table = _table_from(old.record(), Practice(move), mover, person)
    assert table.practice
    table.practice = replace(table.practice, after=_scores_once_settled(table, old.moves[move:]))
    return table


def _scores_once_settled(table: Table, moves: Sequence[str]) -> tuple[int, ...]:
    """Had these moves followed. Empty if they do not finish the round."""
    game = deepcopy(table.running())
    for text in moves:
        game.apply(Move.parse(text))
        if game.settled == game.moves:
            return game.view(None).scores
    return ()


def _table_from(record: Record, practice: Practice, seat: Seat, person: Person) -> Table:
    """Only the moves and the rules' options are copied. Computers take the other seats."""
    name, moves = record.game, record.moves[: practice.start]
    game = replace(record, moves=moves).replay()
    options = complete(rules_of(name).options, record.options)
    settings = replace(usual_settings(name, alone=True), options=options)
    own = (n + 1 for n, text in enumerate(moves) if Move.parse(text).seat == seat)
    seats = [SeatState() for _ in record.players]
    seats[seat] = SeatState(person.id, presets=person.preferences, last_move=max(own, default=0))
    return Table(
        0,
        new_key(),
        name,
        with_display_defaults(name, settings, alone=True),
        stage=Stage.PLAYING,
        state=TableState(host=person.id),
        seats=seats,
        people={person.id: person},
        moves=list(moves),
        game=game,
        practice=replace(practice, before=game.view(None).scores),
    )


def is_lesson(table: Table) -> bool:
    return bool(table.practice and table.practice.lesson)


def step_of(table: Table) -> Step | None:
    return lesson_of(table.name).step(len(table.moves)) if is_lesson(table) else None


def keep_to_lesson(table: Table, move: Move | None, presets: Mapping[str, str]) -> None:
    """An illegal move is refused by the rules, as at any table, and a legal one by the note."""
    if not (step := step_of(table)):
        return
    if presets:
        raise Refusal("lesson-no-presets")
    if move and deepcopy(table.running()).apply(move) != step.move:
        raise step.refusal(move)


def scripted_move(table: Table) -> Move | None:
    """A lesson's next move, unless it is the learner's."""
    return None if step_of(table) else Move.parse(lesson_of(table.name).moves[len(table.moves)])


def is_done(table: Table) -> bool:
    return bool(table.practice and table.running().settled > table.practice.start)


def finish(table: Table) -> None:
    assert table.practice
    table.practice = replace(table.practice, done=True)
    table.stop(Stage.FINISHED if table.running().over else Stage.ENDED)
