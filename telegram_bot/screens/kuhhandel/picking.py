"""Picking money cards, for a payment, a challenge, a counter-offer or a second offer.

The buttons are `cards MASK`, `add PLACE`, `drop PLACE` and `send`; for a challenge, each is
followed by the rival and the animal. None toggles, so a doubled tap changes nothing. `send` sends
the draft, because the screen may lag behind a quick thumb.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from markupsafe import Markup

from core.games import Move, Prompt, Refusal
from core.games.kuhhandel import WORTH, Animal
from core.games.kuhhandel.events import Pile
from core.games.kuhhandel.money import Money, exact_amounts, together
from core.games.kuhhandel.notation import read_number
from core.games.kuhhandel.view import Challenge, challenges
from core.text.kuhhandel import NARRATOR
from core.text.kuhhandel.labels import animals, pile
from telegram_bot.screens.kuhhandel.amounts import spread, typed_cards
from telegram_bot.screens.kuhhandel.table import KuhhandelContext
from telegram_bot.screens.parts import Button, Row, Screen, Style, bold, in_rows, lines
from telegram_bot.screens.protocol import CallbackData, Draft, TapResult

_VERBS = {"turn": "trade", "pay": "pay", "answer": "counter", "offer": "offer"}
_MASK = re.compile(r"[0-9a-f]{1,14}")
_SHORTCUTS = 4


@dataclass(frozen=True)
class Selection:
    """Some of the player's cards. A purse cannot change while its owner is being asked."""

    ctx: KuhhandelContext
    prompt: Prompt
    challenge: Challenge | None = None
    mask: int = 0
    """One bit for each place in the purse."""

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
    def summary(self) -> str:
        tr = self.ctx.tr
        return tr("kuhhandel-picked", cards=pile(Pile.of(self.cards, True), tr))

    def of(self, cards: Iterable[int]) -> Self:
        """These cards instead: of equal ones, the first in the purse."""
        purse, wanted = self.ctx.view.money, list(cards)
        runs = (((1 << wanted.count(card)) - 1) << purse.index(card) for card in set(wanted))
        return replace(self, mask=sum(runs))

    def button(self, label: str, *words: object, style: Style | None = None) -> Button:
        return self.ctx.button(label, self.prompt, *words, *self.target, style=style)

    def opener(self, label: str, style: Style | None = None) -> Button:
        """A button that makes this the draft."""
        return self.button(label, "cards", f"{self.mask:x}", style=style)


def blanks(ctx: KuhhandelContext) -> list[Selection]:
    """An empty selection for each thing that the player could be picking cards for."""
    view, prompt = ctx.view, ctx.view.question
    if prompt is None or prompt.kind not in _VERBS:
        return []
    if prompt.kind != "turn":
        return [Selection(ctx, prompt)]
    return [Selection(ctx, prompt, trade) for trade in challenges(view.herds, view.turn)]


def _blank(ctx: KuhhandelContext, target: Sequence[str]) -> Selection | None:
    return next((blank for blank in blanks(ctx) if blank.target == tuple(target)), None)


def _drafted(ctx: KuhhandelContext) -> Selection | None:
    """The selection on show, if one is."""
    match ctx.draft:
        case Draft(prompt, ("cards", mask, *target)) if prompt == ctx.view.question:
            blank = _blank(ctx, target)
            return blank and replace(blank, mask=int(mask, 16))
    return _unavoidable(ctx)


def _unavoidable(ctx: KuhhandelContext) -> Selection | None:
    """In a trade, and when only one trade is left to make, the cards are on show from the start."""
    view, candidates = ctx.view, blanks(ctx)
    nothing_else = view.trade or not (view.auction or view.left)
    return candidates[0] if nothing_else and len(candidates) == 1 else None


def screen(ctx: KuhhandelContext) -> Screen | None:
    if not (picked := _drafted(ctx)):
        return None
    tr, kind, cards = ctx.tr, picked.prompt.kind, picked.cards
    label = tr(f"kuhhandel-send-{_VERBS[kind]}", total=sum(cards), count=len(cards))
    rows = [*_card_rows(picked), *_shortcut_rows(picked)]
    auction = ctx.view.auction
    enough = sum(cards) >= auction.price if auction else bool(cards)
    rows.append([picked.button(label, "send", style="primary" if enough else None)])
    if kind == "answer":
        rows.append([ctx.button(tr("kuhhandel-accept"), picked.prompt, "accept")])
    elif not _unavoidable(ctx):
        rows.append([ctx.button(tr("kuhhandel-back"), picked.prompt, "back")])
    return Screen(lines(_question(picked), picked.summary), rows)


