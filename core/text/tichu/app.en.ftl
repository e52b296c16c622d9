tichu-app-us = Us
tichu-app-them = Them
tichu-app-partner = Partner
tichu-app-tribute = Tribute
tichu-app-total = Total
tichu-app-tribute-cards = { tichu-chat-cards }
tichu-app-tribute-paid = For finishing low, you paid { $count ->
    [1] your best card as tribute. { $to } will give one back.
   *[other] your { $count } best cards as tribute. { $to } will give { $count } back.
}
tichu-app-ok = { button-ok }

tichu-app-hand = Your hand
tichu-app-from = from { $name }
tichu-app-in-bomb = part of a bomb
tichu-app-sort = Sort
tichu-app-group = Group
tichu-app-call = Tichu!
tichu-app-bomb = Bomb
tichu-app-give = Give
tichu-app-pass-forced = { tichu-auto-pass } when I cannot play

tichu-app-warned = asks first
tichu-app-which-bomb = Which bomb?

tichu-app-panel-tricks = { tichu-page-tricks }
tichu-app-panel-out = { tichu-others-hold }
tichu-app-panel-scores = Scores
tichu-app-panel-options = Options
tichu-app-trick-now = This trick
tichu-app-no-trick = No card has been played yet.
tichu-app-out = The cards that have not been played and are not in your hand.
tichu-app-pass-forced-how = The pass comes after a short, random wait, so that it gives nothing away.
tichu-app-hand-how = Drag a card to move it. Group sets the lifted cards apart, or puts them back. Sort goes from rising to falling to suits. On a keyboard, ← and → go from card to card, Space lifts one, and Shift with ← or → moves it.

## The rules and the review

tichu-app-combinations = Combinations
tichu-app-example-single = Single
tichu-app-example-pair = Pair
tichu-app-example-triple = Triple
tichu-app-example-full-house = Full house, ranked by its triple
tichu-app-example-pairs = Run of two or more pairs
tichu-app-example-straight = Straight of five or more
tichu-app-example-four = 💣 Four of a kind
tichu-app-example-flush = 💣 Straight in one suit
tichu-app-trick-then = The trick so far
tichu-app-hand-then = Your hand
