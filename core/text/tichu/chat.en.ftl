## The table

tichu-chat-round-to = Round { $round } · to { $target }
tichu-chat-round-of = Grand Seigneur · round { $round } of { $rounds }
tichu-chat-us-them = Us { $us } · Them { $them }
tichu-chat-you = You
tichu-chat-partner = { $name } (partner)
tichu-chat-cards = { $count ->
    [1] 1 card
   *[other] { $count } cards
}
tichu-chat-points = { $points ->
    [1] 1 pt
   *[other] { $points } pts
}
tichu-chat-out = 🏁 out { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $place }th
}
tichu-chat-on-table = On the table: { $play }
tichu-chat-pot = { $points } pts in the trick
tichu-chat-wish = 🐦 Wish: { $wish }
tichu-chat-passed = Then passed: { $names }
tichu-chat-got = you got { $cards }
tichu-chat-gave = gave { $cards }
tichu-chat-no-cards = You have no cards left.
tichu-chat-awaited-draw = Still weighing Grand Tichu: { $names }
tichu-chat-awaited-exchange = Still choosing cards to give: { $names }
tichu-chat-awaited-lead = { $names } to lead
tichu-chat-awaited-play = { $names } to play or pass
tichu-chat-awaited-window = Everyone passed. Any bombs?
tichu-chat-awaited-gift = { $names } is giving away the Dragon's trick
tichu-chat-pass-for = Pass ({ $name })

## Calls and the exchange

tichu-chat-grand-question = Grand Tichu on these cards?
tichu-chat-draw = No call: take { $count } more
tichu-chat-grand = 📣 Grand Tichu…
tichu-chat-grand-sure = Call Grand Tichu? It is +200 if you go out first, and −200 if not.
tichu-chat-grand-yes = Yes, Grand Tichu!
tichu-chat-tichu = 📣 Tichu…
tichu-chat-tichu-sure = Call Tichu? It is +100 if you go out first, and −100 if not.
tichu-chat-tichu-yes = Yes, Tichu!
tichu-chat-no-call = No, go back
tichu-chat-give-pick = { $count ->
    [1] Tap a card to give.
   *[other] Tap { $count } cards to give, in this order.
}
tichu-chat-give-ready = Give these? Tap a card to take it back.
tichu-chat-give = Give ({ $picked }/{ $count })
tichu-chat-give-full = You give only { $count }. Tap a ticked card to take it back first.

## A turn

tichu-chat-lead = Your lead.
tichu-chat-beat = Your turn: beat { $top }, or pass.
tichu-chat-meet-wish = Your turn: you can play the wished { $wish }, so you must.
tichu-chat-cannot-beat = Your turn: nothing of yours beats it.
tichu-chat-not-your-turn = The others are playing.
tichu-chat-last-chance = Everyone passed. Last chance to bomb!
tichu-chat-more = More…
tichu-chat-pick = Pick cards
tichu-chat-back = ‹ Back
tichu-chat-picking = Tap the cards to play.
tichu-chat-none-picked = No cards picked yet
tichu-chat-play-picked = Play these
tichu-chat-phoenix = What does the { $sign }Phoenix stand for?
tichu-chat-wish-for = You are playing { $play }. Wish for a rank?
tichu-chat-no-wish = No wish
tichu-chat-dog-to = Which partner gets the lead?
tichu-chat-gift-to = Your Dragon won. Which opponent gets the trick?
tichu-chat-kind-single = Singles
tichu-chat-kind-pair = Pairs
tichu-chat-kind-triple = Triples
tichu-chat-kind-house = Full house
tichu-chat-kind-pairs = Pair runs
tichu-chat-kind-straight = Straights
tichu-chat-kind-bomb = Bombs

## Passing in advance

tichu-chat-sit-out = Sit out
tichu-chat-rejoin = Rejoin
tichu-chat-sitting-out = You are sitting out this trick: I pass for you.
tichu-chat-auto-on = Auto: on
tichu-chat-auto-off = Auto: off
tichu-chat-offer = Shall I pass for you whenever you cannot play? I wait a moment first, so nobody can tell.
tichu-chat-offer-yes = Yes, always
tichu-chat-offer-no = No, ask me
tichu-chat-auto-set-yes = Auto-pass is on: I pass for you whenever you cannot play.
tichu-chat-auto-set-no = Auto-pass is off: I ask you every time.

## Typing

tichu-chat-unread = I could not read that as cards. Type, say, 88, 10 j q k a, phoenix 8 or pass.
tichu-chat-too-few = Your hand is short of { $card } for that.
tichu-chat-wish-unread = A wish is one rank, from 2 to A.
tichu-chat-no-bomb = You have no bomb that can be played now.
tichu-chat-no-grand = Grand Tichu can only be called before you take your last cards.
tichu-chat-no-tichu = Tichu is called once a round, before your first play and before anyone is out.

## A round's sum

tichu-chat-scored = Round { $round } is over
tichu-chat-order-out = Out: { $names }
tichu-chat-sum-cards = Tricks won { $points }
tichu-chat-sum-hand = { $name }'s hand { $points }
tichu-chat-sum-tricks = { $name }'s tricks { $points }
tichu-chat-sum-sweep = { $size ->
    [2] Double victory
   *[other] Triple victory
} { $points }
tichu-chat-sum-made = { $name } made { $call } { $points }
tichu-chat-sum-failed = { $name } failed { $call } { $points }
