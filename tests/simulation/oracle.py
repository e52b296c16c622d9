"""Reads the database directly, and checks that somebody asked for each stored move."""

import sqlite3
from collections import Counter, defaultdict
from dataclasses import dataclass

from msgspec import json

from core.games import Move, Prompt, new_game
from core.tables.settings import Settings
from core.tables.table import SeatState, TableState
from core.tables.views import Stage
from core.text import Translator
from telegram_bot.screens import screens_of
from telegram_bot.screens.protocol import ScreenContext


@dataclass(eq=False)
class MoveRequest:
    """A tap that asks for a move. It justifies at most one stored move."""

    seat: int
    prompt: Prompt
    move: Move | None
    """`None` for whatever is in the draft."""
    made: bool = False


class Oracle:
    """A connection to the bot's database, and the findings of all checks."""

    def __init__(self, file):
        self.connection = sqlite3.connect(file, isolation_level=None)
        self.replicas = {}
        self.computer_moves = Counter()
        """The moves that computers chose, each with its question."""
        self.with_orders = set()
        """The accounts that have asked to pass in advance."""
        self.findings = []
        self.counts = Counter()

    def close(self):
        self.connection.close()

    def rows(self, query, *arguments):
        return self.connection.execute(query, arguments).fetchall()

    def report(self, check, what):
        self.findings.append((check, what))

    def replica(self, table):
        """The table's replica, brought up to date with the database."""
        if table not in self.replicas:
            self.replicas[table] = TableReplica(self, table)
        return self.replicas[table].refresh()


class TableReplica:
    """One table: its game replayed, and the secrets that each seat has held."""

    def __init__(self, oracle, table):
        self._oracle, self.table = oracle, table
        self.revision, self.game, self.moves = None, None, []
        self.seats = {}
        """Each account that has ever sat here, and where."""
        self.requests, self._open_requests = {}, []
        self.language = "en"
        self.secrets = defaultdict(set)
        """Each line that a seat's pop-up would have shown, and to which seats."""

    def refresh(self):
        rows = self._oracle.rows
        if rows("SELECT revision FROM game_table WHERE id=?", self.table) == [(self.revision,)]:
            return self
        rows("BEGIN")
        ((self.revision, self.name, stage, settings, self._state),) = rows(
            "SELECT revision, game, stage, settings, floor FROM game_table WHERE id=?", self.table
        )
        self._seat_rows = rows(
            "SELECT account, sitter FROM seat LEFT JOIN person ON person.id=person_id"
            " WHERE table_id=? ORDER BY number",
            self.table,
        )
        moves = self._stored_moves(len(self.moves))
        rows("COMMIT")
        self.stage, self.settings = Stage(stage), json.decode(settings, type=Settings)
        if self.stage not in (Stage.LOBBY, Stage.CLOSED):
            self.game = self.game or new_game(
                self.name, len(self._seat_rows), self.settings.options
            )
            self._note_seats()
            for text in moves:
                self._replay(Move.parse(text))
        return self

    @property
    def state(self):
        return json.decode(self._state, type=TableState)

    @property
    def seat_states(self):
        """Each seat's account and `SeatState`."""
        return [(account, json.decode(text, type=SeatState)) for account, text in self._seat_rows]

    def seat_state(self, person):
        """The state of this person's seat, if they have one now."""
        mine = (
            json.decode(s, type=SeatState) for account, s in self._seat_rows if account == person.id
        )
        return next((seat_state for seat_state in mine if not seat_state.left), None)

    def ctx(self, seat, draft=None):
        names = tuple(map(str, range(len(self._seat_rows))))
        return ScreenContext(
            self.table, self.game.view(seat), Translator(self.language, names, seat), draft
        )

    def request(self, data, request):
        """Register a tap's request. A repeated tap on the same button adds no new one."""
        if (request.seat, data) not in self.requests:
            self.requests[request.seat, data] = request
            self._open_requests.append(request)
        return self.requests[request.seat, data]

    def check_nothing_was_rewritten(self):
        if self._stored_moves(0) != self.moves:
            self._oracle.report("lost", f"the moves of table {self.table} have changed")

    def _stored_moves(self, first):
        query = "SELECT text FROM move WHERE table_id=? AND number>=? ORDER BY number"
        return [text for (text,) in self._oracle.rows(query, self.table, first)]

    def _note_seats(self):
        for seat, (account, _) in enumerate(self._seat_rows):
            if account and self.seats.setdefault(account, seat) != seat:
                self._oracle.report("secret", f"{account} has had two seats at table {self.table}")

    def _replay(self, move):
        if move.seat is not None and move != self.game.automatic() and not self._asked_for(move):
            where = f"move {len(self.moves)} of table {self.table}"
            self._oracle.report("doubled", f"nobody asked for {where}: {move}")
        self.game.apply(move)
        self.moves.append(str(move))
        peek = screens_of(self.name).peek
        for seat in range(len(self._seat_rows)):
            for line in peek(self.ctx(seat)).splitlines():
                self.secrets[line].add(seat)

    def _asked_for(self, move):
        view, counts = self.game.view(move.seat), self._oracle.counts
        mine = [request for request in self._open_requests if request.seat == move.seat]
        met = [c for c in mine if view.is_open(c.prompt) and c.move in (None, move)]
        spent = {*met, *(request for request in mine if not view.is_open(request.prompt))}
        self._open_requests = [request for request in self._open_requests if request not in spent]
        for request in met:
            request.made = True
        choice = move, view.question
        if met:
            counts["moves by a tap"] += 1
        elif move.verb == "pass" and self._seat_rows[move.seat][0] in self._oracle.with_orders:
            counts["passes under a standing order"] += 1
        elif self._oracle.computer_moves[choice]:
            self._oracle.computer_moves[choice] -= 1
            counts["moves by a computer"] += 1
        else:
            return False
        return True
