"""Bidding: the likely amounts, pages of every amount, and the bluff's one question.

The buttons are `bid AMOUNT`, `bluff AMOUNT`, `amounts FROM` and `pass MOVES`.
"""

from collections.abc import Iterable, Sequence

from core.games import Move, Prompt, Refusal
from core.games.kuhhandel import KuhhandelView, events
from core.games.kuhhandel.auction import check_bid
from core.games.kuhhandel.money import STEP, all_money, cheapest, exact_amounts
from core.games.kuhhandel.notation import read_number, write
from core.text.kuhhandel import animal_name
from telegram_bot.screens.kuhhandel.amounts import spread, typed_amounts
from telegram_bot.screens.kuhhandel.table import KuhhandelScene
from telegram_bot.screens.parts import Button, Row, Screen, bold, in_rows, lines
from telegram_bot.screens.scene import Draft, Meaning, Reaction

_LIKELY = 8
_PAGE = 200
_LEAP = 1000
_RAISES = (10, 20, 50, 100)
_PASS = {"pass", "패스"}


def _prompt(view: KuhhandelView) -> Prompt | None:
    """What a bid answers: the whole of an open auction, or the question put to all bidders."""
    if not (view.auction and view.auction.bidding):
        return None
    return next(iter(view.chances or view.asked.values()))


def shared_rows(scene: KuhhandelScene) -> Sequence[Row]:
    """The board's buttons, which cannot depend on anyone's money."""
    view = scene.view
    if not (view.auction and (prompt := _prompt(view))):
        return ()
    raised = () if view.sealed else (view.auction.price + step for step in _RAISES)
    amounts = [amount for amount in raised if amount <= all_money(len(view.herds))]
    bids = [scene.button(str(amount), prompt, "bid", amount) for amount in amounts]
    return [*in_rows(bids, len(_RAISES)), [_pass(scene, prompt)]]


def screen(scene: KuhhandelScene) -> Screen | None:
    view = scene.view
    if not ((prompt := _prompt(view)) and (view.bids or view.question)):
        return None
    match scene.draft:
        case Draft(words=("bluff", amount)) if int(amount) in view.bids:
            return _bluff(scene, prompt, int(amount))
        case Draft(words=("amounts", start)) if view.bids:
            return _every_amount(scene, prompt, int(start))
    return _likely_amounts(scene, prompt)


def _likely_amounts(scene: KuhhandelScene, prompt: Prompt) -> Screen:
    view, tr = scene.view, scene.tr
    exact = [amount for amount in exact_amounts(view.money) if amount in view.bids]
    # In an open auction the smallest raise is the usual bid, with or without the change for it.
    amounts = exact if view.sealed else sorted({*view.bids[:1], *exact})
    last = []
    if view.bids:
        last.append(scene.button(tr("kuhhandel-other-amount"), prompt, "amounts", view.bids[0]))
    if view.question:
        last.append(_pass(scene, prompt))
    ties = tr("kuhhandel-tie-order") if view.sealed else ""
    question = "sealed" if view.sealed else "open" if view.question else "passed"
    return Screen(
        lines(bold(tr(f"kuhhandel-ask-{question}")), _limit(scene) or ties),
        [*in_rows(_bids(scene, prompt, spread(amounts, _LIKELY)), 4), last],
    )


def _limit(scene: KuhhandelScene) -> str:
    view = scene.view
    assert view.auction and view.seat is not None
    limit = view.auction.limits[view.seat]
    shown = limit < all_money(len(view.herds))
    return scene.tr("kuhhandel-bid-above-shown", limit=limit) if shown else ""