def _question(picked: Selection) -> Markup:
    view, tr = picked.ctx.view, picked.ctx.tr
    if picked.challenge:
        rival, animal, stake = picked.challenge
        facts = {"rival": tr.names[rival], "prize": animals(animal, stake, tr)}
        return lines(
            bold(tr("kuhhandel-ask-challenge", worth=WORTH[animal], **facts)),
            _holdings(picked.ctx, rival, animal),
        )
    if view.auction:
        return bold(tr("kuhhandel-ask-cards", price=view.auction.price))
    assert view.trade
    rival = view.trade.rival if view.seat == view.turn else view.turn
    return lines(
        bold(tr(f"kuhhandel-ask-{picked.prompt.kind}")),
        _holdings(picked.ctx, rival, view.trade.animal),
    )


def _holdings(ctx: KuhhandelContext, rival: int, animal: Animal) -> str:
    view, tr = ctx.view, ctx.tr
    assert view.seat is not None
    mine, theirs = view.herds[view.seat][animal], view.herds[rival][animal]
    return tr("kuhhandel-holdings", mine=mine, theirs=theirs, rival=tr.names[rival])


def _card_rows(picked: Selection) -> list[Row]:
    buttons = (
        picked.button(f"✓{card}", "drop", place, style="success")
        if picked.mask >> place & 1
        else picked.button(str(card), "add", place)
        for place, card in enumerate(picked.ctx.view.money)
    )
    return in_rows(buttons, 6)


def _shortcut_rows(picked: Selection) -> list[Row]:
    """Whole offers in one tap. They leave the picked 0s in, since those are the bluff."""
    view = picked.ctx.view
    if view.auction:
        return []
    ways = exact_amounts(view.money)
    zeros = [card for card in picked.cards if not card]
    amounts = spread([amount for amount in ways if amount], _SHORTCUTS + 1)[1:]
    return in_rows(
        (picked.of(together(zeros, ways[amount])).opener(f"= {amount}") for amount in amounts),
        _SHORTCUTS,
    )


def tap(ctx: KuhhandelContext, callback: CallbackData) -> TapResult | None:
    match callback.words:
        case "send", *target if _blank(ctx, target):
            picked = _drafted(ctx)
            if not picked or picked.target != tuple(target):
                raise Refusal("kuhhandel-picked-other")
            return TapResult(picked.move, toast=NARRATOR.phrase(picked.move, ctx.tr))
        case ("cards" | "add" | "drop") as verb, word, *target if blank := _blank(ctx, target):
            drafted = _drafted(ctx)
            picked = drafted if drafted and drafted.target == blank.target else blank
            picked = replace(picked, mask=_changed(picked, verb, word))
            draft = Draft(picked.prompt, ("cards", f"{picked.mask:x}", *picked.target))
            return TapResult(draft=draft, toast=picked.summary)
    return None


def _changed(picked: Selection, verb: str, word: str) -> int:
    places = len(picked.ctx.view.money)
    if verb == "cards" and _MASK.fullmatch(word) and int(word, 16) < 1 << places:
        return int(word, 16)
    if verb != "cards" and (place := read_number(word)) < places:
        return picked.mask | 1 << place if verb == "add" else picked.mask & ~(1 << place)
    raise Refusal("button-unknown")


def typed(ctx: KuhhandelContext, text: str) -> Sequence[Button]:
    """Typing picks the cards. The player sees which they are, and then sends them."""
    drafted = _drafted(ctx)
    if not (candidates := [drafted] if drafted else blanks(ctx)):
        return ()
    cards = typed_cards(text, ctx.view.money)
    picks = (candidate.of(cards) for candidate in candidates)
    return [picked.opener(NARRATOR.phrase(picked.move, ctx.tr)) for picked in picks]
