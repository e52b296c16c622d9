"""A play that is asked about first: its wish, its partner, its Phoenix, or a bomb at stake.

The buttons above only choose, and the play is made from the last row, where no button that opens
the question can be.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from core.games import Assessment, Illegal, Move, Seat
from core.games.tichu import TichuView
from core.games.tichu.assessment import (
    PARTNER,
    PHOENIX_RANK,
    WISH,
    assess_play,
    assess_written,
    playable,
)
from core.games.tichu.cards import DOG, MAH_JONG, RANKS, Cards
from core.games.tichu.combinations import Play
from core.games.tichu.notation import Written, read_play
from core.text.tichu import NARRATOR
from core.text.tichu.labels import rank_label, short_label
from telegram_bot.screens.parts import Button, Row, Style, bold, in_rows, lines
from telegram_bot.screens.tichu import drafts
from telegram_bot.screens.tichu.drafts import TichuContext
from telegram_bot.screens.tichu.keyboards import Panel, back, is_deciding, play_button
from telegram_bot.screens.widths import with_name


class Choice(NamedTuple):
    play: Play
    then: int
    """The wish, or the Dog's partner where there are two; otherwise 0."""

    def assessed(self, view: TichuView) -> Assessment:
        if DOG in self.play.cards:
            return assess_play(view, self.play, partner=self.then)
        return assess_play(view, self.play, self.then)

    def move(self, view: TichuView) -> Move:
        return self.assessed(view).move


def assess_cards(
    view: TichuView, cards: Cards, phoenix: int = 0, then: int | None = None
) -> Assessment:
    """Of a play as a button spells it."""
    wish = then if then and then in RANKS and MAH_JONG in cards else 0
    return assess_written(view, Written(cards, phoenix, wish, then))


def choice_of(view: TichuView, cards: Cards, phoenix: int = 0, then: int | None = None) -> Choice:
    written = read_play(assess_cards(view, cards, phoenix, then).move.words)
    return Choice(written.on(view.top), written.partner or written.wish)


def held(ctx: TichuContext) -> Choice | None:
    """The play that is being asked about, while it is legal."""
    if words := drafts.steps(ctx).get("then"):
        with suppress(Illegal):
            return choice_of(ctx.view, drafts.read_cards(words[0]), *map(int, words[1:3]))
    return None


def warnings(ctx: TichuContext, choice: Choice) -> list[str]:
    return [NARRATOR.explain(warning, ctx.tr) for warning in choice.assessed(ctx.view).warnings]


def confirming(ctx: TichuContext, choice: Choice) -> Panel:
    view, tr = ctx.view, ctx.tr
    prompt = drafts.prompt_for(view, choice.play)
    options = dict(_options(ctx, choice))
    doubts = warnings(ctx, choice) or [tr("tichu-chat-is-bomb")] * choice.play.bomb
    chosen = tr("tichu-chat-confirm", move=NARRATOR.phrase(choice.move(view), tr))
    questions = [bold(tr(f"tichu-ask-{key}")) for key in options if key]
    how = [*questions, tr("tichu-chat-then-play")] if questions else [bold(tr("tichu-ask-anyway"))]
    text = lines(chosen, *doubts, *how)
    rows = [row for group in options.values() for row in group]
    yes = ctx.button(tr("tichu-play"), prompt, "yes", style="success")
    # Out of turn, the place beside it would be Sit out's.
    if is_deciding(ctx):
        return Panel(text, rows, [yes, back(ctx, view.question or prompt)])
    return Panel(text, [[back(ctx, prompt)], *rows], [yes])


def _options(ctx: TichuContext, choice: Choice) -> Iterator[tuple[str, list[Row]]]:
    """Each group of options, with the choice that it is for."""
    view, tr, (play, then) = ctx.view, ctx.tr, choice

    def key(label: str, option: Choice) -> Button:
        chosen = option == choice
        style: Style | None = "primary" if chosen else None
        return play_button(ctx, "✓" * chosen + label, *option, verb="hold", style=style)

    def partner(seat: Seat) -> Button:
        cards = tr("tichu-chat-cards", count=view.counts[seat])
        label = with_name(lambda name: f"✓{name} · {cards}", tr.names[seat])
        return key(label.removeprefix("✓"), Choice(play, seat))

    bombs = [other for other in view.plays() if other.bomb]
    others = bombs if play in bombs else playable(view, play.cards)[::-1]
    if len(others) > 1:
        keys = (key(short_label(other, tr), Choice(other, then)) for other in others)
        yield "" if play.bomb else PHOENIX_RANK, in_rows(keys, 2)
    to_choose = assess_play(view, play).to_choose
    if WISH in to_choose:
        ranks = in_rows((key(rank_label(rank), Choice(play, rank)) for rank in RANKS), 7)
        yield WISH, [*ranks, [key(tr("tichu-no-wish"), Choice(play, 0))]]
    elif PARTNER in to_choose:
        yield PARTNER, [[partner(seat)] for seat in view.partners]