def _every_amount(scene: KuhhandelScene, prompt: Prompt, start: int) -> Screen:
    legal = scene.view.bids
    start = min(max(start, legal[0]), legal[-1])
    page = [amount for amount in range(start, start + _PAGE, STEP) if amount in legal]
    turns: dict[int, str] = {}
    for step, label in ((-_LEAP, "« {}"), (-_PAGE, "‹ {}"), (_PAGE, "{} ›"), (_LEAP, "{} »")):
        to = max(start + step, legal[0])
        if to != start and to in legal:
            turns[to] = label.format(to)
    bluffs = scene.tr("kuhhandel-bluff-above", cash=sum(scene.view.money))
    last = [scene.button(scene.tr("kuhhandel-back"), prompt, "back")]
    return Screen(
        lines(bold(scene.tr("kuhhandel-ask-amount")), _limit(scene) or bluffs),
        [
            *in_rows(_bids(scene, prompt, page), 5),
            *in_rows((scene.button(text, prompt, "amounts", to) for to, text in turns.items()), 4),
            [*last, _pass(scene, prompt)] if scene.view.question else last,
        ],
    )


def _bluff(scene: KuhhandelScene, prompt: Prompt, amount: int) -> Screen:
    tr = scene.tr
    confirm = tr("kuhhandel-bluff-button", amount=amount)
    return Screen(
        lines(bold(tr("kuhhandel-ask-bluff", amount=amount)), tr("kuhhandel-bluff-risk")),
        [
            [
                scene.button(tr("kuhhandel-back"), prompt, "back"),
                scene.button(confirm, prompt, "bluff", amount, style="danger"),
            ]
        ],
    )


def _bids(scene: KuhhandelScene, prompt: Prompt, amounts: Iterable[int]) -> list[Button]:
    cash = sum(scene.view.money)
    return [
        scene.button(str(amount), prompt, "bid", amount, style="danger" if amount > cash else None)
        for amount in amounts
    ]


def _pass(scene: KuhhandelScene, prompt: Prompt) -> Button:
    return scene.button(scene.tr("kuhhandel-move-pass"), prompt, "pass", scene.view.moves)


def tap(scene: KuhhandelScene, meaning: Meaning) -> Reaction | None:
    view, prompt = scene.view, meaning.prompt
    if not _prompt(view):
        return None
    match meaning.words:
        case ("bid" | "bluff") as verb, word:
            amount = read_number(word)
            if verb == "bid" and amount in view.bids and amount > sum(view.money):
                toast = scene.tr("kuhhandel-bluff-toast", amount=amount, cash=sum(view.money))
                return Reaction(draft=Draft(prompt, ("bluff", str(amount))), toast=toast)
            return Reaction(write(view.seat, "bid", amount), toast=_bid_toast(scene, amount))
        case "amounts", word:
            start = read_number(word) // STEP * STEP
            return Reaction(draft=Draft(prompt, ("amounts", str(start))))
        case "pass", word:
            _check_unspent(view, drawn=read_number(word))
            return Reaction(Move(view.seat, "pass"), toast=scene.tr("kuhhandel-pass-toast"))
    return None


def _check_unspent(view: KuhhandelView, drawn: int) -> None:
    """A Pass button outlives others' bids, but not an answer of the tapper's own."""
    for event in reversed(view.events):
        if event.move <= drawn:
            return
        if isinstance(event, events.Bid | events.Passed) and event.seat == view.seat:
            raise Refusal("kuhhandel-pass-spent")


def _bid_toast(scene: KuhhandelScene, amount: int) -> str:
    cost = sum(cheapest(scene.view.money, amount))
    key = "kuhhandel-bid-toast-inexact" if cost > amount else "kuhhandel-bid-toast"
    return scene.tr(key, amount=amount, cost=cost)


def typed(scene: KuhhandelScene, text: str) -> Sequence[Button]:
    view, tr = scene.view, scene.tr
    if not (view.auction and view.seat is not None and (prompt := _prompt(view))):
        return ()
    animal = animal_name(view.auction.animal, tr)
    if text.strip().lower() in _PASS:
        return [_pass(scene, prompt)._replace(label=tr("kuhhandel-typed-pass", animal=animal))]
    amount, *more = typed_amounts(text)
    if more:
        raise Refusal("kuhhandel-form-bid")
    check_bid(amount, view.auction.price, view.auction.limits[view.seat], len(view.herds))
    label = tr("kuhhandel-typed-bid", amount=amount, animal=animal)
    return [scene.button(label, prompt, "bid", amount)]
