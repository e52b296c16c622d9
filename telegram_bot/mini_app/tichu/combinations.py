"""What each selection from a hand makes, so that the script only has to look it up."""

from functools import lru_cache

from msgspec import Struct

from core.games import Illegal
from core.games.tichu.cards import Cards, rank_of
from core.games.tichu.combinations import Play, readings
from core.games.tichu.notation import RANK_NAMES, write_cards
from core.games.tichu.plays import check, possible
from core.text import Translator, explain
from core.text.tichu.labels import play_name


class Reading(Struct, frozen=True, omit_defaults=True):
    name: str
    phoenix: str = ""
    """The rank that it stands for, as a move writes it."""
    refusal: str = ""
    bomb: bool = False


def key_of(play: Play) -> str:
    """Suits matter only in a bomb, so that goes by its cards and all else by their ranks."""
    return " ".join(write_cards(play.cards) if play.bomb else (str(rank_of(c)) for c in play.cards))


@lru_cache(maxsize=8192)
def _name(play: Play, language: str) -> str:
    return play_name(play, Translator(language))


@lru_cache(maxsize=1024)
def combinations(
    hand: Cards, top: Play | None, wish: int, in_turn: bool, language: str
) -> dict[str, list[Reading]]:
    # Under one top play, a reason reads the same for every selection.
    reasons: dict[str, str] = {}

    def reading(play: Play) -> Reading:
        refusal = ""
        try:
            check(play, hand, top, wish, in_turn=in_turn)
        except Illegal as illegal:
            refusal = reasons.get(illegal.reason) or explain(illegal, Translator(language), "tichu")
            reasons[illegal.reason] = refusal
        return Reading(_name(play, language), RANK_NAMES.get(play.phoenix, ""), refusal, play.bomb)

    by_key = {key_of(play): play.cards for play in possible(hand)}
    return {key: [*map(reading, readings(cards, top))] for key, cards in by_key.items()}
