"""Some of a player's money cards, and the move that they are being picked for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from core.games import Assessment, Move, Prompt
from core.games.kuhhandel.assessment import assess
from core.games.kuhhandel.events import Pile
from core.games.kuhhandel.money import Money
from core.games.kuhhandel.view import Challenge, challenges
from core.text.kuhhandel.labels import pile
from telegram_bot.screens.kuhhandel.table import KuhhandelContext
from telegram_bot.screens.parts import Button, Style
from telegram_bot.screens.protocol import Draft

_VERBS = {"turn": "trade", "pay": "pay", "answer": "counter", "offer": "offer"}


@dataclass(frozen=True)
class Selection:
    """A purse cannot change while its owner is being asked, so a card is known by its place."""

    ctx: KuhhandelContext
    prompt: Prompt
    challenge: Challenge | None = None
    mask: int = 0
    """One bit for each place in the purse."""
    empty_handed: bool = False
    """The player chose to offer no cards, as opposed to having picked none yet."""

    @property
    def cards(self) -> Money:
        return tuple(c for place, c in enumerate(self.ctx.view.money) if self.mask >> place & 1)

    @property
    def target(self) -> tuple[str, ...]:
        return (str(self.challenge.rival), self.challenge.animal.value) if self.challenge else ()

    @property
    def move(self) -> Move:
        words = (*self.target, *map(str, self.cards))
        return Move(self.ctx.view.seat, _VERBS[self.prompt.kind], words)

    @property
    def assessed(self) -> Assessment:
        return assess(self.ctx.view, self.move)

    @property
    def finished(self) -> bool:
        """Choosing No cards is the answer to the warning about an empty offer."""
        assessed = self.assessed
        return not assessed.to_choose and (self.empty_handed or not assessed.warnings)

    @property
    def draft(self) -> Draft:
        cards = ("none",) if self.empty_handed else ("cards", f"{self.mask:x}")
        return Draft(self.prompt, (*cards, *self.target), str(self.move))

    @property
    def summary(self) -> str:
        tr = self.ctx.tr
        return tr("kuhhandel-picked", cards=pile(Pile.of(self.cards, True), tr))

    @property
    def sending(self) -> str:
        """The label of the button that makes the move."""
        if self.assessed.warnings and not self.empty_handed:
            return self.ctx.tr("kuhhandel-send-unpicked")
        key = f"kuhhandel-send-{self.move.verb}"
        return self.ctx.tr(key, total=sum(self.cards), count=len(self.cards))

    def of(self, cards: Iterable[int]) -> Self:
        """These cards instead: of equal ones, the first in the purse."""
        purse, wanted = self.ctx.view.money, list(cards)
        runs = (((1 << wanted.count(card)) - 1) << purse.index(card) for card in set(wanted))
        return replace(self, mask=sum(runs), empty_handed=not wanted)

    def button(self, label: str, *words: object, style: Style | None = None) -> Button:
        return self.ctx.button(label, self.prompt, *words, *self.target, style=style)

    def opener(self, label: str, style: Style | None = None) -> Button:
        """A button that makes this the draft."""
        if self.empty_handed:
            return self.button(label, "none", style=style)
        return self.button(label, "cards", f"{self.mask:x}", style=style)


def blanks(ctx: KuhhandelContext) -> list[Selection]:
    """An empty selection for each thing that the player could be picking cards for."""
    view, prompt = ctx.view, ctx.view.question
    if prompt is None or prompt.kind not in _VERBS:
        return []
    if prompt.kind != "turn":
        return [Selection(ctx, prompt)]
    return [Selection(ctx, prompt, trade) for trade in challenges(view.herds, view.turn)]


def blank_for(ctx: KuhhandelContext, target: Sequence[str]) -> Selection | None:
    return next((blank for blank in blanks(ctx) if blank.target == tuple(target)), None)


def drafted(ctx: KuhhandelContext) -> Selection | None:
    """The selection on show, if one is."""
    match ctx.draft:
        case Draft(prompt, ("cards", mask, *target)) if prompt == ctx.view.question:
            return (blank := blank_for(ctx, target)) and replace(blank, mask=int(mask, 16))
        case Draft(prompt, ("none", *target)) if prompt == ctx.view.question:
            return (blank := blank_for(ctx, target)) and blank.of(())
    return unavoidable(ctx)


def unavoidable(ctx: KuhhandelContext) -> Selection | None:
    """In a trade, and when only one trade is left to make, the cards are on show from the start."""
    view, candidates = ctx.view, blanks(ctx)
    nothing_else = view.trade or not (view.auction or view.left)
    return candidates[0] if nothing_else and len(candidates) == 1 else None
