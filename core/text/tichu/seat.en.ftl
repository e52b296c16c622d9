# What the chat and the app both say.

## Questions

tichu-ask-draw = Grand Tichu on these cards?
tichu-ask-exchange = { $count ->
    [1] Tap a card to give.
   *[other] Tap { $count } cards to give, in this order.
}
tichu-ask-give-back = { $count ->
    [1] For the tribute, give { $to } any one card back.
   *[other] For the tribute, give { $to } any { $count } cards back.
}
tichu-ask-lead = Your lead.
tichu-ask-beat = Your turn: beat { $top }, or pass.
tichu-ask-wished = Your turn: you can play the wished { $wish }, so you must.
tichu-ask-pass = Your turn: nothing of yours beats it.
tichu-ask-bomb = Your turn: only your bomb beats it.
tichu-ask-dragon = Your turn: only a bomb beats the Dragon.
tichu-ask-gift = Who gets the Dragon's trick?
tichu-ask-phoenix = What does the 🔥Phoenix stand for?
tichu-ask-wish = What do you wish for?
tichu-ask-partner = Which partner gets the lead?
tichu-ask-anyway = Play it?
tichu-sure-tichu = Call Tichu?
tichu-sure-grand = Call Grand Tichu?

## Warnings

tichu-warn-call = It is +{ $stake } if you go out first, and −{ $stake } if not.
tichu-warn-breaks = ⚠️ This breaks up { $bombs }.
tichu-warn-own-play = Your own play is on top.
tichu-warn-dog-returns = The lead would come straight back to you.

## Acts

tichu-draw = No: take { $count } more
tichu-yes-tichu = Yes, Tichu!
tichu-yes-grand = Yes, Grand Tichu!
tichu-given = Given ✓
tichu-give-full = You give only { $count }. Tap a picked card to take it back first.
tichu-retract = Take back
tichu-play = Play
tichu-no-wish = No wish
tichu-sit-out = Sit out
tichu-auto-pass = Auto-pass
tichu-set-bomb = Bomb if an opponent would take it

## Things

tichu-round = Round { $round }
tichu-round-over = Round { $round } is over
tichu-trick = Trick { $number }
tichu-others-hold = Others hold
tichu-tribute-why = Tribute: those who finished last pay their best cards to those who finished first, and get as many back.
tichu-exchange = The exchange
