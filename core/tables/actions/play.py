"""A person's answer to a prompt, and all that follows from a change with nobody asked."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from random import Random

from core.games import Game, Move, Prompt, Refusal, Rules, View, is_sheet
from core.tables.actions import attendance, lobby, practice
from core.tables.model.table import Table
from core.tables.public.views import Draft, Pause, Stage

Dealer = Callable[[Game[View]], Move | None]
"""Gives the move of chance that is due, if one is."""
_OTHER_DEVICES = 3


def submit(
    table: Table,
    person: int,
    prompt: Prompt,
    move: Move | None,
    draft: Draft | None,
    presets: Mapping[str, str],
) -> None:
    """Make the move, if there is one, and keep the draft and the presets."""
    table.view(person).require_open(prompt)
    seat = table.seated(person)
    if move and move.seat != table.running().view(seat).author:
        raise Refusal("button-unknown")
    practice.keep_to_lesson(table, move, presets)
    if move:
        table.apply(move)
        table.amend(seat, last_move=len(table.moves))
        if move.seat != seat:
            table.state.last_writer = seat
            table.state.witnessed = bool(table.witnesses)
    # Whoever taps is here, whatever the clock or a vote has said.
    table.state.stand_in_votes.pop(seat, None)
    table.state.silent_auctions = 0
    kept = table.seats[seat].presets | dict(presets)
    draft = draft and assessed(draft, table.rules, table.running().view(seat))
    device = draft.device if draft else ""
    others = tuple(pick for pick in table.seats[seat].picks if pick.device != device)
    table.amend(seat, draft=draft, other_picks=others[-_OTHER_DEVICES:])
    table.amend(seat, presets=kept, misses=0, away=False)


def assessed(draft: Draft, rules: Rules, view: View) -> Draft:
    """The draft with the move that a time-out may make of it, or with none."""
    with suppress(Refusal):
        if draft.move and (assessment := rules.assess(view, Move.parse(draft.move))).at_time_out:
            return draft._replace(move=str(assessment.move))
    return draft._replace(move="")


def advance(table: Table, dealer: Dealer, rng: Random) -> None:
    """Start, deal, make the automatic moves, and stop, as far as each is due."""
    if table.stage is Stage.LOBBY:
        lobby.begin_when_ready(table, rng)
    if table.stage is not Stage.PLAYING:
        return
    game = table.running()
    while move := _unasked_move(table, dealer):
        table.apply(move)
    for seat, occupant in enumerate(table.seats):
        if occupant.draft and not table.stamped(game.view(seat)).is_open(occupant.draft.prompt):
            table.amend(seat, draft=None)
        if occupant.other_picks:
            still = (
                pick
                for pick in occupant.other_picks
                if table.stamped(game.view(seat)).is_open(pick.prompt)
            )
            table.amend(seat, other_picks=tuple(still))
    votes = table.state.stand_in_votes
    table.state.stand_in_votes = {seat: votes[seat] for seat in votes if seat in game.asked}
    if practice.is_done(table):
        practice.finish(table)
    elif game.over and not is_sheet(table.name):  # A sheet waits until it is confirmed.
        table.stop(Stage.FINISHED)
    elif not table.present:
        attendance.pause(table, Pause.DESERTED)


def _unasked_move(table: Table, dealer: Dealer) -> Move | None:
    game = table.running()
    if game.over or practice.is_done(table):
        return None
    if practice.is_lesson(table):
        return practice.scripted_move(table)
    return dealer(game) or game.automatic()
