"""Positions in which a regular would not hesitate.

They are model-labelled, and `tichu_players labels` checks each label by a long search.
"""

import re
from random import Random
from typing import NamedTuple

from core.games import Move
from core.games.tichu.combinations import Kind, Play
from core.games.tichu.events import Played, Took
from core.games.views import History
from tests.core.games.tichu.positions import new, read_cards


def ending(*hands, seen_by=0):
    """Late in a round, with these cards left and seat 0 to lead.

    All the other cards were played by `seen_by`, so that it has no clues to the other hands.
    """
    game = new().dealt().drawn().exchanged()
    now, left = game.round, [read_cards(hand) for hand in hands]
    gone = tuple(card for card in game.variant.deck(4) if card not in sum(left, ()))
    now.hands[:], now.history = left, History()
    now.history.tell(Played(0, seen_by, Play(Kind.BOMB, 14, gone)))
    now.history.tell(Took(0, seen_by, 0))
    now.has_played.update(now.order)
    now.tricks.out += [seat for seat in now.order if not left[seat]]
    now.tricks.lead(0)
    return game


def turned_text(text, steps):
    """Moves or cards, with each seat so many steps further on, and with other suits."""
    suits = dict(zip("gkbr", ("gkbr", "kbrg", "rbkg", "bgrk")[steps], strict=True))
    text = re.sub(r"(?<=[2-9TJQKA])[gkbr]\b", lambda found: suits[found[0]], text)
    seats = r"\b[0-3](?= [a-z])|(?<=gift )[0-3]"
    return re.sub(seats, lambda found: str((int(found[0]) + steps) % 4), text)


class SureMove(NamedTuple):
    name: str
    hands: str
    """By seat, with slashes."""
    moves: str
    """From the lead, with commas."""
    right: str
    """The moves that a regular might make, with commas."""
    caller: int | None = None
    leader: int = 0

    @property
    def answers(self):
        return [*map(Move.parse, self.right.split(","))]

    def turned(self, steps):
        """The same position with the table turned, and with other suits."""
        hands, moves, right = (turned_text(text, steps) for text in self[1:4])
        hands = "/".join(hands.split("/")[-steps:] + hands.split("/")[:-steps])
        caller = None if self.caller is None else (self.caller + steps) % 4
        return SureMove(self.name, hands, moves, right, caller, steps)

    def view(self):
        seat = self.answers[0].seat
        game = ending(*self.hands.split("/"), seen_by=seat)
        game.round.tricks.lead(self.leader)
        if self.caller is not None:
            game.round.calls[self.caller] = 100
        return game.after(*filter(None, self.moves.split(","))).view(seat)


def suits_aside(move):
    return move.verb, sorted(word.rstrip("gkbr") for word in move.words)


def sure(level, position, seed=0):
    """The level makes the move."""
    decision = level(position.view(), Random(seed))
    return decision is not None and suits_aside(decision.move) in map(suits_aside, position.answers)


