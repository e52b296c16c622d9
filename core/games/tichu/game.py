"""A game of Tichu: rounds, until the variant says that it is over."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from copy import copy, deepcopy
from itertools import islice
from random import Random

from msgspec.structs import replace

from core.games.errors import Illegal, Unreadable
from core.games.moves import DEALER, Move, Seat
from core.games.options import Options
from core.games.protocol import Countdown, Timer
from core.games.tichu import notation
from core.games.tichu.events import Called, Scored, WentOut
from core.games.tichu.highlights import highlights
from core.games.tichu.recap import Step
from core.games.tichu.round import Round
from core.games.tichu.scoring import sums
from core.games.tichu.tricks import RoundStage
from core.games.tichu.variants import VARIANTS, Seats, hand_sizes
from core.games.tichu.view import CALL, RETRACT, TRICK, TichuView
from core.games.views import Event, Prompt

COLLECT = Move(DEALER, "collect")
SMALLEST_BOMB = 4


class Tichu:
    def __init__(self, options: Options, seats: int) -> None:
        self.options = options
        self.variant = VARIANTS[str(options["variant"])]
        self.seats = range(seats)
        self.teams = self.variant.teams(seats)
        self.round = Round(self.variant, tuple(self.seats), 0)
        self.finished: list[Round] = []
        self.sheet: tuple[Scored, ...] = ()
        self.previous: tuple[Event, ...] = ()
        self.moves = 0
        self.over = False

    def __deepcopy__(self, memo: dict[int, object]) -> "Tichu":
        """A scored round never changes, so copies share it."""
        twin = copy(self)
        twin.finished = list(self.finished)
        twin.round = deepcopy(self.round, {id(self.variant): self.variant})
        return twin

    @property
    def asked(self) -> dict[Seat, Prompt]:
        return dict.fromkeys(self.round.awaited, Prompt(str(self.round.stage), self.round.since))

    @property
    def countdown(self) -> Countdown | None:
        if self.round.stage is RoundStage.WINDOW:
            return Countdown(Timer.WINDOW, self.round.since, COLLECT)
        return None

    @property
    def settled(self) -> int:
        return self.sheet[-1].move if self.sheet else 0

    @property
    def totals(self) -> tuple[int, ...]:
        """By team."""
        return self.sheet[-1].totals if self.sheet else (0,) * len(self.teams)

    @property
    def scores(self) -> tuple[int, ...]:
        """By seat."""
        teams = zip(self.teams, self.totals, strict=True)
        score = {seat: total for team, total in teams for seat in team}
        return tuple(score[seat] for seat in self.seats)

    @property
    def winners(self) -> Seats:
        if not self.over:
            return ()
        return tuple(seat for seat, score in enumerate(self.scores) if score == max(self.totals))

    def apply(self, move: Move) -> Move:
        if self.over:
            raise Illegal("tichu-game-over")
        now = self.moves + 1
        if move.seat is DEALER:
            move = self._by_dealer(now, move)
        elif move.seat in self.seats:
            move = self._by_seat(now, move.seat, move)
        else:
            raise Unreadable("tichu-seat-unknown", word=str(move.seat))
        self.moves = now
        if self.round.tricks.stage is RoundStage.OVER:
            self._score()
        return move

    def _by_dealer(self, now: int, move: Move) -> Move:
        if move == COLLECT:
            self.round.collect(now)
            return move
        if move.verb != "deal":
            raise Unreadable("tichu-move-unknown", text=str(move)[:40])
        if self.round.stage is not RoundStage.OVER:
            raise Illegal("tichu-no-deal-due")
        hands, following = notation.read_deal(move.words), self._next_round()
        following.deal(now, hands)
        self.previous = tuple(e for e in self.round.history.seen_by(None) if isinstance(e, Step))
        self.round = following
        return notation.deal_move(hands)

    def _by_seat(self, now: int, seat: Seat, move: Move) -> Move:
        match move.verb, move.words:
            case "pass", ():
                self.round.pass_(now, seat)
            case "play", (_, *_):
                written = notation.read_play(move.words)
                play = self.round.play(now, seat, written)
                partner = written.partner
                if partner is not None and len(self.teams[0]) == 2:
                    partner = None  # An only partner goes unsaid.
                return notation.play_move(seat, play, written.wish, partner)
            case "draw" | "grand", ():
                self.round.draw(now, seat, grand=move.verb == "grand")
            case "tichu", ():
                self.round.call(now, seat)
            case "give", words:
                self.round.give(now, seat, cards := tuple(map(notation.read_card, words)))
                return notation.give_move(seat, cards)
            case "retract", ():
                self.round.retract(seat)
            case "gift", (word,):
                self.round.gift(now, seat, to := notation.read_seat(word))
                return Move(seat, "gift", (str(to),))
            case _:
                raise Unreadable("tichu-move-unknown", text=str(move)[:40])
        return move

    def _next_round(self) -> Round:
        last = self.round
        order = self.variant.seating(last.order, last.tricks.ranking)
        return Round(self.variant, order, last.number + 1)

    def _score(self) -> None:
        ended = self.round
        scored = sums(ended.tricks, ended.calls)
        totals = tuple(total + own.points for total, own in zip(self.totals, scored, strict=True))
        line = Scored(self.moves, ended.number, tuple(ended.tricks.out), scored, totals)
        ended.history.tell(line)
        self.sheet += (line,)
        self.finished.append(ended)
        self.over = self.variant.ends(totals, ended.number, self.options)

    def deal(self, rng: Random) -> Move | None:
        if self.over or self.round.stage is not RoundStage.OVER:
            return None
        deck, following = list(self.variant.deck(len(self.seats))), self._next_round()
        rng.shuffle(deck)
        sizes, cards = hand_sizes(self.variant, following.order, following.number), iter(deck)
        return notation.deal_move(islice(cards, size) for size in sizes)

    def automatic(self) -> Move | None:
        """Whoever holds too few cards for the combination, and for a bomb, passes."""
        tricks = self.round.tricks
        if tricks.stage is not RoundStage.PLAY or tricks.top is None:
            return None
        too_few = len(tricks.hands[tricks.turn]) < min(len(tricks.top.cards), SMALLEST_BOMB)
        return Move(tricks.turn, "pass") if too_few else None

    def view(self, seat: Seat | None) -> TichuView:
        now, tricks = self.round, self.round.tricks
        callers = tuple(s for s in self.seats if not now.bar_to_calling(s))
        chances = [Prompt(CALL, now.began)] if callers else []
        if now.given and now.stage is RoundStage.EXCHANGE:
            chances.append(Prompt(RETRACT, now.since))
        if now.trick and now.stage in (RoundStage.PLAY, RoundStage.WINDOW):
            chances.append(Prompt(TRICK, now.trick[0].move))
        return TichuView(
            seat=seat,
            moves=self.moves,
            over=self.over,
            scores=self.scores,
            winners=self.winners,
            asked=self.asked,
            chances=tuple(chances),
            events=now.history.seen_by(seat),
            news=self.sheet,
            variant=self.variant.name,
            target=int(self.options.get("target", 0)) or None,
            rounds=int(self.options.get("rounds", 0)) or None,
            teams=self.teams,
            sheet=self.sheet,
            previous=self.previous,
            round=now.number,
            stage=now.stage,
            drawn_at=now.drawn_at,
            order=now.order,
            counts=tuple(map(len, now.hands)),
            calls=tuple(now.calls),
            callers=callers,
            taken=tuple(tricks.taken),
            out=tuple(tricks.out),
            trick=tuple(now.trick),
            pot=tricks.pot,
            waiting=tuple(tricks.waiting),
            wish=tricks.wish,
            hand=() if seat is None else now.hands[seat],
            recipients=() if seat is None else now.recipients[seat],
            given=() if seat is None else now.given.get(seat, ()),
        )

    def cards_up(self) -> TichuView:
        return replace(
            self.view(None),
            events=self.round.history.cards_up(),
            hands=tuple(self.round.hands),
            undrawn=tuple(self.round.undrawn.get(seat, ()) for seat in self.seats),
        )

    def highlights(self, secrets: bool) -> Sequence[Event]:
        return highlights(self.finished, self.sheet, self.winners, secrets)

    def tallies(
        self, counts: Callable[[int], bool] = lambda _: True
    ) -> Sequence[Mapping[str, int]]:
        rounds = sum(counts(line.move - 1) for line in self.sheet)
        tallies = [Counter(rounds=rounds, first=0) for _ in self.seats]
        for line, ended in zip(self.sheet, self.finished, strict=True):
            for event in ended.history.seen_by(None):
                if isinstance(event, WentOut) and event.place == 1 and counts(event.move - 1):
                    tallies[event.seat]["first"] += 1
                elif isinstance(event, Called) and counts(event.move - 1):
                    name, made = "grand" if event.grand else "tichu", event.seat == line.out[0]
                    tallies[event.seat].update({f"{name}-called": 1, f"{name}-made": int(made)})
        return [dict(tally) for tally in tallies]
