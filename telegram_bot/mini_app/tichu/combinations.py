"""What each selection from a hand makes, so that the script only has to look it up."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, product
from itertools import combinations as subsets

from msgspec import Struct

from core.games import Assessment, Illegal
from core.games.tichu import TichuView
from core.games.tichu.assessment import PARTNER, PHOENIX_RANK, assess_play, assess_written, playable
from core.games.tichu.cards import Card, Cards, rank_of
from core.games.tichu.combinations import Play, readings
from core.games.tichu.notation import CARD_NAMES, RANK_NAMES, Written, read_play
from core.games.tichu.plays import bombs, check, possible
from core.text import Translator, explain
from core.text.tichu.labels import play_name
from telegram_bot.mini_app.dialogs import dialogs_for


class Reading(Struct, frozen=True, omit_defaults=True):
    name: str
    phoenix: str = ""
    """The rank that it stands for, as a move writes it."""
    refusal: str = ""
    bomb: bool = False
    partner: int | None = None
    """Whom the Dog goes to unless another is chosen, where there are two."""
    dialogs: tuple[str, ...] = ()


def dialogs_of(assessed: Assessment) -> tuple[str, ...]:
    """A Dog's warning depends on its partner, so each partner's button brings its own."""
    return (PARTNER,) if PARTNER in assessed.to_choose else dialogs_for(assessed)


def keys_of(hand: Cards) -> dict[Card, str]:
    """What a card is looked up by: its rank, unless a bomb needs it and its suit matters."""
    needed = {card for bomb in bombs(hand) for card in bomb.cards}
    return {card: CARD_NAMES[card] if card in needed else str(rank_of(card)) for card in hand}


def combinations(view: TichuView, language: str) -> dict[str, list[Reading]]:
    """By the cards' keys, sorted. Several readings mean that the Phoenix is to be asked about."""
    allowed = {
        key: [_allowed(play, assessed, language) for play, assessed in plays]
        for key, plays in assessed_selections(view)
    }
    return _refused(view.hand, view.top, view.wish, _in_turn(view), language) | allowed


def assessed_selections(view: TichuView) -> Iterator[tuple[str, list[tuple[Play, Assessment]]]]:
    """Each selection that may be played, with the readings that are offered for it."""
    for key, (highest, why_not) in _judged(view.hand, view.top, view.wish, _in_turn(view)).items():
        if not why_not:
            plays = playable(view, cards := highest.cards)
            if plays[1:] and PHOENIX_RANK not in assess_written(view, Written(cards)).to_choose:
                del plays[1:]
            yield key, [(play, assess_play(view, play)) for play in plays]


def _in_turn(view: TichuView) -> bool:
    """Not so in an earlier frame, whose question has been answered since."""
    return view.in_turn and view.question is not None


def _allowed(play: Play, assessed: Assessment, language: str) -> Reading:
    return Reading(
        _name(play, language),
        RANK_NAMES.get(play.phoenix, ""),
        bomb=play.bomb,
        partner=read_play(assessed.move.words).partner,
        dialogs=dialogs_of(assessed),
    )


@lru_cache(maxsize=8192)
def _name(play: Play, language: str) -> str:
    return play_name(play, Translator(language))


@lru_cache(maxsize=1024)
def _refused(
    hand: Cards, top: Play | None, wish: int, in_turn: bool, language: str
) -> dict[str, list[Reading]]:
    # Under one top play, a reason reads the same for every selection.
    reasons: dict[str, str] = {}
    refused = {}
    for key, (play, why) in _judged(hand, top, wish, in_turn).items():
        if why:
            if why.reason not in reasons:
                reasons[why.reason] = explain(why, Translator(language), "tichu")
            refused[key] = [Reading(_name(play, language), refusal=reasons[why.reason])]
    return refused


@lru_cache(maxsize=1024)
def _judged(
    hand: Cards, top: Play | None, wish: int, in_turn: bool
) -> dict[str, tuple[Play, Illegal | None]]:
    """Each combination's highest reading, and its refusal if no reading may be played."""

    def refusal(play: Play) -> Illegal | None:
        try:
            check(play, hand, top, wish, in_turn=in_turn)
        except Illegal as illegal:
            return illegal.with_traceback(None)
        return None

    judged = {}
    for key, cards in _selections(hand).items():
        if plays := readings(cards, top):
            refusals = [*map(refusal, plays)]
            judged[key] = plays[0], refusals[0] if all(refusals) else None
    return judged


@lru_cache(maxsize=1024)
def _selections(hand: Cards) -> dict[str, Cards]:
    """Every set of cards that may be a combination, but for those that share their keys."""
    keys, found = keys_of(hand), {}

    def ways(rank: int, count: int) -> list[Cards]:
        held = (card for card in hand if rank_of(card) == rank)
        return [*{_key(keys, cards): cards for cards in subsets(held, count)}.values()]

    for ranks in dict.fromkeys(tuple(map(rank_of, play.cards)) for play in possible(hand)):
        for parts in product(*(ways(*needed) for needed in Counter(ranks).items())):
            cards = tuple(chain(*parts))
            found[_key(keys, cards)] = cards
    return found


def _key(keys: dict[Card, str], cards: Cards) -> str:
    return " ".join(sorted(keys[card] for card in cards))
