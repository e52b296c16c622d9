"""Kuhhandel's sets on a score sheet: in words, and as the keys that enter them."""

from collections.abc import Iterator, Sequence

from core.games import Seat
from core.games.kuhhandel.animals import WORTH, Animal, Herd
from core.games.kuhhandel_sheet import Sets, herd_of
from core.games.sheet import SheetView
from core.text.kuhhandel.labels import EMOJI, animal_name, score_sum
from core.text.sheet import Fields, Key, SheetNarrator
from core.text.translator import Translator

_ACROSS = 3


def _signs(herd: Herd) -> str:
    return "".join(EMOJI[animal] for animal in herd)


class KuhhandelSheetNarrator(SheetNarrator):
    prefix = "kuhhandel_sheet"

    def describe(self, entry: Sets, tr: Translator) -> Sequence[str]:
        return [f"{_signs(h)} {score_sum(h).partition(' =')[0]}" if h else "" for h in entry.herds]

    def picks_of(self, entry: Sets) -> Iterator[str]:
        for seat, herd in enumerate(entry.herds):
            yield from (f"seat{seat}", *herd)

    def fields(self, view: SheetView, picks: Sequence[str], tr: Translator) -> Fields:
        """An animal goes to the player who was picked last."""
        seats = {f"seat{seat}": seat for seat in range(len(view.scores))}
        whose, owners = view.seat or 0, dict[str, Seat]()
        for pick in picks:
            whose = seats.get(pick, whose)
            if pick in EMOJI:
                owners[pick] = whose
        herds = [herd_of([a for a in owners if owners[a] == seat]) for seat in seats.values()]
        animals = [Key(f"{EMOJI[a]} {WORTH[a]}", a, owners.get(a) == whose) for a in Animal][::-1]
        players = [Key(tr.names[n], pick, n == whose, tr.names[n]) for pick, n in seats.items()]
        keys = [players[:_ACROSS], players[_ACROSS:], animals[:3], animals[3:6], animals[6:]]
        left = "".join(EMOJI[animal] for animal in Animal if animal not in owners)
        return Fields(
            [row for row in keys if row],
            () if left else " / ".join(map(" ".join, herds)).split(),
            tr("kuhhandel_sheet-ask", name=tr.names[whose], left=left),
            so_far=[f"{tr.names[seat]} {_signs(herd)}" for seat, herd in enumerate(herds) if herd],
        )

    def word(self, name: str, fact: object, tr: Translator) -> object:
        return animal_name(fact, tr) if isinstance(fact, Animal) else fact


NARRATOR = KuhhandelSheetNarrator()
