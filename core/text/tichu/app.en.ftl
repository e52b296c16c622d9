tichu-app-us = Us
tichu-app-them = Them

tichu-app-ask-draw = Grand Tichu on these cards?
tichu-app-ask-exchange = { $count ->
    [1] Pick a card to give
   *[other] Pick { $count } cards to give
}
tichu-app-ask-lead = Your lead
tichu-app-ask-beat = Your turn
tichu-app-ask-wish = Your turn: you must play the wished { $wish }
tichu-app-ask-pass = Your turn: nothing beats it
tichu-app-ask-gift = Who gets the Dragon's trick?

tichu-app-hand = Your hand
tichu-app-from = from { $name }
tichu-app-in-bomb = part of a bomb
tichu-app-sort = Sort
tichu-app-group = Group
tichu-app-call = Tichu!
tichu-app-play = Play
tichu-app-bomb = Bomb
tichu-app-give = Give
tichu-app-given = Chosen ✓
tichu-app-retract = Take back
tichu-app-pass-ahead = Pass this trick
tichu-app-pass-forced = Pass for me whenever I cannot play
tichu-app-bomb-ahead = Bomb if they would take this trick

tichu-app-sure-tichu = Call Tichu?
tichu-app-sure-grand = Call Grand Tichu?
tichu-app-stake = +{ $points } if you go out first, and −{ $points } if you do not.
tichu-app-which-bomb = Which bomb?
tichu-app-breaks = This breaks up a bomb
tichu-app-breaks-why = One of its cards is part of a bomb in your hand.
tichu-app-breaks-yes = Play it anyway
tichu-app-wish = What do you wish for?
tichu-app-no-wish = No wish
tichu-app-dog = Which partner gets the lead?
tichu-app-phoenix = What does the Phoenix make?

tichu-app-panel-tricks = Tricks
tichu-app-panel-out = Still out
tichu-app-panel-scores = Scores
tichu-app-panel-options = Options
tichu-app-trick-now = This trick
tichu-app-trick = Trick { $number }
tichu-app-no-trick = No card has been played yet.
tichu-app-exchange = The exchange
tichu-app-out = The cards that have not been played and are not in your hand.
tichu-app-pass-forced-how = The pass comes after a short, random wait, so that it gives nothing away.
tichu-app-hand-how = Drag a card to move it. Group sets the lifted cards apart, or puts them back. Sort goes from rising to falling to suits. On a keyboard, ← and → go from card to card, Space lifts one, and Shift with ← or → moves it.
