"""Who sits where, who sat there before, and what each is called."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from core.games import Seat
from core.tables.public.names import computer_name, guest_name, legible, nameless, numbered

_NO_END = 10**9
"""More moves than any game has."""


class Person(Struct, frozen=True):
    id: int
    account: int | None
    """Their id where they play. `None` once forgotten, and in imported games."""
    name: str
    language: str
    reachable: bool
    """Their secrets can be sent to them."""
    preferences: dict[str, str] = {}
    """Presets that they bring to every table."""
    label: str = ""
    """What a table's group knows them by, which tells them from their namesakes."""

    def __hash__(self) -> int:
        return self.id


class Holder(Struct, frozen=True):
    """Somebody who had a seat before it changed hands."""

    name: str
    person: Person | None
    until: int
    """How many moves had been made by then."""


class SeatView(Struct, frozen=True):
    name: str
    person: Person | None
    """`None` for a computer player or a guest. Pages must not show its ids."""
    team: int | None
    away: bool
    left: bool
    conceded: bool = False
    earlier: tuple[Holder, ...] = ()
    """Oldest first."""
    guest: str | None = None
    """The name that was typed for the seat's guest, if it has or had one."""

    @property
    def is_guest(self) -> bool:
        return self.guest is not None and not self.person


class Player(Struct, frozen=True):
    """A person or a computer player, and the moves for which they held one seat."""

    seat: Seat
    name: str
    person: Person | None
    spans: tuple[range, ...]
    """Of moves, counted from 0. Somebody who came back to their seat has several."""

    def held(self, move: int) -> bool:
        return any(move in span for span in self.spans)


def players(seats: Sequence[SeatView]) -> tuple[Player, ...]:
    """Everyone who has held a seat: by seat, and then in the order that they last held it."""
    found: dict[tuple[Seat, int | None], Player] = {}
    for number, seat in enumerate(seats):
        since = 0
        for holder in (*seat.earlier, Holder(seat.name, seat.person, _NO_END)):
            key = number, _id(holder.person)
            spans = (*(found.pop(key).spans if key in found else ()), range(since, holder.until))
            found[key], since = Player(number, holder.name, holder.person, spans), holder.until
    return tuple(found.values())


def holder_of(seats: Sequence[SeatView], seat: Seat, move: int) -> Player:
    return next(player for player in players(seats) if player.seat == seat and player.held(move))


def part_of(seats: Sequence[SeatView], person: int) -> Player | None:
    """The seat that this person has or once had. Nobody may have two in one game."""
    return next((player for player in players(seats) if _id(player.person) == person), None)


@lru_cache(maxsize=1024)
def named(seats: tuple[SeatView, ...], language: str | None = None) -> tuple[SeatView, ...]:
    """The seats with their names. The first to sit choose first, so no name changes in a game."""
    arrivals = []
    for number, seat in enumerate(seats):
        people = [*(holder.person for holder in seat.earlier), seat.person]
        times = [-1, *(holder.until for holder in seat.earlier)]
        arrivals += [(since, number, person) for since, person in zip(times, people, strict=True)]
    arrivals.sort(key=lambda arrival: arrival[0])
    wanted: dict[tuple[Seat, int | None], str] = {}
    computers = count()
    for _, number, person in arrivals:
        if person:
            name = person.label or legible(person.name) or nameless(number, language)
        elif (guest := seats[number].guest) is not None:
            name = legible(guest) or guest_name(number, language)
        else:
            name = computer_name(next(computers), language)
        wanted[number, _id(person)] = name
    names = dict(zip(wanted, numbered(wanted.values()), strict=True))
    return tuple(
        replace(
            seat,
            name=names[number, _id(seat.person)],
            earlier=tuple(replace(h, name=names[number, _id(h.person)]) for h in seat.earlier),
        )
        for number, seat in enumerate(seats)
    )


def _id(person: Person | None) -> int | None:
    return person.id if person else None
