"""Checks who comes to sit at a table, and whose secrets they may therefore read."""

import math
from collections import defaultdict


class SeatChecks:
    def __init__(self, oracle, table):
        self._oracle, self._table = oracle, table
        self.latest = {}
        """The seat that each account had last."""
        self._held_until = defaultdict(dict)
        """For an account and each seat that it has had, the move at which it lost the seat."""
        self._agreed = defaultdict(set)

    def note_agreement(self, voter, newcomer, seat):
        """The account `voter` has tapped Agree for the person whose id is `newcomer`."""
        self._agreed[newcomer, seat].add(voter)

    def may_read(self, account, first_held):
        """`first_held` says at which move each seat that has had the secret first had it."""
        held = self._held_until.get(account, {})
        return any(move <= held.get(seat, -1) for seat, move in first_held.items())

    def check(self, before, after, moves, *, in_lobby):
        """Each is a list of accounts with their `SeatState`. `in_lobby` is said of `before`."""
        seated = {account for account, state in before if not state.left}
        for account, state in after:
            if account in self._oracle.outsiders and not (state.left or account in seated):
                self._oracle.report("outsider", f"{account} got a seat at table {self._table}")
        for seat, (was, now) in enumerate(() if in_lobby else zip(before, after, strict=True)):
            if was[1].person != now[1].person:
                self._check_handover(before, seat, *now)
            if was[0] not in (None, now[0]):
                self._held_until[was[0]][seat] = moves

    def note_seats(self, seats):
        for seat, (account, _) in enumerate(seats):
            if account:
                self.latest[account], self._held_until[account][seat] = seat, math.inf

    def _check_handover(self, before, seat, account, state):
        staying = {who for who, was in before if who and not was.left}
        others = staying - {before[seat][0], account}
        needed = len(others) // 2 + 1 if before[seat][0] in staying else 1
        # Who agreed may have left since, so any account that has sat here counts.
        agreed = self._agreed.pop((state.person, seat), set()) & self.latest.keys() - {account}
        second = self._held_until[account].keys() - {seat}
        self._oracle.counts["seats handed over"] += 1
        self._oracle.counts["seats handed over: an account's second"] += bool(second)
        self._oracle.counts["seats handed over: of a player away"] += before[seat][0] in staying
        if len(agreed) < needed:
            what = f"{account} took seat {seat} of table {self._table}, and {len(agreed)} agreed"
            self._oracle.report("secret" if second else "unagreed", what)
