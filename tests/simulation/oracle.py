"""Reads the database directly, and checks that somebody asked for each stored move."""

import math
import sqlite3
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import json
from msgspec.structs import replace

from core.games import Move, Prompt, new_game, rules_of
from core.tables.model.stored_state import SeatState, TableState
from core.tables.public.settings import Settings
from core.tables.public.views import Stage
from core.text import Translator
from telegram_bot.screens import screens_of
from telegram_bot.screens.protocol import ScreenContext
from tests.simulation.seat_checks import SeatChecks
from tests.simulation.time_out_checks import TimeOutChecks

VIEWER_URL = "https://hanpan.example"
_STAMP = "SELECT coalesce((SELECT stamp FROM restore ORDER BY id DESC), '')"


@dataclass(eq=False)
class MoveRequest:
    """A move that somebody meant to make. It justifies at most one stored move."""

    seat: int
    prompt: Prompt
    move: Move | None
    """`None` for whatever is in the draft."""
    by: str = "a tap"
    made: bool = False


class Slip(NamedTuple):
    """A move whose button a thumb hit, while it was aiming at another."""

    prompt: Prompt
    move: Move
    late_from: float
    """A tap has no date. If this one arrives after then, the bot cannot know it for a slip."""


class Oracle:
    """A connection to the bot's database, and the findings of all checks."""

    def __init__(self, file, clock):
        self.clock, self.addresses = clock, [VIEWER_URL]
        """Those that the viewer has had, oldest first."""
        self.connection = sqlite3.connect(file, isolation_level=None)
        self.replicas = {}
        self.computer_moves = Counter()
        """The moves that computers chose, each with its question."""
        self.with_presets = set()
        """The accounts that have asked for a move in advance."""
        self.outsiders = set()
        """The accounts that are in no table's group, and other bots."""
        self.blocked_until = defaultdict(lambda: -math.inf)
        """When each account last had the bot blocked."""
        self.findings = []
        self.counts = Counter()

    def close(self):
        self.connection.close()

    def rows(self, query, *arguments):
        return self.connection.execute(query, arguments).fetchall()

    @property
    def stamp(self):
        """Of the last restore."""
        return self.rows(_STAMP)[0][0]

    def tables_of(self, person):
        query = "SELECT table_id FROM seat JOIN person ON person.id=person_id WHERE account=?"
        return [table for (table,) in self.rows(query, person.id)]

    def rematches(self, table):
        """Those that are open."""
        query = "SELECT id, stage FROM game_table WHERE origin || ' ' LIKE ?"
        found = self.rows(query, f"rematch of {table} %")
        return [again for again, stage in found if Stage(stage).is_open]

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
        self.stage, self.seat_states, self.spoilt = Stage.LOBBY, [], False
        self.seat_checks = SeatChecks(oracle, table)
        self.time_out_checks = TimeOutChecks(oracle, table)
        self.seats = self.seat_checks.latest
        self.requests, self._open_requests, self.slips = {}, [], []
        self.language, self.stamp = "en", oracle.stamp
        self.addresses_before = 0
        """How many the viewer had given up when the table was last seen open."""
        self.keys = set()
        """Each that the table's address has had."""
        self.secrets = defaultdict(dict)
        """Each line that a seat's pop-up would have shown, and at which move first, by seat."""

    def refresh(self):
        rows = self._oracle.rows
        ((key, *now),) = rows(
            f"SELECT key, revision, ({_STAMP}) FROM game_table WHERE id=?", self.table
        )
        self.keys.add(key)
        if self.stage.is_open:
            self.addresses_before = len(self._oracle.addresses) - 1
        if now == [self.revision, self.stamp]:
            return self
        rows("BEGIN")
        if (stamp := self._oracle.stamp) != self.stamp:
            self._go_back(stamp)
        ((self.revision, self.name, stage, settings, self._state),) = rows(
            "SELECT revision, game, stage, settings, floor FROM game_table WHERE id=?", self.table
        )
        seat_rows = rows(
            "SELECT account, sitter FROM seat LEFT JOIN person ON person.id=person_id"
            " WHERE table_id=? ORDER BY number",
            self.table,
        )
        moves = self._stored_moves(len(self.moves))
        rows("COMMIT")
        before, in_lobby = self.seat_states, self.stage is Stage.LOBBY
        self.stage, self.settings = Stage(stage), json.decode(settings, type=Settings)
        self.seat_states = [(who, json.decode(text, type=SeatState)) for who, text in seat_rows]
        if self.stage not in (Stage.LOBBY, Stage.CLOSED):
            self.game = self.game or new_game(self.name, len(seat_rows), self.settings.options)
            for text in moves:
                self._replay(Move.parse(text), self.seat_states if in_lobby else before)
        self.seat_checks.check(before, self.seat_states, len(self.moves), in_lobby=in_lobby)
        if self.game:
            self.seat_checks.note_seats(self.seat_states)
            self.time_out_checks.note_questions(self.game.asked)
        return self

    def _go_back(self, stamp):
        self.stamp = stamp
        if not self.game:
            return
        kept = len(self._stored_moves(0))
        self._oracle.counts["moves taken back by a restore"] += len(self.moves[kept:])
        del self.moves[kept:]
        self.game = new_game(self.name, len(self.seat_states), self.settings.options)
        for text in self.moves:
            self.game.apply(Move.parse(text))
        self.time_out_checks.note_restore(self.game.asked)

    def view(self, seat):
        """With its prompts named as the bot names them."""
        view = self.game.view(seat)
        if not self.stamp:
            return view
        asked = {seat: prompt._replace(stamp=self.stamp) for seat, prompt in view.asked.items()}
        chances = tuple(prompt._replace(stamp=self.stamp) for prompt in view.chances)
        return replace(view, asked=asked, chances=chances)

    @property
    def state(self):
        return json.decode(self._state, type=TableState)

    def seat_state(self, person):
        """The state of this person's seat, if they have one now."""
        mine = (state for account, state in self.seat_states if account == person.id)
        return next((state for state in mine if not state.left), None)

    def ctx(self, seat, draft=None):
        names = tuple(map(str, range(len(self.seat_states))))
        return ScreenContext(
            self.table, self.view(seat), Translator(self.language, names, seat), draft
        )

    def request(self, key, request):
        """Register a tap's request. A repeated tap adds none, unless its question is put again."""
        earlier = self.requests.get((request.seat, key))
        spent = earlier not in self._open_requests
        if not earlier or (spent and self.view(request.seat).is_open(request.prompt)):
            self.requests[request.seat, key] = request
            self._open_requests.append(request)
        return self.requests[request.seat, key]

    def spoil(self, rng):
        """Make one stored move illegal."""
        self.spoilt = True
        query = "UPDATE move SET text='0 moo' WHERE table_id=? AND number=?"
        self._oracle.rows(query, self.table, rng.randrange(len(self.moves)))

    def check_nothing_was_rewritten(self):
        if self._stored_moves(0) != self.moves and not self.spoilt:
            self._oracle.report("lost", f"the moves of table {self.table} have changed")

    def _stored_moves(self, first):
        query = "SELECT text FROM move WHERE table_id=? AND number>=? ORDER BY number"
        return [text for (text,) in self._oracle.rows(query, self.table, first)]

    def _replay(self, move, before):
        """`before` is the seats as they were last seen."""
        self._check_time_outs(move, before)
        chosen = move.seat is not None and move != self.game.automatic()
        if chosen and not self._asked_for(move, before[move.seat][1]):
            self._report_unasked(move)
        self.game.apply(move)
        self.moves.append(str(move))
        self._oracle.counts["moves stored"] += 1
        peek = screens_of(self.name).peek
        for seat in range(len(self.seat_states)):
            for line in peek(self.ctx(seat)).splitlines():
                self.secrets[line].setdefault(seat, len(self.moves))

    def _report_unasked(self, move):
        oracle, view = self._oracle, self.view(move.seat)
        what = f"move {len(self.moves)} of table {self.table}: {move}"
        slips = [slip for slip in self.slips if slip.move == move and view.is_open(slip.prompt)]
        if not slips:
            oracle.report("doubled", f"nobody asked for {what}")
        elif oracle.clock.now() < slips[-1].late_from:
            oracle.report("unmeant", f"a slip made {what}")
        else:
            oracle.counts["moves by a slip that reached the bot late"] += 1

    def _check_time_outs(self, move, before):
        countdown = self.game.countdown
        for seat in self.game.asked:
            (account, was), (_, now) = before[seat], self.seat_states[seat]
            missed = move.seat == seat and now.misses > was.misses
            if was.present and (missed or (countdown and move == countdown.move)):
                view = self.view(seat)
                self.time_out_checks.check(account, view, self.settings, own_clock=missed)

    def _asked_for(self, move, was):
        view, counts = self.view(move.seat), self._oracle.counts
        mine = [request for request in self._open_requests if request.seat == move.seat]
        met = [c for c in mine if view.is_open(c.prompt) and c.move in (None, move)]
        spent = {*met, *(request for request in mine if not view.is_open(request.prompt))}
        self._open_requests = [request for request in self._open_requests if request not in spent]
        for request in met:
            request.made = True
        choice, (account, now) = (move, self.game.asked.get(move.seat)), self.seat_states[move.seat]
        if met:
            counts[f"moves by {met[-1].by}"] += 1
        elif account in self._oracle.with_presets and self._is_preset(move, view, was, now):
            counts["moves under a preset"] += 1
        elif now.misses > was.misses and was.draft and _same(move, was.draft.move):
            counts["moves picked, and sent by the clock"] += 1
        elif self._oracle.computer_moves[choice]:
            self._oracle.computer_moves[choice] -= 1
            counts["moves by a computer"] += 1
        else:
            return False
        return True

    def _is_preset(self, move, view, *states):
        preset = (rules_of(self.name).preset_move(view, state.presets) for state in states)
        return any(_same(move, other) for other in preset)


def _same(move, other):
    """But for the order of its cards."""
    return sorted(str(move).split()) == sorted(str(other).split())
