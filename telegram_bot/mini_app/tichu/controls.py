"""What the seat's templates and script read from a view of Tichu."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from core.games import Assessment, Move, MoveWarning, Prompt, Seat
from core.games.tichu import TichuView, events, rules
from core.games.tichu.assessment import PARTNER, WISH, assess, assess_play
from core.games.tichu.cards import KING, SUITED, Card, Cards, rank_of, suit_of
from core.games.tichu.combinations import Play
from core.games.tichu.likely_moves import likeliest
from core.games.tichu.notation import CARD_NAMES, RANK_NAMES
from core.games.tichu.plays import whole_bombs
from core.games.tichu.recap import recap, still_out
from core.games.tichu.view import CALL
from core.tables.public.views import TableView
from core.text import Translator
from core.text.tichu.labels import card_sign, play_label, rank_label
from core.text.tichu.questions import draw_label, question, tribute_paid
from telegram_bot.mini_app.dialogs import dialog_of
from telegram_bot.mini_app.tichu.combinations import (
    assessed_selections,
    combinations,
    dialogs_of,
    keys_of,
)
from telegram_bot.mini_app.tichu.examples import EXAMPLES, SPECIALS

_GIFTS = events.Gave, events.Tribute
_PARTINGS = events.Gave, events.Tribute, events.Played
_LIKELY_LEADS, _LIKELY_ANSWERS = 8, 14


class Offer(NamedTuple):
    """A whole play on a button."""

    play: Play
    prompt: Prompt | None
    """`None` in an earlier frame, whose lead has been made since."""
    move: Move
    warned: bool
    then: Sequence[str]
    """The dialogs to go through before the move is sent."""


class Dialogs(NamedTuple):
    warnings: Mapping[str, MoveWarning]
    wish: bool
    partners: Mapping[Seat, Offer]


def _offer(play: Play, assessed: Assessment) -> Offer:
    warned = bool(assessed.warnings)
    return Offer(play, assessed.prompt, assessed.move, warned, dialogs_of(assessed))


class TichuControls:
    PASS_TRICK, PASS_FORCED, BOMB_TRICK = rules.PASS_TRICK, rules.PASS_FORCED, rules.BOMB_TRICK
    RANKS = RANK_NAMES
    EXAMPLES, SPECIALS = EXAMPLES, SPECIALS
    presets: Mapping[str, bool] = {PASS_TRICK: False, BOMB_TRICK: False, PASS_FORCED: True}
    sits_out = staticmethod(rules.sits_out)
    bomb_set = staticmethod(rules.bomb_set)
    play_label = staticmethod(play_label)
    recap = staticmethod(recap)
    question = staticmethod(question)
    tribute_paid = staticmethod(tribute_paid)
    draw_label = staticmethod(draw_label)

    def panels(self, table: TableView) -> Sequence[str]:
        out = ["out"] if table.settings.display.get("counting") else []
        return ("tricks", *out, "scores", "options")

    def calling(self, view: TichuView) -> Prompt | None:
        """The prompt for a call of Tichu, if this seat may make one."""
        return view.chance(CALL) if view.seat in view.callers else None

    def script_data(self, view: TichuView, tr: Translator) -> object:
        keys = keys_of(view.hand)
        return {
            "round": view.round,
            "hand": [
                {"word": CARD_NAMES[c], "key": keys[c], "rank": rank_of(c), "suit": suit_of(c)}
                for c in view.hand
            ],
            "given": [CARD_NAMES[card] for card in view.given] if view.may_retract else [],
            "full": tr("tichu-give-full", count=len(view.recipients)),
            "combinations": combinations(view, tr.language),
        }

    def dialogs(self, view: TichuView) -> Dialogs:
        """All that some play of this hand would be asked."""
        plays = [offered for _, plays in assessed_selections(view) for offered in plays]
        dogs = [play for play, assessed in plays if PARTNER in assessed.to_choose]
        partners = {to: assess_play(view, dog, partner=to) for dog in dogs for to in view.partners}
        every = [*(assessed for _, assessed in plays), *partners.values()]
        return Dialogs(
            {dialog_of(warning): warning for assessed in every for warning in assessed.warnings},
            any(WISH in assessed.to_choose for assessed in every),
            {to: _offer(dogs[0], assessed) for to, assessed in partners.items()},
        )

    def stake(self, view: TichuView, verb: str) -> MoveWarning:
        """Of a call, `tichu` or `grand`."""
        return assess(view, Move(view.seat, verb)).warnings[0]

    def likely(self, view: TichuView) -> list[Offer]:
        """Longest first, since a single card is as quickly lifted."""
        plays = [play for play in view.plays() if not play.bomb]
        most = _LIKELY_ANSWERS if view.top else _LIKELY_LEADS
        chosen = sorted(likeliest(plays, view.hand, most), key=lambda play: -len(play.cards))
        return [_offer(play, assess_play(view, play)) for play in chosen]

    def bombs(self, view: TichuView) -> list[Offer]:
        return [_offer(play, assess_play(view, play)) for play in view.plays() if play.bomb]

    def in_bombs(self, hand: Cards) -> set[Card]:
        return {card for bomb in whole_bombs(hand) for card in bomb.cards}

    def givers(self, view: TichuView) -> list[Seat | None]:
        """Who gave this seat each card of its hand. Of twins, a gift is taken to leave first."""
        received: dict[Card, list[Seat]] = defaultdict(list)
        for event in view.events:
            if isinstance(event, _GIFTS) and event.to == view.seat:
                for card in event.cards:
                    received[card].append(event.seat)
            elif isinstance(event, _PARTINGS) and event.seat == view.seat:
                for card in event.play.cards if isinstance(event, events.Played) else event.cards:
                    del received[card][-1:]
        return [received[card].pop() if received[card] else None for card in view.hand[::-1]][::-1]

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
