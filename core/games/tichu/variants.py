"""The game for four, and what each of its two variants changes."""

from collections.abc import Iterable, Sequence
from typing import Literal

from core.games.moves import Seat
from core.games.options import Options
from core.games.tichu.cards import DECK, DOG, DRAGON, MAH_JONG, PHOENIX, Card, Cards, points

Seats = tuple[Seat, ...]
Forfeit = tuple[Seat, Literal["hand", "tricks"], Seat]
"""Who gives up what at the end of a round, and to whose team."""


class Classic:
    """Two teams of two sit crosswise. `order` is the order of play, and rounds count from 1."""

    name = "classic"
    seats = range(4, 5)
    first_look: int | None = 8
    """How many cards are seen before Grand Tichu is called; `None` where there are no calls."""
    sweep_bonus = 200
    dragon_is_given = True

    def deck(self, seats: int) -> Cards:
        return DECK

    def teams(self, seats: int) -> tuple[Seats, ...]:
        return tuple(range(0, seats, 2)), tuple(range(1, seats, 2))

    def partners(self, seat: Seat, seats: int) -> Seats:
        return (*range(seat + 2, seats, 2), *range(seat % 2, seat, 2))

    def seating(self, order: Seats, ranking: Seats) -> Seats:
        """The next round's order of play."""
        return order

    def dealt_first(self, order: Seats, number: int) -> Seats:
        """The order of dealing: where the deck does not come out even, the first get more."""
        return order

    def tributes(self, order: Seats, number: int) -> Sequence[tuple[Seat, Seat, int]]:
        """Who owes whom how many of their best cards."""
        return ()

    def recipients(self, seat: Seat, order: Seats, number: int) -> Seats:
        """Everyone passes one card to each other player."""
        return tuple((seat + step) % len(order) for step in range(1, len(order)))

    def swept(self, out: Sequence[Seat], seats: int) -> bool:
        """A team that is out before any opponent ends the round at once."""
        return len(out) == seats // 2 and len({seat % 2 for seat in out}) == 1

    def worth(self, cards: Iterable[Card]) -> int:
        return points(cards)

    def forfeits(self, ranking: Seats) -> Sequence[Forfeit]:
        """The last gives their hand to the other team, and their tricks to the first out."""
        first, *_, last = ranking
        return (last, "hand", (last + 1) % len(ranking)), (last, "tricks", first)

    def for_place(self, place: int, seats: int) -> int:
        """What it scores to go out in this place, counted from 1."""
        return 0

    def ends(self, totals: Sequence[int], number: int, options: Options) -> bool:
        """A team has reached the target, and the two are not level."""
        return max(totals) >= int(options["target"]) and min(totals) < max(totals)

    def minutes(self, options: Options, seats: int) -> int:
        return max(5, 5 * round(3 * seats * int(options["target"]) / 1000))


class Tientsin(Classic):
    """Two teams of three sit alternately. The Dog has two partners to choose from."""

    name = "tientsin"
    seats = range(6, 7)
    first_look = 6
    sweep_bonus = 300

    def dealt_first(self, order: Seats, number: int) -> Seats:
        """Two neighbours get a tenth card, and the pair moves on each round."""
        start = (number - 1) % len(order)
        return order[start:] + order[:start]

    def recipients(self, seat: Seat, order: Seats, number: int) -> Seats:
        """Each passes two cards, one to each partner."""
        return self.partners(seat, len(order))

    def forfeits(self, ranking: Seats) -> Sequence[Forfeit]:
        """The last gives hand and tricks to the other team; the fifth, tricks to the first out."""
        first, *_, fifth, last = ranking
        rival = (last + 1) % len(ranking)
        return (last, "hand", rival), (last, "tricks", rival), (fifth, "tricks", first)


class Seigneur(Classic):
    """Grand Seigneur: everyone for themselves, with no calls, no card points and no Dog."""

    name = "seigneur"
    seats = range(5, 13)
    first_look = None
    dragon_is_given = False

    def deck(self, seats: int) -> Cards:
        """Seven or more play with two decks, and one Mah Jong."""
        second = [card for card in DECK if card != MAH_JONG] if seats >= 7 else []
        return tuple(sorted(card for card in (*DECK, *second) if card != DOG))

    def teams(self, seats: int) -> tuple[Seats, ...]:
        return tuple((seat,) for seat in range(seats))

    def partners(self, seat: Seat, seats: int) -> Seats:
        return ()

    def seating(self, order: Seats, ranking: Seats) -> Seats:
        """The order of going out gives the ranks, from the Great Lord down to the Wretch."""
        return ranking

    def tributes(self, order: Seats, number: int) -> Sequence[tuple[Seat, Seat, int]]:
        """From the second round the last three owe the first three 3, 2 and 1; of five, 2 and 1."""
        counts = () if number == 1 else (2, 1) if len(order) == 5 else (3, 2, 1)
        return list(zip(reversed(order), order, counts, strict=False))

    def recipients(self, seat: Seat, order: Seats, number: int) -> Seats:
        """Whoever was paid tribute gives as many cards back."""
        owed = self.tributes(order, number)
        return tuple(payer for payer, lord, count in owed if lord == seat for _ in range(count))

    def swept(self, out: Sequence[Seat], seats: int) -> bool:
        return False

    def worth(self, cards: Iterable[Card]) -> int:
        return 0

    def forfeits(self, ranking: Seats) -> Sequence[Forfeit]:
        return ()

    def for_place(self, place: int, seats: int) -> int:
        """One point for each player who goes out after you."""
        return seats - place

    def ends(self, totals: Sequence[int], number: int, options: Options) -> bool:
        return number >= int(options["rounds"])

    def minutes(self, options: Options, seats: int) -> int:
        return 5 * round(int(options["rounds"]) * seats * 4 / 9)


Variant = Classic
CLASSIC, TIENTSIN, SEIGNEUR = Classic(), Tientsin(), Seigneur()
VARIANTS = {variant.name: variant for variant in (CLASSIC, TIENTSIN, SEIGNEUR)}


def best_cards(hand: Cards, count: int) -> Cards:
    """A tribute: the Dragon, the Phoenix, the Mah Jong, and then by rank."""
    best = sorted(hand, key=lambda card: (card in (DRAGON, PHOENIX, MAH_JONG), card))
    return tuple(sorted(best[-count:]))


def hand_sizes(variant: Variant, order: Seats, number: int) -> list[int]:
    """By seat. All the cards are dealt."""
    each, extra = divmod(len(variant.deck(len(order))), len(order))
    lucky = variant.dealt_first(order, number)[:extra]
    return [each + (seat in lucky) for seat in range(len(order))]
