"""Writes a record of ours as Brettspielwelt would have logged it."""

from core.games import Move

SPECIALS = {"MAH": "Ma", "DOG": "Hu", "PHX": "Ph", "DRG": "Dr"}
RANKS = {"T": "10", "J": "B", "Q": "D"}
HEADING = "---------------{}------------------"


def card(word):
    suit = word[1].upper().replace("K", "S")
    return SPECIALS.get(word[:3]) or suit + RANKS.get(word[0], word[0])


def cards(words):
    return "".join(f"{card(word)} " for word in words)


def logged_rounds(record):
    """Each round's text."""
    names, lines, totals = record.players, [], (0, 0)
    tags = [f"({seat}){name}" for seat, name in enumerate(names)]
    steps = record.steps()
    next(steps)
    for move, game in zip(map(Move.parse, record.moves), steps, strict=True):
        lines += _lines(move, game, names, tags)
        if game.settled == game.moves:
            points = (now - before for now, before in zip(game.totals, totals, strict=True))
            yield "\n".join([*lines, "Ergebnis: {} - {}".format(*points), ""])
            lines, totals = [], game.totals


def _lines(move, game, names, tags):
    seat, verb, words = move
    match verb:
        case "deal":
            hands = [hand.split() for hand in " ".join(words).split("/")]
            for heading, count in (("Gr.Tichukarten", 8), ("Startkarten", 14)):
                yield HEADING.format(heading)
                yield from (f"{tags[at]} {cards(hands[at][:count])}" for at in range(4))
        case "grand" | "tichu":
            yield f"{'Grosses ' * (verb == 'grand')}Tichu: {tags[seat]}"
        case "give":
            gifts = (f"{names[(seat + n) % 4]}: {card(w)} - " for n, w in enumerate(words, 1))
            yield f"{tags[seat]} gibt: {''.join(gifts)}"
        case "play" if "wish" in words:
            yield f"{tags[seat]}: {cards(words[:-2])}"
            yield f"Wunsch:{RANKS.get(words[-1], words[-1])}"
        case "play":
            yield f"{tags[seat]}: {cards(words)}"
        case "pass":
            yield f"{tags[seat]} passt."
        case "collect" if game.round.hands[owner := game.round.tricks.owner]:
            yield f"{tags[owner]} passt."
        case "gift":
            yield f"Drache an: {tags[int(words[0])]}"
