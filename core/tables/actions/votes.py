"""What the players decide together: a stand-in, an early end, and conceding.

Each vote returns how many more it takes.
"""

from collections.abc import Sequence

from core.games import Refusal, Seat
from core.players import require_computers
from core.tables.actions import attendance
from core.tables.model.table import Table
from core.tables.public.settings import can_concede, plays_on_without
from core.tables.public.views import OPEN_STAGES, Stage


def for_stand_in(table: Table, person: int, seat: Seat) -> int:
    """Most of the others hand a silent player's seat to the computer."""
    require_computers(table.name)
    game, voter = table.running(), table.seated(person)
    if seat not in game.asked or not table.seats[seat].present:
        raise Refusal("not-awaited")
    votes = table.state.stand_in_votes[seat] = sorted(
        {*table.state.stand_in_votes.get(seat, ()), voter}
    )
    needed = 0 if voter == seat else _short_of_majority(votes, set(table.present) - {seat})
    if not needed:
        table.amend(seat, away=True)
        del table.state.stand_in_votes[seat]
    return needed


def to_end(table: Table, person: int) -> int:
    """A majority ends the game, and at most tables so does the host."""
    table.stage.require(*OPEN_STAGES)
    if (voter := table.seat_of(person)) is None:
        raise Refusal("end-not-allowed")
    if table.stage is Stage.LOBBY:
        table.require_host(person)
    table.state.end_votes = sorted({*table.state.end_votes, voter})
    table.state.ballots += 1
    needed = _short_of_majority(table.state.end_votes, set(table.present))
    if needed and (table.ends_by_vote or person != table.state.host):
        return needed
    attendance.end(table)
    return 0


def to_concede(table: Table, person: int) -> int:
    """A side concedes once all of it who are present agree, and so comes last."""
    table.stage.require(Stage.PLAYING, Stage.PAUSED)
    voter, state = table.seated(person), table.state
    if not can_concede(table.name, table.settings, len(table.seats)):
        raise Refusal("sheet-no-conceding")
    state.concede_votes = sorted({*state.concede_votes, voter})
    state.ballots += 1
    return _concede_if_agreed(table, table.side_of(voter))


def recount(table: Table) -> None:
    """A vote may carry with nobody voting, once fewer players are present."""
    state = table.state
    if state.end_votes and not _short_of_majority(state.end_votes, set(table.present)):
        attendance.end(table)
        return
    for side in table.teams:
        if any(seat in state.concede_votes for seat in side):
            _concede_if_agreed(table, side)
    for seat, votes in [*state.stand_in_votes.items()]:
        if not _short_of_majority(votes, set(table.present) - {seat}):
            table.amend(seat, away=True)
            del state.stand_in_votes[seat]


def _concede_if_agreed(table: Table, side: Sequence[Seat]) -> int:
    if needed := sum(s in table.present and s not in table.state.concede_votes for s in side):
        return needed
    for seat in side:
        table.amend(seat, conceded=True)
    sides = [team for team in table.teams if not table.seats[team[0]].conceded]
    if not plays_on_without(table.name, side, sides, table.staying):
        table.stop(Stage.FINISHED)
        return 0
    for seat in set(side) & set(table.staying):
        attendance.vacate(table, seat)
    return 0


def withdraw(table: Table, person: int) -> None:
    """Take back a vote to end the game, or to concede it."""
    table.stage.require(*OPEN_STAGES)
    voter = table.seated(person)
    if voter not in (*table.state.end_votes, *table.state.concede_votes):
        raise Refusal("vote-none")
    table.state.drop_votes_of(voter)


def _short_of_majority(votes: list[Seat], present: set[Seat]) -> int:
    return max(0, len(present | set(votes)) // 2 + 1 - len(votes))
