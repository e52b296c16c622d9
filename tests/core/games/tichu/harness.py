"""What the contract suite needs to know of Tichu."""

from core.games.tichu.cards import MAH_JONG
from core.games.tichu.events import Gave, Played, Tribute
from core.games.tichu.notation import CARD_NAMES
from core.games.tichu.tricks import RoundStage
from core.text.tichu.labels import play_label

SETUPS = [
    ({"target": 100}, 4),
    ({"variant": "tientsin", "target": 100}, 6),
    *(({"variant": "seigneur"}, seats) for seats in range(5, 13)),
]
RARE = {"grand", "tichu"}


def check(game):
    """No card and no point is lost or made."""
    now, tricks = game.round, game.round.tricks
    if not now.number:
        return
    played = _played(now.history.seen_by(None))
    held = [card for hand in (*now.hands, *now.undrawn.values()) for card in hand]
    assert tuple(sorted(held + played)) == game.variant.deck(len(now.order))
    assert sum(tricks.taken) + tricks.pot == game.variant.worth(played)
    assert sorted(tricks.out) == [seat for seat, hand in enumerate(now.hands) if not hand]
    assert all(now.hands[seat] for seat in tricks.waiting)
    assert (now.stage in (RoundStage.OVER, RoundStage.WINDOW)) != bool(game.asked)


def twin(record, viewer, rng):
    """In this round's moves, cards that the viewer has never seen trade names."""
    game = record.replay()
    now = game.round
    if now.stage is RoundStage.OVER:
        return record.moves
    # From the state: a view that leaked a card would make it count as seen, and hide the leak.
    events = now.history.cards_up()
    seen = {*(() if viewer is None else now.hands[viewer]), *_played(events)}
    handed = (e for e in events if isinstance(e, Gave | Tribute) and viewer in (e.seat, e.to))
    seen.update(card for event in handed for card in event.cards)
    if now.stage not in (RoundStage.DRAW, RoundStage.EXCHANGE):
        seen.add(MAH_JONG)  # Its holder was seen to lead.
    if paid := [e for e in events if isinstance(e, Tribute)]:
        # A tribute is a hand's best, so only cards below every tribute can move unnoticed.
        least = min(card for tribute in paid for card in tribute.cards if card != MAH_JONG)
        seen.update([MAH_JONG], range(least, max(CARD_NAMES) + 1))
    unseen = [CARD_NAMES[c] for c in sorted({*game.variant.deck(len(now.order))} - seen)]
    # A few at a time once play has begun, or a wish that someone passed would seldom allow it.
    names = rng.sample(unseen, min(len(unseen), 6) if now.has_played else len(unseen))
    renamed = dict(zip(names, names[1:] + names[:1], strict=True))
    earlier, current = record.moves[: now.began - 1], record.moves[now.began - 1 :]
    return [*earlier, *(" ".join(renamed.get(w, w) for w in move.split()) for move in current)]


def must_show(event, tr):
    return [play_label(event.play, tr)] if isinstance(event, Played) else []


def _played(events):
    return [card for event in events if isinstance(event, Played) for card in event.play.cards]
