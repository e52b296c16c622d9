"""All that a page may show of one table."""

from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from typing import Self

from core.games import Event, Move, Seat, View, rules_of
from core.history.stored_review import Review
from core.players.review import Verdict
from core.tables.public.menu import bar_to_review
from core.tables.public.seats import Player, players
from core.tables.public.settings import PACE
from core.tables.public.views import TableView
from core.text import choice_name, narrator_of
from core.text.advice import why
from core.text.moments import Moment, win
from viewer import layout_of, log_of
from viewer.seating import seating
from viewer.visitor import Visitor


class TablePage:
    """With a `past` view, it shows that position, and names the players who sat there then."""

    def __init__(
        self,
        visitor: Visitor,
        table: TableView,
        review: Review | None = None,
        past: View | None = None,
    ) -> None:
        self.visitor, self.table, self.review = visitor, table.in_language(visitor.language), review
        self.view = past or table.view
        self.awaited = tuple(past.asked) if past else table.awaited
        self.layout, self.log = layout_of(table.game), log_of(table.game)
        self.rules, self._narrator = rules_of(table.game), narrator_of(table.game)
        self._today = today = table.translator(visitor.language)
        self.t = replace(today, names=today.at(past.moves).names) if past else today
        options, result = table.settings.options, table.result
        teams = result.teams if result else self.rules.teams(options, len(table.seats))
        self.seating = seating(self.t.names, teams)

    def at(self, move: int) -> Self:
        """With the names of those who sat there when this move, counted from 1, was made."""
        page = copy(self)
        page.t = replace(self._today, names=self._today.at(move).names)
        page.seating = seating(page.t.names, self.seating.teams)
        return page

    @property
    def people(self) -> list[Player]:
        """Whoever has a seat, and every person who once had one."""
        seats = self.table.seats
        return [p for p in players(seats) if p.person or not seats[p.seat].person]

    def tell(self, event: Event) -> str:
        return self._narrator.tell(event, self._today)

    def moments(self, moves: int = 1) -> list[Moment]:
        """Those of so many of the last moves, and then the game's end if it has stopped."""
        view, result = self.view, self.table.result
        last = self._narrator.moments(view, self._today, view.moves - moves) if view else ()
        me = self.table.result_seat
        end = [win(view.moves if view else 0, result.winners, me)] if result else []
        return [*last, *end]

    def phrase(self, move: Move) -> str:
        return self._narrator.phrase(move, self.t)

    def why(self, verdict: Verdict) -> str:
        return why(verdict.reason, self._today.at(verdict.move)) if verdict.reason else ""

    def mover(self, move: int, seat: Seat) -> str:
        return self._today.at(move).name(seat)

    def listed(self, seats: Iterable[Seat]) -> str:
        return ", ".join(map(self.t.who, seats))

    def link(self, to: str, move: int | None = None, seat: object = None, **query: object) -> str:
        """`to` is "replay" or "log"."""
        return self.visitor.link(f"/t/{self.table.key}/{to}", move=move, seat=seat, **query)

    @property
    def options(self) -> list[str]:
        game, settings, tr = self.table.game, self.table.settings, self._today
        given = [option for option in self.rules.options if option.name in settings.options]
        chosen = [choice_name(game, o, settings.options[o.name], tr) for o in given]
        return chosen + [choice_name("table", PACE, settings.pace.value, tr)] * self._in_a_chat

    @property
    def can_ask_for_review(self) -> bool:
        return self._in_a_chat and not bar_to_review(self.table)

    @property
    def _in_a_chat(self) -> bool:
        """An imported game has no chat, and its pace is not known."""
        table = self.table
        return bool(table.group) or any(s.person and s.person.account for s in table.seats)