SURE_MOVES = [
    # Supporting a call
    SureMove(
        "leave a calling partner's King",
        "Kg 5k 5b Ak / 3g 6k 8r 9g Jb Qr / Ag 2r 4g 7k 9b Tr / 2k 3b 6b 8g Tk Qg",
        "0 play Kg, 1 pass",
        "2 pass",
        caller=0,
    ),
    SureMove(
        "leave a calling partner's pair",
        "Jg Jk 4b Ak / 3g 6k 8r 9g 5b Qr / Kg Kk 2r 4g 7k 9b / 2k 3b 6b 8g Tk Qg",
        "0 play Jg Jk, 1 pass",
        "2 pass",
        caller=0,
    ),
    SureMove(
        "leave a calling partner's straight",
        "3g 4k 5b 6r 7g Ak 9r / 2g 6k 8r Jg 5r Qr / 8g 9k Tb Jr Qg 2r 4g / 2k 3b 6b 8b Tk Kg",
        "0 play 3g 4k 5b 6r 7g, 1 pass",
        "2 pass",
        caller=0,
    ),
    SureMove(
        "do not go out ahead of a calling partner",
        "9g Ak Ab / 3g 6k 8r 5b Qr / Jg / 2k 3b 6b 8g Tk",
        "0 play 9g, 1 pass",
        "2 pass",
        caller=0,
    ),
    SureMove(
        "do not bomb a calling partner",
        "Ag 8k 8b / 3g 6k 9r Jb Qr / 5g 5k 5b 5r 2r 7k / 2k 3b 6b Tk Qg",
        "0 play Ag, 1 pass",
        "2 pass",
        caller=0,
    ),
    SureMove(
        "lead a low single to a calling partner's last card",
        "2g 3k 3b 5b 5r / 4k 4b 6r 7g 8b / Kg / 9g 9k 6b 8r Tk",
        "",
        "0 play 2g, 0 play 3k, 0 play 5b",
        caller=2,
    ),
    SureMove(
        "keep a last pair back from a calling partner's turn",
        "4g 4k / 3k 3b 6r 7g 8b / Kg / 5g 5k 6b 8r Tk",
        "",
        "0 play 4g",
        caller=2,
    ),
    SureMove(
        "bomb a rival who is about to go out ahead of a calling partner",
        "DRG 9g / 6g 6k 6b 6r 3k 8b Jr / 2k 4b 7r Tg Qk / Kg Kk Ab",
        "0 play DRG",
        "1 play 6g 6k 6b 6r",
        caller=3,
    ),
    SureMove(
        "stop a rival who is about to go out ahead of a calling partner",
        "Qg 5k / 2g 3k 8b 8r / 4b 6r 7g 9k Tb / Ag 3b 4g 7k 9r",
        "0 play Qg, 1 pass, 2 pass",
        "3 play Ag",
        caller=1,
    ),
    # Breaking a call
    SureMove(
        "bomb a caller's Dragon before their last card",
        "DRG 3g / 7g 7k 7b 7r 9g 9k / 2k 4b 6r Jg / 2b 5g 6k Tr",
        "0 play DRG, 1 pass, 2 pass, 3 pass",
        "1 play 7g 7k 7b 7r",
        caller=0,
    ),
    SureMove(
        "beat a caller's King before their last card",
        "Kg 6k / 2g 4k 8b 9r / 3b 5r 7g Tk / Ag 5g 5k Jb Jr",
        "0 play Kg, 1 pass, 2 pass",
        "3 play Ag",
        caller=0,
    ),
    SureMove(
        "break a triple to beat a caller's pair",
        "Tg Tk 6k / 2g 4k 8b 9r / 3b 5r 7g Jk / Qg Qk Qb 5g 5k",
        "0 play Tg Tk, 1 pass, 2 pass",
        "3 play Qg Qk",
        caller=0,
    ),
    SureMove(
        "lead pairs against a caller's last card",
        "3g 6k 6b 9g 9k / Qg / 2k 4b 7r 8g Tb / 2b 5g 7k Jr Kb",
        "",
        "0 play 6k 6b, 0 play 9g 9k",
        caller=1,
    ),
    SureMove(
        "play high in front of a caller's last card",
        "4g 2k 6b 9r / 5k Ag 7b 7r / Tg / 3b 6g 8k Jr Qb",
        "0 play 4g",
        "1 play Ag",
        caller=2,
    ),
    SureMove(
        "go out ahead of a caller",
        "8g Ak Ab / Jg / 2k 4b 6r 9g / 3b 5g 7k Tr",
        "0 play 8g",
        "1 play Jg",
        caller=0,
    ),
    SureMove(
        "use the Phoenix on a caller's Ace before their last card",
        "Ag 7k / 2g 4k 8b 9r / 3b 5r 7g Tk / PHX 6g 6k Jb Jr",
        "0 play Ag, 1 pass, 2 pass",
        "3 play PHX",
        caller=0,
    ),
    SureMove(
        "cash the winners before the loser against a caller's last card",
        "DRG Ag 3k / Jg / 2k 4b 7r 8g / 2b 5g 9k Tr",
        "",
        "0 play DRG, 0 play Ag",
        caller=1,
    ),
    # The Dog
    SureMove(
        "send the Dog to a calling partner's last card",
        "DOG 3g 5k 8b 9r / 4g 6k Qb Kr / 7g / 2b 5g Ak Jr",
        "",
        "0 play DOG",
        caller=2,
    ),
    SureMove(
        "send the Dog to a calling partner early",
        "DOG 2g 4k 6b 6r 9g Jk Qb / 3g 3k 5b 7r 8g Tk Kb Ar / 7g 8k 9b Tr Jg Ak Ab / "
        "2k 4b 5r 8b 9r Qg Qk Kr",
        "",
        "0 play DOG",
        caller=2,
    ),
    SureMove(
        "win back a calling partner's trick to send the Dog",
        "Tg 5g / Qg 7b 7r / Ag DOG 2b 4g 9k / 2k 3b 8r 9g Jk",
        "0 play Tg, 1 play Qg",
        "2 play Ag",
        caller=0,
    ),
    SureMove(
        "bomb the bomb on a calling partner's Ace to send the Dog",
        "Ag 7k 8b 9r Tg Jk / 3g 3k 3b 3r 9g Qk Qb / 5g 5k 5b 5r DOG 2k 6b 8g / 2g 4k 6r 7b Tr Kg",
        "0 play Ag, 1 play 3g 3k 3b 3r",
        "2 play 5g 5k 5b 5r",
        caller=0,
    ),
    SureMove(
        "lead the Dog last when a rival's last card would stop the rest",
        "DOG DRG / Qb / 3g 4k 7g 9k Tb / 2b 5g Jr",
        "",
        "0 play DRG",
        caller=0,
    ),
    SureMove(
        "keep the Dog for last after calling",
        "DOG Ag Ak / 4g Kr / 3g 7g 9k Tb 6k Qb / 2b 5g 8k Jr",
        "",
        "0 play Ag Ak, 0 play Ag",
        caller=0,
    ),
    SureMove(
        "send the Dog past a rival's last card",
        "DOG 2g 4k 6b / Qg / 9g 9k / 3b 5r 7g 8k Jr",
        "",
        "0 play DOG",
        caller=2,
    ),
    # The last cards
    SureMove(
        "go out with a straight",
        "3g 4k 5b 6r 7g / Qg Qr / 2k 7b Tr / Jg Kk",
        "",
        "0 play 3g 4k 5b 6r 7g",
        caller=0,
    ),
    SureMove(
        "lead the sure winner and then the loser",
        "DRG 3g / 4k Qb / 2k 7b Tr / Kr",
        "",
        "0 play DRG",
    ),
    SureMove(
        "lead a pair against a rival's last card",
        "3g 8k 8b / Tg / 2k 4b 6r 7g / 2b 5g 6k 9r",
        "",
        "0 play 8k 8b",
    ),
    SureMove(
        "go out for a double victory",
        "6g 3k / Tg / 2k Kr /",
        "0 play 6g",
        "1 play Tg",
    ),
    SureMove(
        "win the lead to go out with a straight",
        "9g 2k 4b Qr / Ag 3g 4k 5b 6r 7g / 2b 6k 8r Tg / 3b 8g Jk Kr",
        "0 play 9g",
        "1 play Ag",
        caller=1,
    ),
    SureMove(
        "stop a double victory",
        "Jg 4k / 2g 5k 7b / / Kg 6g 6k",
        "0 play Jg, 1 pass",
        "3 play Kg",
    ),
    SureMove(
        "leave a partner's Ace",
        "Ag 3k 3b 8g / 5k 6b 8r 9g Qk / DRG 2r 4g 7k 9b Jr / 2k 5b 7g Tk Kb",
        "0 play Ag, 1 pass",
        "2 pass",
    ),
    SureMove(
        "go out with the Phoenix in a straight",
        "5g 6k PHX 8b 9r / 3k Ab / 2k 7b Tr / DRG Kr",
        "",
        "0 play 5g 6k PHX=7 8b 9r",
    ),
]
