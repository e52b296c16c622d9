"""The buttons that several screens share, and the shape that keeps a second tap harmless.

Screens grow upwards, so the last row stays under the thumb. Its first two places belong to the
`Panel`: a move on the left, and beside it something that can be undone. A call and a bomb follow.
Whatever comes up under a button once it is tapped makes no move.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from markupsafe import Markup

from core.games import Prompt
from core.games.tichu import RULES
from core.games.tichu.combinations import Play
from core.games.tichu.plays import broken_bombs
from core.text.tichu.labels import card_sign, short_label
from telegram_bot.screens.parts import Button, Row, Style, in_rows
from telegram_bot.screens.tichu.drafts import TichuContext, picks, prompt_for, spell, steps

WAITING = "⏳"


class Panel(NamedTuple):
    """What a player is asked or told, with the buttons for it."""

    text: Markup
    rows: Sequence[Row] = ()
    last: Row = ()


def play_button(
    ctx: TichuContext,
    label: str,
    play: Play,
    *then: int,
    verb: str = "play",
    style: Style | None = None,
) -> Button:
    """`play` makes the move unless there is something to ask; `hold` always asks."""
    prompt = prompt_for(ctx.view, play)
    return ctx.button(label, prompt, verb, spell(play.cards), play.phoenix, *then, style=style)


def play_keys(ctx: TichuContext, plays: Iterable[Play]) -> list[Button]:
    """Those that break a bomb are marked, and come last."""
    breaking = {play: bool(broken_bombs(play, ctx.view.hand)) for play in plays}
    return [
        play_button(
            ctx,
            "⚠️" * breaking[play] + short_label(play, ctx.tr),
            play,
            style="danger" if play.bomb else None,
        )
        for play in sorted(breaking, key=breaking.__getitem__)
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


def back(ctx: TichuContext, prompt: Prompt) -> Button:
    """It names a question that it closes, so that a second tap closes nothing more."""
    closes = ["then"] if "then" in steps(ctx) else []
    return ctx.button(ctx.tr("tichu-chat-back"), prompt, "back", *closes)


def is_alone(ctx: TichuContext) -> bool:
    return len(ctx.computers) == len(ctx.view.order) - 1


def is_deciding(ctx: TichuContext) -> bool:
    """It is the reader's turn, and no preset answers. A preset pass is not worth a message."""
    return ctx.view.in_turn and not RULES.preset_move(ctx.view, ctx.presets)
