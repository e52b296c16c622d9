"""Rows of buttons that fit a phone."""

from collections.abc import Iterable
from unicodedata import east_asian_width

from core.games import Prompt
from core.games.tichu.cards import PHOENIX, rank_of
from core.games.tichu.combinations import Kind, Play
from core.text import Translator
from core.text.tichu.labels import SUIT_SIGNS, card_label, card_sign, play_label, rank_label
from telegram_bot.screens.parts import Button, Row, in_rows
from telegram_bot.screens.tichu.drafts import TichuContext, picks, play_button

_ACROSS = 32
_MOST_IN_A_ROW = 6
_LONGEST_SPELT_OUT = 6


def width(text: str) -> int:
    """In letters. Emoji and Hangul take two."""
    return sum(1 + (east_asian_width(character) == "W") for character in text)


def packed(buttons: Iterable[Button]) -> list[Row]:
    """In order, as many to a row as leave room for its widest label."""
    rows: list[list[Button]] = []
    for button in buttons:
        row = [*rows[-1], button] if rows else []
        widest = max((width(other.label) for other in row), default=_ACROSS)
        if row and len(row) <= min(_MOST_IN_A_ROW, _ACROSS // (widest + 1)):
            rows[-1] = row
        else:
            rows.append([button])
    return [*rows]


def short_label(play: Play, tr: Translator) -> str:
    """A long run is named by its ends: `2–J 🔥5`, `33–66`."""
    top, bottom = rank_label(play.rank), rank_label(play.counts_as(play.laid_out[0]))
    if play.cards == (PHOENIX,):
        return card_label(PHOENIX, tr)
    if play.bomb:
        four = rank_of(play.cards[0]) == play.rank
        return f"💣 {top}×4" if four else f"💣{SUIT_SIGNS[play.cards[0] % 4]}{bottom}–{top}"
    if len(play.cards) <= _LONGEST_SPELT_OUT:
        return play_label(play, tr)
    ends = f"{bottom} {bottom}–{top} {top}" if play.kind is Kind.PAIRS else f"{bottom}–{top}"
    return f"{ends} {card_sign(PHOENIX)}{rank_label(play.phoenix)}" if play.phoenix else ends


def play_keys(ctx: TichuContext, plays: Iterable[Play]) -> list[Button]:
    return [
        play_button(ctx, short_label(play, ctx.tr), play, style="danger" if play.bomb else None)
        for play in plays
    ]


def card_keys(ctx: TichuContext, prompt: Prompt) -> list[Row]:
    """A button for each card, which stays where it is while others are picked."""
    chosen = picks(ctx)
    keys = (
        ctx.button("✓" + card_sign(card), prompt, "drop", place, style="primary")
        if place in chosen
        else ctx.button(card_sign(card), prompt, "take", place)
        for place, card in enumerate(ctx.view.hand)
    )
    return in_rows(keys, 5)
