"""The table in words: what just happened, who owns what, and what is going on now."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from core.games import Seat
from core.games.kuhhandel import SET, WORTH, Animal, KuhhandelView
from core.games.kuhhandel.animals import sets
from core.games.kuhhandel.assessment import cost
from core.games.kuhhandel.view import AuctionView, TradeView
from core.text import Translator
from core.text.kuhhandel.labels import EMOJI, animal_name, animals, faces, pile, score_sum
from telegram_bot.screens.kuhhandel.history import recent
from telegram_bot.screens.parts import bold, dotted, lines, paragraphs
from telegram_bot.screens.protocol import ScreenContext

KuhhandelContext = ScreenContext[KuhhandelView]


def title(animal: Animal, tr: Translator) -> str:
    return animal_name(animal, tr).capitalize()


def overview(ctx: KuhhandelContext) -> Markup:
    """From the past down to the present, which ends up next to the buttons."""
    players = (_player(ctx, seat) for seat in range(len(ctx.view.herds)))
    return paragraphs(lines(recent(ctx), *players, _deck(ctx)), lines(*_now(ctx)))


def _deck(ctx: KuhhandelContext) -> Markup:
    view, tr = ctx.view, ctx.tr
    donkey = tr("kuhhandel-next-donkey", sign=EMOJI[Animal.DONKEY], amount=view.next_payout)
    return dotted(tr("kuhhandel-left", count=view.left), donkey if view.next_payout else "")


def in_private(ctx: KuhhandelContext) -> str:
    """For the board: what the people who are awaited can do only in their private chats."""
    view, tr = ctx.view, ctx.tr
    people = {seat: prompt.kind for seat, prompt in view.asked.items() if seat not in ctx.computers}
    kind = min(people.values(), default=None)
    if kind in (None, "sale") or (kind == "bid" and not view.sealed):
        return ""
    return tr(f"kuhhandel-privately-{kind}")


def _heading(ctx: KuhhandelContext, seat: Seat) -> Markup:
    name = ctx.tr.names[seat]
    return bold(ctx.tr("kuhhandel-you", name=name) if seat == ctx.view.seat else name)


def _player(ctx: KuhhandelContext, seat: Seat) -> Markup:
    view, herd = ctx.view, ctx.view.herds[seat]
    unfinished = " ".join(EMOJI[animal] * count for animal, count in herd.items() if count < SET)
    finished = "".join(EMOJI[animal] for animal in sets(herd))
    heading = dotted(
        _heading(ctx, seat),
        ctx.tr("kuhhandel-purse", count=view.purses[seat].count),
        finished and f"✅ {finished} {view.scores[seat]:,}",
    )
    return lines(heading, unfinished)


def _now(ctx: KuhhandelContext) -> Iterable[str]:
    view, tr = ctx.view, ctx.tr
    if view.auction:
        return _auction(ctx, view.auction)
    if view.trade:
        return _trade(ctx, view.trade)
    if view.question or not view.asked:
        return ()
    return [bold(tr("kuhhandel-turn-of", seat=tr.who(view.turn)))]


def _auction(ctx: KuhhandelContext, auction: AuctionView) -> Iterator[str]:
    view, tr, animal = ctx.view, ctx.tr, auction.animal
    seller = tr.who(view.turn)
    yield dotted(
        bold(f"{EMOJI[animal]} {title(animal, tr)} ({WORTH[animal]:,})"),
        tr("kuhhandel-selling", seat=seller),
    )
    owners = [f"{tr.name(s)} {h[animal]}" for s, h in enumerate(view.herds) if animal in h]
    if owners:
        yield tr("kuhhandel-now-owners", owners=" · ".join(owners))
    leader = "" if auction.leader is None else tr.who(auction.leader)
    facts = {"seat": seller, "leader": leader, "price": auction.price}
    if not auction.bidding:
        ((asked, prompt),) = view.asked.items()
        step = "sale" if prompt.kind == "sale" else "kept" if asked == view.turn else "sold"
        yield tr(f"kuhhandel-now-{step}", **facts)
        yield _waiting(ctx) if step == "sale" else ""
        return
    if view.sealed:
        yield tr("kuhhandel-now-sealed", bidders=_answers(ctx))
    else:
        yield tr("kuhhandel-now-leading" if leader else "kuhhandel-now-no-bid", **facts)
        yield _waiting(ctx)
    if ctx.last_call:
        yield bold(tr("kuhhandel-last-call" if leader else "kuhhandel-last-chance", **facts))


def _waiting(ctx: KuhhandelContext) -> str:
    """For onlookers; whoever is asked has a question in its place."""
    players = ", ".join(map(ctx.tr.name, ctx.view.asked))
    return "" if ctx.view.question else ctx.tr("turn-theirs", names=players)


def _answers(ctx: KuhhandelContext) -> str:
    """Who has answered, in the order that settles a tie."""
    view, seats = ctx.view, len(ctx.view.herds)
    bidders = ((view.turn + step) % seats for step in range(1, seats))
    return " · ".join(f"{ctx.tr.name(s)} {'…' if s in view.asked else '✓'}" for s in bidders)


def _trade(ctx: KuhhandelContext, trade: TradeView) -> Iterator[str]:
    tr = ctx.tr
    both = {"seat": tr.who(ctx.view.turn), "rival": tr.who(trade.rival)}
    prize = animals(trade.animal, trade.stake, tr)
    challenge = tr("kuhhandel-now-trade", prize=prize, worth=WORTH[trade.animal], **both)
    yield bold(f"{EMOJI[trade.animal] * trade.stake} {challenge}")
    if trade.offer:
        yield tr("kuhhandel-now-offer", offer=pile(trade.offer, tr), **both)
    if trade.tied:
        yield tr("kuhhandel-now-tied", **both)
    yield _waiting(ctx)


def secrets(ctx: KuhhandelContext) -> Iterator[str]:
    """The player's money, their sealed answer, and what their bid would really cost."""
    view, tr = ctx.view, ctx.tr
    if view.money:
        yield tr(
            "kuhhandel-money", cards=faces(view.money), total=sum(view.money), count=len(view.money)
        )
    else:
        yield tr("kuhhandel-money-none")
    if not (auction := view.auction) or any(p.kind == "pay" for p in view.asked.values()):
        return
    sealed = list(auction.bids.values()) if auction.bidding else []
    yield from (tr("kuhhandel-my-bid", amount=bid) for bid in sealed)
    standing = auction.price if auction.leader == view.seat else sum(sealed)
    if (due := cost(view.money, standing) or 0) > standing:
        yield tr("kuhhandel-bid-inexact", amount=standing, cost=due)


def standings(ctx: KuhhandelContext) -> Markup:
    """With the trade that ended the game."""
    ranked = sorted(range(len(ctx.places)), key=lambda seat: ctx.places[seat])
    return lines(recent(ctx), *(_standing(ctx, seat) for seat in ranked))


def _standing(ctx: KuhhandelContext, seat: Seat) -> Markup:
    view, herd = ctx.view, ctx.view.herds[seat]
    rank = "🏆" if seat in view.winners else f"{ctx.places[seat] + 1}."
    player = Markup("{} {}").format(rank, _heading(ctx, seat))
    if not (finished := "".join(EMOJI[animal] for animal in sets(herd))):
        return dotted(player, "0")
    return lines(dotted(player, finished), score_sum(herd))
