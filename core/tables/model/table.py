"""A table with all its secrets. Screens, pages and computer players are given its view."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from msgspec import UNSET
from msgspec.structs import replace

from core.games import Game, Move, Refusal, Rules, Seat, View, is_sheet, rules_of
from core.records import Record, winners
from core.tables.model.stored_state import Claim, DeadlineKind, Handover, SeatState, TableState
from core.tables.public.names import legible
from core.tables.public.practice import Practice
from core.tables.public.seats import Holder, Person, Player, SeatView, named, players
from core.tables.public.settings import Settings
from core.tables.public.views import ClaimView, Result, Stage, TableView


def seat_views(
    seats: Sequence[SeatState], handovers: Sequence[Handover], people: Mapping[int, Person]
) -> tuple[SeatView, ...]:
    def earlier(seat: Seat) -> tuple[Holder, ...]:
        own = (handover for handover in handovers if handover.seat == seat)
        return tuple(Holder("", people.get(h.person or 0), h.moves) for h in own)

    unnamed = tuple(
        SeatView(
            "", people.get(s.person or 0), s.team, s.away, s.left, s.conceded, earlier(n), s.guest
        )
        for n, s in enumerate(seats)
    )
    return named(unnamed)


@dataclass
class Table:
    id: int
    key: str
    name: str
    """The game's name."""
    settings: Settings
    group: int | None = None
    title: str = ""
    stage: Stage = Stage.LOBBY
    revision: int = 0
    state: TableState = field(default_factory=TableState)
    seats: list[SeatState] = field(default_factory=list)
    people: dict[int, Person] = field(default_factory=dict)
    moves: list[str] = field(default_factory=list)
    stand_in_moves: dict[int, Seat] = field(default_factory=dict)
    handovers: list[Handover] = field(default_factory=list)
    game: Game[View] | None = None
    result: Result | None = None
    practice: Practice | None = None
    evening: int | None = None
    stranded: bool = False
    """It is stored as in play, but no longer replays, so it was ended as it was loaded."""
    stamp: str = ""
    """The database's latest restore. A question that was put before it has another name."""
    seen: dict[tuple[int | None, float], TableView] = field(default_factory=dict, compare=False)
    """The results of `view` since the last change, by its arguments."""

    @property
    def rules(self) -> Rules:
        return rules_of(self.name)

    @property
    def seat_views(self) -> tuple[SeatView, ...]:
        return seat_views(self.seats, self.handovers, self.people)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seat_views)

    @property
    def teams(self) -> Sequence[Sequence[Seat]]:
        return self.rules.teams(self.settings.options, len(self.seats))

    @property
    def staying(self) -> list[Seat]:
        """The seats of people who have not left, present or away."""
        return [n for n, s in enumerate(self.seats) if s.person is not None and not s.left]

    @property
    def staying_people(self) -> tuple[int, ...]:
        return tuple(p for seat in self.staying if (p := self.seats[seat].person) is not None)

    @property
    def present(self) -> list[Seat]:
        return [seat for seat, occupant in enumerate(self.seats) if occupant.present]

    @property
    def filler(self) -> SeatState:
        """What fills a seat that nobody has joined: a computer, or on a sheet a nameless guest."""
        return SeatState(guest="" if is_sheet(self.name) else None)

    @property
    def most_seats(self) -> int:
        return self.rules.seats(self.settings.options)[-1]

    @property
    def witnesses(self) -> list[Seat]:
        """The people on another side than whoever last wrote on a sheet."""
        return [seat for seat in self.staying if seat not in self.side_of(self.state.last_writer)]

    @property
    def confirmers(self) -> list[Seat]:
        """Once a sheet says that its game is over, any one of these finishes it."""
        if not (is_sheet(self.name) and self.stage is Stage.PLAYING and self.running().over):
            return []
        return self.witnesses or self.staying

    @property
    def ends_by_vote(self) -> bool:
        """Its host cannot end it alone: an evening's is just whoever sits first, and a sheet's
        could wipe out a game that has been lost already."""
        return self.stage is not Stage.LOBBY and bool(self.evening or is_sheet(self.name))

    @property
    def revealed(self) -> int:
        """How many moves' secrets may be shown to anyone."""
        if not (self.game and self.settings.reveal):
            return 0
        return self.game.settled if self.stage.is_open else len(self.moves)

    def seat_of(self, person: int | None) -> Seat | None:
        seats = (n for n, s in enumerate(self.seats) if s.person == person and not s.left)
        return None if person is None else next(seats, None)

    def seated(self, person: int) -> Seat:
        if (seat := self.seat_of(person)) is None:
            raise Refusal("not-seated")
        return seat

    def may_host(self, seat: Seat) -> bool:
        """While the host is away or cannot be written to, any player may act for them."""
        host = self.seat_of(self.state.host)
        if host is None or self.state.host is None or host == seat:
            return True
        return self.seats[host].away or not self.people[self.state.host].reachable

    def require_host(self, person: int) -> None:
        if not self.may_host(self.seated(person)):
            assert self.state.host
            raise Refusal("host-only", host=self.names[self.seated(self.state.host)])

    def running(self) -> Game[View]:
        """The game, if moves may be made in it now."""
        self.stage.require(Stage.PLAYING)
        assert self.game
        return self.game

    def amend(self, seat: Seat, **changes: object) -> None:
        self.seats[seat] = replace(self.seats[seat], **changes)

    def apply(self, move: Move, *, stand_in: bool = False) -> None:
        self.moves.append(str(self.running().apply(move)))
        if stand_in and move.seat is not None:
            self.stand_in_moves[len(self.moves)] = move.seat

    def side_of(self, seat: Seat) -> Sequence[Seat]:
        return next(team for team in self.teams if seat in team)

    def drop_votes_with(self, seat: Seat) -> None:
        """Its player has gone. So has their vote, and any offer to concede that was put to them."""
        state, side = self.state, self.side_of(seat)
        state.drop_votes_of(seat)
        state.concede_votes = [voter for voter in state.concede_votes if voter not in side]

    def needs(self, claim: Claim) -> int:
        """How many more must agree: one player, or most of those present if its owner is away."""
        if claim.seat not in self.staying:
            return 1 - bool(claim.agreed)
        present = set(self.present)
        return max(0, len(present) // 2 + 1 - len(present & set(claim.agreed)))

    def main_players(self) -> list[Player]:
        """By seat, whose its result is: whoever made most of its moves; on a tie, the later."""
        own_moves = [
            (number, Move.parse(text).seat)
            for number, text in enumerate(self.moves if self.handovers else ())
            if number + 1 not in self.stand_in_moves
        ]

        def moves_made(player: Player) -> int:
            return sum(seat == player.seat and player.held(number) for number, seat in own_moves)

        main = {p.seat: p for p in sorted(players(self.seat_views), key=moves_made)}
        return [main[seat] for seat in range(len(self.seats))]

    def stop(self, stage: Stage, *, unconfirmed: bool = False) -> None:
        self.stage, self.state.pause = stage, None
        self.state.drop_votes()
        if not (game := self.game):
            return
        view = game.view(None)
        conceded = tuple(seat for seat, occupant in enumerate(self.seats) if occupant.conceded)
        won = winners(view, conceded) if stage is Stage.FINISHED else ()
        teams, tallies = tuple(map(tuple, self.teams)), tuple(map(dict, game.tallies()))
        earlier = {
            player.seat: next(span.start for span in player.spans if span)
            for player in (self.main_players() if stage is Stage.FINISHED else ())
            if not player.held(len(self.moves))
        }
        self.result = Result(view.scores, won, teams, tallies, conceded, (), unconfirmed, earlier)
        # Whoever conceded while the others played on gave up their seat, but not their result.
        for seat in conceded:
            if len(self.side_of(seat)) == 1:
                self.amend(seat, left=False)

    def record(self) -> Record:
        """Every move, the deals too: it holds all the secrets."""
        conceded = self.result.conceded if self.result and self.stage is Stage.FINISHED else ()
        return Record(
            name=self.title,
            game=self.name,
            options=dict(self.settings.options),
            players=self.names,
            moves=tuple(self.moves),
            conceded=conceded or UNSET,
        )

    def _claim_view(self, person: Person, claim: Claim) -> ClaimView:
        # If enough had agreed by the time that others went, it still takes a tap to hand over.
        needed = max(1, self.needs(claim))
        return ClaimView(person.id, person.label or legible(person.name), claim.seat, needed)

    def stamped(self, view: View) -> View:
        """The game's view, with its prompts as clients name them."""
        if not self.stamp:
            return view
        asked = {seat: prompt._replace(stamp=self.stamp) for seat, prompt in view.asked.items()}
        chances = tuple(prompt._replace(stamp=self.stamp) for prompt in view.chances)
        return replace(view, asked=asked, chances=chances)

    def view(self, person: int | None = None, downtime: float = 0) -> TableView:
        """The table as `person` may see it. Adding `downtime` to play time gives Unix time."""
        me = self.seat_of(person)
        mine = SeatState() if me is None else self.seats[me]
        deadlines = self.state.deadlines
        clocks = [d for d in deadlines if d.kind in (DeadlineKind.TIME_OUT, DeadlineKind.COUNTDOWN)]
        clock = min(clocks, key=lambda d: (d.seat != me, d.at), default=None)
        game = self.game
        asked = bool(game and self.stage is Stage.PLAYING and me in game.asked and mine.present)
        story = game.highlights(self.settings.reveal) if game and not self.stage.is_open else ()
        return TableView(
            id=self.id,
            key=self.key,
            game=self.name,
            title=self.title,
            group=self.group,
            stage=self.stage,
            pause=self.state.pause,
            settings=self.settings,
            seats=self.seat_views,
            host=self.seat_of(self.state.host),
            starting=self.state.starting,
            deadline=clock.at + downtime if clock and clock.at is not None else None,
            warned=bool(clock and clock.warned),
            held=any(deadline.held for deadline in deadlines),
            nudges=self.state.nudges,
            end_votes=tuple(self.state.end_votes),
            ends_by_vote=self.ends_by_vote,
            concede_votes=tuple(self.state.concede_votes),
            claims=tuple(
                self._claim_view(self.people[who], claim)
                for who, claim in self.state.claims.items()
                if not self.seats[claim.seat].present
            ),
            confirmers=tuple(self.confirmers),
            result=self.result,
            practice=self.practice,
            evening=self.evening,
            highlights=tuple(story),
            view=self.stamped(game.view(me)) if game else None,
            stand_in_moves=dict(self.stand_in_moves),
            me=me,
            may_host=me is not None and self.may_host(me),
            last_move=mine.last_move,
            draft=mine.draft,
            presets=mine.presets,
            on_me=asked
            and not any(d.kind is DeadlineKind.PRESET and d.seat == me for d in deadlines),
        )
