"""Which buttons typed text stands for."""

from collections.abc import Sequence

from core.games import Refusal
from core.games.kuhhandel.assessment import bid_prompt
from core.games.kuhhandel.auction import check_bid
from core.games.kuhhandel.money import cheapest
from core.text.kuhhandel.labels import animal_name
from core.text.kuhhandel.typed import Typed, read_typed, typed_cards
from core.text.typed import folded, saying_how_read
from telegram_bot.screens.kuhhandel import bidding, questions
from telegram_bot.screens.kuhhandel.selection import Selection, blanks, drafted
from telegram_bot.screens.kuhhandel.table import KuhhandelContext
from telegram_bot.screens.parts import Button, Screen
from telegram_bot.screens.protocol import CallbackData, is_idle
from telegram_bot.screens.widths import with_name

_ANSWERS = ("bid", "pass", "take", "drop")


def readings(ctx: KuhhandelContext, text: str, screen: Screen) -> Sequence[Button]:
    """A button of the `screen` by its label, or a move in words."""
    view = ctx.view
    shown = [button for row in screen.rows for button in row if not is_idle(button)]
    # A bid's own label does not name the animal, which a question about it has to.
    # And a number is a whole offer, never one more card.
    labelled = [b for b in shown if folded(b.label) == folded(text) and _verb(b) not in _ANSWERS]
    if labelled:
        return labelled
    if not (view.question or bid_prompt(view)):
        raise Refusal("kuhhandel-typed-unasked", names=", ".join(map(ctx.tr.name, view.asked)))
    typed = read_typed(text, {s: name for s, name in enumerate(ctx.tr.names) if s != view.seat})
    with saying_how_read(_reading(ctx, typed), ctx.tr, "kuhhandel"):
        return _buttons(ctx, typed, shown)


def _reading(ctx: KuhhandelContext, typed: Typed) -> str:
    tr = ctx.tr
    parts = (
        typed.verb and tr("kuhhandel-typed-verb", verb=typed.verb),
        "" if typed.rival is None else tr.names[typed.rival],
        typed.animal and animal_name(typed.animal, tr),
        "" if typed.amounts is None else " + ".join(map(str, typed.amounts[:12] or [0])),
    )
    return " · ".join(part for part in parts if part)


def _buttons(ctx: KuhhandelContext, typed: Typed, shown: Sequence[Button]) -> list[Button]:
    view = ctx.view
    if (current := view.auction or view.trade) and typed.animal not in (None, current.animal):
        raise Refusal("kuhhandel-typed-other-animal", animal=animal_name(current.animal, ctx.tr))
    buttons = (
        _reply(ctx, typed, shown) or _bid(ctx, typed) or _plain(ctx, typed) or _cards(ctx, typed)
    )
    if not buttons:
        raise Refusal(f"kuhhandel-typed-for-{view.question.kind if view.question else 'bid'}")
    return buttons


def _verb(button: Button) -> str:
    return CallbackData.parse(button.data).words[0]


def _reply(ctx: KuhhandelContext, typed: Typed, shown: Sequence[Button]) -> list[Button]:
    """One word that answers the screen: yes to what it proposes, or no to go back from it."""
    if typed != Typed(typed.verb):
        return []
    picked = drafted(ctx)
    verbs: tuple[str, ...] = ()
    if typed.verb in ("no", "back"):
        verbs = ("back",)
    elif picked and picked.finished and (typed.verb == "yes" or _fits(picked, typed)):
        verbs = ("send",)
    elif typed.verb == "yes":
        verbs = ("bluff", "cheapest")
    return [button for button in shown if _verb(button) in verbs]


def _bid(ctx: KuhhandelContext, typed: Typed) -> list[Button]:
    view, tr = ctx.view, ctx.tr
    if not (view.auction and view.seat is not None and (prompt := bid_prompt(view))):
        return []
    animal = animal_name(view.auction.animal, tr)
    match typed:
        case Typed("pass" | "no", None, _, None):
            label = tr("kuhhandel-typed-pass", animal=animal)
            return [bidding.pass_button(ctx, prompt)._replace(label=label)]
        case Typed("" | "bid", None, _, (amount,)):
            check_bid(amount, view.auction.price, view.auction.limits[view.seat], len(view.herds))
            label = tr("kuhhandel-typed-bid", amount=amount, animal=animal)
            return [ctx.button(label, prompt, "bid", amount)]
        case Typed("" | "bid", None, _, (_, _, *_)):
            raise Refusal("kuhhandel-form-bid")
    return []


def _plain(ctx: KuhhandelContext, typed: Typed) -> list[Button]:
    """The moves that are one word."""
    view, prompt = ctx.view, ctx.view.question
    price = view.auction.price if view.auction else None
    if not prompt or typed.rival is not None or typed.amounts not in (None, (price,)):
        return []
    match prompt.kind, typed.verb:
        case "turn", "auction":
            return [questions.auction_button(ctx, prompt)]
        case "sale", "sell" | "buy":
            return [questions.sale_button(ctx, prompt, typed.verb)]
        case "pay", "pay" if typed.amounts is None:
            return [questions.pay_button(ctx, prompt)]
        case "answer", "accept":
            return [ctx.button(ctx.tr("kuhhandel-accept"), prompt, "accept")]
    return []


def _cards(ctx: KuhhandelContext, typed: Typed) -> list[Button]:
    """Typing picks the cards. The player sees which they are, and then sends them."""
    view, picked = ctx.view, drafted(ctx)
    named = typed.rival is not None or typed.animal
    candidates = [picked] if picked and not named else blanks(ctx)
    fitting = [c for c in candidates if _fits(c, typed)]
    if not fitting:
        return []
    if typed.amounts is None:
        return [questions.challenge_button(c, across=1) for c in fitting if c.challenge]
    cards = typed_cards(typed.amounts, view.money)
    if view.auction and view.question and cards == cheapest(view.money, view.auction.price):
        return [questions.pay_button(ctx, view.question)]
    return [c.of(cards).opener(_label(c.of(cards))) for c in fitting]


def _fits(selection: Selection, typed: Typed) -> bool:
    challenge = selection.challenge
    if typed.verb not in ("", selection.move.verb, "" if selection.ctx.view.auction else "offer"):
        return False
    return not challenge or (
        typed.rival in (None, challenge.rival) and typed.animal in (None, challenge.animal)
    )


def _label(selection: Selection) -> str:
    tr, challenge = selection.ctx.tr, selection.challenge
    if not challenge:
        return selection.sending
    facts = {"animal": animal_name(challenge.animal, tr), "total": sum(selection.cards)}
    return with_name(
        lambda name: tr("kuhhandel-typed-trade", rival=name, **facts), tr.names[challenge.rival]
    )
