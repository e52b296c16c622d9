"""Kuhhandel's score sheet. Its one move gives each seat's sets: `* sets horse cat / cow … / …`."""

from collections.abc import Mapping, Sequence

from core.games import kuhhandel
from core.games.errors import Illegal, Unreadable
from core.games.kuhhandel.animals import SET, Animal, Herd, dearest_first, score
from core.games.moves import Seat
from core.games.options import Options, complete
from core.games.sheet import Entry, Line, SheetRules


class Sets(Entry, frozen=True):
    herds: tuple[Herd, ...]

    def tallies(self, seat: Seat) -> Mapping[str, int]:
        return {"sets": len(self.herds[seat])}


def herd_of(animals: Sequence[str]) -> Herd:
    return dearest_first({Animal(animal): SET for animal in animals})


class KuhhandelSheetRules(SheetRules):
    name, verb = "kuhhandel_sheet", "sets"
    options = ()

    def seats(self, options: Options) -> range:
        return kuhhandel.RULES.seats(options)

    def teams(self, options: Options, seats: int) -> Sequence[Sequence[Seat]]:
        return kuhhandel.RULES.teams(options, seats)

    def minutes(self, options: Options, seats: int) -> int:
        return kuhhandel.RULES.minutes(complete(kuhhandel.RULES.options, {}), seats)

    def ends(self, line: Line, options: Options) -> bool:
        return True

    def examples(self, seats: int) -> Sequence[str]:
        return [" / ".join(" ".join([*Animal][seat::seats]) for seat in range(seats))]

    def read(self, words: Sequence[str], seats: int) -> Sets:
        """The game ends only when every set is whole, so each has exactly one owner."""
        owned = [part.split() for part in " ".join(words).split("/")]
        named = [word for part in owned for word in part]
        if len(owned) != seats:
            raise Unreadable("kuhhandel_sheet-seats", seats=seats, given=len(owned))
        if unknown := [word for word in named if word not in tuple(Animal)]:
            allowed = ", ".join(Animal)
            raise Unreadable("kuhhandel_sheet-animal", word=unknown[0][:40], allowed=allowed)
        for animal in Animal:
            if (owners := named.count(animal)) != 1:
                reason = "kuhhandel_sheet-twice" if owners else "kuhhandel_sheet-unowned"
                raise Illegal(reason, animal=animal)
        herds = tuple(map(herd_of, owned))
        written = " / ".join(" ".join(herd) for herd in herds).split()
        return Sets(tuple(written), tuple(map(score, herds)), herds)


RULES = KuhhandelSheetRules()
