## The table

tichu-chat-round-to = Round { $round } · to { $target }
tichu-chat-round-of = Grand Seigneur · round { $round } of { $rounds }
tichu-chat-us-them = Us { $us } · Them { $them }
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
tichu-chat-pot = { $points } pts at stake
tichu-chat-wish = 🐦 Wish: { $wish }
tichu-chat-passed = Then passed: { $names }
tichu-chat-unplayed = Still out
tichu-chat-none-out = Nobody else holds an Ace, King, Queen or special
tichu-chat-no-cards = You have no cards left.
tichu-chat-awaited-draw = Still weighing Grand Tichu: { $names }
tichu-chat-awaited-exchange = Still choosing cards to give: { $names }
tichu-chat-awaited-give-back = Still choosing cards to give back: { $names }
tichu-chat-awaited-lead = { tichu-page-lead }
tichu-chat-awaited-play = { $names } to play or pass
tichu-chat-awaited-window = Everyone passed. Any bombs?
tichu-chat-awaited-gift = { $names } is giving away the Dragon's trick
tichu-chat-in-private = Go on in your private chat with me.
tichu-chat-pass-for = Pass ({ $name })

## What happened

tichu-chat-wished = (wish: { $wish })
tichu-chat-dog-leads = (to { $to })
tichu-chat-took = { $points ->
    [0] (wins)
   *[other] (wins { $worth })
}
tichu-chat-gifted = { CAP($seat) } gave it to { $to }{ $points ->
    [0] { "" }
   *[other] { " " }({ $worth })
}
tichu-chat-earlier = … and earlier tricks, in the 📜 Log
tichu-chat-stood-in = 🤖 A computer stood in for { $who }: { $what }
tichu-chat-stood-in-draw = no Grand Tichu
tichu-chat-stood-in-give = the exchange
tichu-chat-stood-in-pass = passed
tichu-chat-swapped = Gave { $name } { $gave }, got { $got }
tichu-chat-tribute-paid = Paid { $name } { $gave } as tribute, and will get { $count } back
tichu-chat-tribute-paid-back = Paid { $name } { $gave } as tribute, got { $got } back
tichu-chat-tribute-got = Got { $got } from { $name } as tribute
tichu-chat-tribute-got-back = Got { $got } from { $name } as tribute, gave { $gave } back

## Calls and the exchange. A label of the last row may have only a quarter of its width.

tichu-chat-grand = 📣 Grand Tichu…
tichu-chat-tichu = 📣 Tichu
tichu-chat-no-call = No call
tichu-chat-called = 📣 You called Tichu
tichu-chat-give-ready = Give these? Tap a card to change it.
tichu-chat-give = Give ({ $picked }/{ $count })
tichu-chat-clear = Clear

## A turn

tichu-chat-not-your-turn = The others are playing.
tichu-chat-last-chance = Everyone passed. Last chance to bomb!
tichu-chat-more = All plays
tichu-chat-pick = Select
tichu-chat-back = { step-back }
tichu-chat-picking = Tap the cards to play.
tichu-chat-none-picked = No cards picked yet
tichu-chat-play-picked = Confirm the picked cards
tichu-chat-confirm = Chosen: { $move }
tichu-chat-is-bomb = These cards are a bomb.
tichu-chat-then-play = Choose, then tap { tichu-play }.
tichu-chat-sent-at-time-out = If time runs out, this is your move.
tichu-chat-already-played = You have already played that.
tichu-chat-nothing-to-confirm = No move is waiting for your yes or no.
tichu-chat-kind-single = Singles
tichu-chat-kind-pair = Pairs
tichu-chat-kind-triple = Triples
tichu-chat-kind-house = Full house
tichu-chat-kind-pairs = Pair runs
tichu-chat-kind-straight = Straights
tichu-chat-kind-bomb = Bombs

## Passing and bombing in advance

tichu-chat-rejoin = Rejoin
tichu-chat-sitting-out = You are sitting out this trick: I pass for you.
tichu-chat-auto-on = { tichu-auto-pass } ✓
tichu-chat-offer = Shall I pass for you whenever you cannot play?
tichu-chat-offer-hidden = I wait a moment first, so nobody can tell.
tichu-chat-offer-shows = It takes only seconds, so at this pace the others may guess why.
tichu-chat-offer-yes = Yes, always
tichu-chat-offer-no = No, ask me
tichu-chat-auto-set-yes = Auto-pass is on: I pass for you whenever you cannot play.
tichu-chat-auto-set-no = Auto-pass is off: I ask you every time.
tichu-chat-unset-bomb = ✓ Bomb is set · tap to cancel
tichu-chat-bomb-set = If an opponent is about to take this trick, I play { $bomb } for you.

## Typing

tichu-chat-unread = I could not read that as cards. Type, say, 88, 3-7, phoenix 8 or pass.
tichu-chat-too-few = Your hand is short of { $card } for that.
tichu-chat-give-whom = I cannot tell who gets which card. Put one card after each name, with commas between.
tichu-chat-phoenix-alone = Alone, the Phoenix stands for no rank: it is half a rank above the last card. Type “phoenix” to play it.
tichu-chat-wish-unread = A wish is one rank, from 2 to A.
tichu-chat-no-bomb = You have no bomb that can be played now.
tichu-chat-no-such-bomb = Those cards are no bomb in your hand.
tichu-chat-no-grand = Grand Tichu can only be called before you take your last cards.
tichu-chat-no-tichu = Tichu is called once a round, before your first play and before anyone is out.
tichu-chat-draw-first = First say whether you call Grand Tichu: type yes or no.
tichu-chat-give-first = First choose the cards to give: tap them, or type them in order.
tichu-chat-gift-first = First choose who gets the Dragon's trick.

## A round's sum

tichu-chat-order-out = Out: { $names }
tichu-chat-sum-cards = Tricks won { $points }
tichu-chat-sum-hand = { tichu-whose } hand { $points }
tichu-chat-sum-tricks = { tichu-whose } tricks { $points }
tichu-chat-sum-sweep = { $size ->
    [2] Double victory
   *[other] Triple victory
} { $points }
tichu-chat-sum-made = { CAP($name) } made { $call } { $points }
tichu-chat-sum-failed = { CAP($name) } failed { $call } { $points }
