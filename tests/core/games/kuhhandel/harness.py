"""Kuhhandel's side of the contract suite."""

from collections import Counter

from msgspec.structs import replace

from core.games import Move
from core.games.kuhhandel.animals import DECK
from core.games.kuhhandel.money import DONKEY_MONEY, STARTING_MONEY, without
from core.games.kuhhandel.notation import read_money, write
from core.records import BadMove
from core.text.kuhhandel import NARRATOR

SETUPS = [
    ({"bidding": "open"}, 3),
    ({"bidding": "sealed"}, 4),
    ({"bidding": "open", "short": True}, 4),
    ({"bidding": "sealed", "short": True}, 5),
]
RARE = set()
CHANGES = 5


def check(game):
    market, trade = game.market, game.trade
    if not game.moves:
        return
    animals = Counter(market.deck + ([game.auction.animal] if game.auction else []))
    for herd in market.herds:
        assert all(count > 0 for count in herd.values())
        animals.update(herd)
    assert animals == Counter(DECK)

    donkeys = 4 - market.deck.count("donkey")
    money = [*(card for purse in market.purses for card in purse), *((trade and trade.laid) or ())]
    assert sorted(money) == sorted((STARTING_MONEY + DONKEY_MONEY[:donkeys]) * len(market.seats))


def must_show(event, tr):
    steps = "Dealt Turned Bid Passed Answered Closed Sold Kept NoChange Offered"
    return [] if type(event).__name__ in steps.split() else [NARRATOR.tell(event, tr)]


def twin(record, viewer, rng):
    """Another order of the undrawn deck, and other sealed bids, payments and offers."""
    moves = [Move.parse(move) for move in record.moves]
    if not moves:
        return []
    others = list(_other_moves(record, moves, viewer, rng))
    outcomes = _outcomes(record, moves, viewer)
    # The latest secret is always tried: it is the one that a screen is most likely to give away.
    for number, other in others[-1:] + rng.sample(others, min(CHANGES, len(others))):
        changed = [*moves[:number], other, *moves[number + 1 :]]
        if _outcomes(record, changed, viewer) == outcomes:
            moves = changed
    deck = moves[0].words
    left = len(record.replay().market.deck)
    drawn = len(deck) - left
    moves[0] = moves[0]._replace(words=(*deck[:drawn], *rng.sample(deck[drawn:], left)))
    return [str(move) for move in moves]


def _other_moves(record, moves, viewer, rng):
    """For each move whose secret the viewer is not told, another that looks the same."""
    for number, (move, game) in enumerate(zip(moves, record.steps(), strict=False)):
        if move.seat in (None, viewer):
            continue
        if move.verb in ("bid", "pass") and game.sealed:
            amount = rng.choice([None, 10, 20])
            other = write(move.seat, "bid", amount) if amount else write(move.seat, "pass")
            yield number, other
        elif move.verb in ("pay", "trade", "counter", "offer"):
            target = move.words[:2] if move.verb == "trade" else ()
            cards = read_money(move.words[len(target) :])
            spare = without(game.market.purses[move.seat], cards)
            face_down = move.verb in ("trade", "offer") and number == len(moves) - 1
            if cards and spare and (face_down or viewer not in _parties(game, target)):
                kept = rng.sample(cards, len(cards) - 1)
                yield number, write(move.seat, move.verb, *target, *kept, rng.choice(spare))


def _parties(game, target):
    if game.auction:
        return game.turn, game.auction.leader
    return game.turn, int(target[0]) if target else game.trade.rival


def _outcomes(record, moves, viewer):
    """What the table sees after each move, read from the state and not from any view."""
    seen, laid = [], None
    try:
        steps = replace(record, moves=tuple(map(str, moves))).steps()
        next(steps)
        for move, game in zip(moves, steps, strict=True):
            market, auction = game.market, game.auction
            tie = move.verb == "counter" and sum(read_money(move.words)) == sum(laid)
            laid = game.trade and game.trade.laid
            exposed = move.verb == "sell" and auction.bidding
            shown = [market.purses[seat] for seat in auction.shown] if exposed else None
            lead = auction and (auction.leader, auction.price)
            mine = viewer is not None and market.purses[viewer]
            seen.append((tuple(market.herds), dict(game.asked), lead, tie, shown, mine))
    except BadMove:
        return None
    return seen
