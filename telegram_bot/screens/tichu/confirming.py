"""A play that is asked about first: its wish, its partner, its Phoenix, or a bomb at stake.

The buttons above only choose, and the play is made from the last row, where no button that opens
the question can be.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from core.games import Illegal, Move, Seat
from core.games.tichu import TichuView
from core.games.tichu.cards import DOG, MAH_JONG, RANKS, Cards
from core.games.tichu.combinations import Play
from core.games.tichu.notation import play_move
from core.games.tichu.plays import broken_bombs
from core.games.tichu.tricks import RoundStage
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

    def move(self, view: TichuView) -> Move:
        assert view.seat is not None
        if self.play.cards == (DOG,) and len(view.partners) > 1:
            return play_move(view.seat, self.play, partner=self.then)
        return play_move(view.seat, self.play, self.then)


def choice_of(view: TichuView, cards: Cards, phoenix: int = 0, then: int | None = None) -> Choice:
    """What is not said is the highest Phoenix, no wish, and a partner who is still in."""
    plays = [play for play in drafts.playable(view, cards) if phoenix in (0, play.phoenix)]
    if not plays:
        raise Illegal("tichu-no-combination")
    if cards == (DOG,) and len(view.partners) > 1:
        still_in = min(view.partners, key=lambda partner: partner in view.out)
        return Choice(plays[0], then if then is not None and then in view.partners else still_in)
    return Choice(plays[0], then if then and then in RANKS and MAH_JONG in cards else 0)


def held(ctx: TichuContext) -> Choice | None:
    """The play that is being asked about, while it is legal."""
    if words := drafts.steps(ctx).get("then"):
        with suppress(Illegal):
            return choice_of(ctx.view, drafts.read_cards(words[0]), *map(int, words[1:3]))
    return None


def ends_round(view: TichuView, play: Play) -> bool:
    return len(play.cards) == len(view.hand) and not view.after(play).waiting


def has_options(view: TichuView, play: Play) -> bool:
    """A wish or a partner, unless the round ends and it would make no difference."""
    chooses = MAH_JONG in play.cards or (DOG in play.cards and len(view.partners) > 1)
    return chooses and not ends_round(view, play)


def warnings(ctx: TichuContext, choice: Choice) -> Iterator[str]:
    """Why the play may be a slip."""
    view, tr, play = ctx.view, ctx.tr, choice.play
    if broken := broken_bombs(play, view.hand):
        yield tr("tichu-chat-breaks", bombs=", ".join(short_label(bomb, tr) for bomb in broken))
    if view.trick and view.trick[-1].seat == view.seat:
        yield tr("tichu-chat-own-play")
    if DOG in play.cards:
        after = view.after(play, choice.then if len(view.partners) > 1 else None)
        if after.stage is RoundStage.PLAY and after.turn == view.seat:
            yield tr("tichu-chat-dog-returns")


def confirming(ctx: TichuContext, choice: Choice) -> Panel:
    view, tr = ctx.view, ctx.tr
    prompt = drafts.prompt_for(view, choice.play)
    options = dict(_options(ctx, choice))
    doubts = [*warnings(ctx, choice)] or [tr("tichu-chat-is-bomb")] * choice.play.bomb
    chosen = tr("tichu-chat-confirm", move=NARRATOR.phrase(choice.move(view), tr))
    questions = [key for key in options if key] or ["tichu-chat-play-anyway"]
    text = lines(chosen, *doubts, *(bold(tr(key)) for key in questions))
    rows = [row for group in options.values() for row in group]
    yes = ctx.button(tr("tichu-chat-play"), prompt, "yes", style="success")
    # Out of turn, the place beside it would be Sit out's.
    if is_deciding(ctx):
        return Panel(text, rows, [yes, back(ctx, prompt)])
    return Panel(text, [[back(ctx, prompt)], *rows], [yes])


def _options(ctx: TichuContext, choice: Choice) -> Iterator[tuple[str, list[Row]]]:
    """Each group of options, with the message that explains it."""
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
    others = bombs if play in bombs else drafts.playable(view, play.cards)[::-1]
    if len(others) > 1:
        keys = (key(short_label(other, tr), Choice(other, then)) for other in others)
        yield "" if play.bomb else "tichu-chat-phoenix", in_rows(keys, 2)
    if has_options(view, play) and MAH_JONG in play.cards:
        ranks = in_rows((key(rank_label(rank), Choice(play, rank)) for rank in RANKS), 7)
        yield "tichu-chat-wish-for", [*ranks, [key(tr("tichu-chat-no-wish"), Choice(play, 0))]]
    elif has_options(view, play):
        yield "tichu-chat-dog-to", [[partner(seat)] for seat in view.partners]
