"""What the seat's templates and script read from a view of Tichu."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from core.games import Move, Prompt, Seat
from core.games.tichu import TichuView, events, rules
from core.games.tichu.cards import DOG, KING, MAH_JONG, SUITED, Card, Cards, rank_of, suit_of
from core.games.tichu.combinations import Play
from core.games.tichu.likely_moves import likeliest
from core.games.tichu.notation import CARD_NAMES, RANK_NAMES, play_move
from core.games.tichu.plays import broken_bombs, whole_bombs
from core.games.tichu.recap import recap, still_out
from core.games.tichu.view import CALL, TRICK
from core.tables.public.views import TableView
from core.text import Translator
from core.text.tichu.labels import card_sign, play_label, rank_label
from telegram_bot.mini_app.tichu.combinations import combinations

_GIFTS = events.Gave, events.Tribute
_LIKELY_LEADS, _LIKELY_ANSWERS = 8, 14


class Offer(NamedTuple):
    """A whole play on a button."""

    play: Play
    prompt: Prompt | None
    """`None` in an earlier frame, whose lead has been made since."""
    move: Move
    breaks_bomb: bool
    then: list[str]
    """The dialogs to go through before the move is sent."""


class TichuControls:
    PASS_TRICK, PASS_FORCED, BOMB_TRICK = rules.PASS_TRICK, rules.PASS_FORCED, rules.BOMB_TRICK
    RANKS = RANK_NAMES
    presets: Mapping[str, bool] = {PASS_TRICK: False, BOMB_TRICK: False, PASS_FORCED: True}
    sits_out = staticmethod(rules.sits_out)
    bomb_set = staticmethod(rules.bomb_set)
    play_label = staticmethod(play_label)
    recap = staticmethod(recap)

    def panels(self, table: TableView) -> Sequence[str]:
        out = ["out"] if table.settings.display.get("counting") else []
        return ("tricks", *out, "scores", "options")

    def prompt_of(self, view: TichuView, move: Move) -> Prompt:
        prompt = view.chance(CALL) if move.verb == "tichu" else view.question or view.chance(TRICK)
        assert prompt
        return prompt

    def calling(self, view: TichuView) -> Prompt | None:
        """The prompt for a call of Tichu, if this seat may make one."""
        return view.chance(CALL) if view.seat in view.callers else None

    def pause(self, view: TichuView) -> float:
        match view.events[-1] if view.events and view.events[-1].move == view.moves else None:
            case events.Scored():
                return 2.0
            case events.Played(play=play):
                return 1.2 if play.bomb or len(play.cards) > 4 else 0.8
            case events.Called() | events.WentOut() | events.Gifted():
                return 1.1
            case events.Passed() | events.Took():
                return 0.5
        return 0

    def script_data(self, view: TichuView, tr: Translator) -> object:
        in_turn = view.in_turn and view.question is not None
        follow_ups = self.follow_ups(view.hand, view.partners)
        return {
            "round": view.round,
            "hand": [
                {"word": CARD_NAMES[card], "rank": rank_of(card), "suit": suit_of(card)}
                for card in view.hand
            ],
            "given": [CARD_NAMES[card] for card in view.given] if view.may_retract else [],
            "combinations": combinations(view.hand, view.top, view.wish, in_turn, tr.language),
            "dialogs": {CARD_NAMES[card]: name for card, name in follow_ups.items()},
        }

    def follow_ups(self, cards: Cards, partners: Sequence[Seat]) -> dict[Card, str]:
        """Those of the cards that bring a question when they are played, and its dialog."""
        asking = {MAH_JONG: "wish"} | ({DOG: "dog"} if len(partners) > 1 else {})
        return {card: dialog for card, dialog in asking.items() if card in cards}

    def likely(self, view: TichuView) -> list[Offer]:
        """Longest first, since a single card is as quickly lifted."""
        plays = [play for play in view.plays() if not play.bomb]
        most = _LIKELY_ANSWERS if view.top else _LIKELY_LEADS
        chosen = sorted(likeliest(plays, view.hand, most), key=lambda play: -len(play.cards))
        return [self._offer(view, play) for play in chosen]

    def bombs(self, view: TichuView) -> list[Offer]:
        return [self._offer(view, play) for play in view.plays() if play.bomb]

    def _offer(self, view: TichuView, play: Play) -> Offer:
        assert view.seat is not None
        breaks = bool(broken_bombs(play, view.hand))
        asked = [*self.follow_ups(play.cards, view.partners).values()]
        prompt, move = view.question or view.chance(TRICK), play_move(view.seat, play)
        return Offer(play, prompt, move, breaks, ["breaks"] * breaks + asked)

    def in_bombs(self, hand: Cards) -> set[Card]:
        return {card for bomb in whole_bombs(hand) for card in bomb.cards}

    def givers(self, view: TichuView) -> dict[Card, Seat]:
        """Who gave this seat each card that it received."""
        return {card: e.seat for e in self.gifts(view) if e.to == view.seat for card in e.cards}

    def gifts(self, view: TichuView) -> list[events.Gave | events.Tribute]:
        return [e for e in view.events if isinstance(e, _GIFTS) and e.cards]

    def still_out(self, view: TichuView) -> list[list[Card]]:
        """By rank, highest first."""
        return [[*cards] for _, cards in groupby(reversed(still_out(view)), rank_of)]

    def high_cards_out(self, view: TichuView) -> list[tuple[str, int]]:
        """Each high rank's sign, and how many of it are out."""
        high = (
            (cards[0], len(cards)) for cards in self.still_out(view) if rank_of(cards[0]) >= KING
        )
        return [(rank_label(rank_of(c)) if c in SUITED else card_sign(c), n) for c, n in high]
