"""Who sits where, who sat there before, and what each is called."""

from functools import lru_cache
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from core.games import Seat
from core.tables.public.names import computer_name, legible, nameless, numbered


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
    """`None` for a computer player. Pages must not show its ids."""
    team: int | None
    away: bool
    left: bool
    conceded: bool = False
    earlier: tuple[Holder, ...] = ()
    """Oldest first."""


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
        wanted[number, _id(person)] = (
            person.label or legible(person.name) or nameless(number, language)
            if person
            else computer_name(next(computers), language)
        )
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
