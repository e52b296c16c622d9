tichu-move-unknown = “{ $text }” is not a move of Tichu; a seat may draw, grand, tichu, give, retract, play, pass or gift, and the dealer may deal or collect
tichu-card-unknown = “{ $word }” is not a card; write a rank and a suit, such as 9g or Tk, or MAH, DOG, PHX or DRG
tichu-rank-unknown = “{ $word }” is not a rank; the ranks are 2–9, T, J, Q, K and A
tichu-seat-unknown = There is no seat “{ $word }” at this table
tichu-game-over = The game is over
tichu-no-deal-due = The round is not over, so there is no deal
tichu-deal-sizes = This deal must have hands of { $sizes } cards
tichu-deal-card = The deal has { $card } more often than the deck does
tichu-no-calls = Grand Seigneur has no calls
tichu-already-drawn = There are no more cards to take
tichu-already-called = You have already called in this round
tichu-call-early = Tichu is called with a whole hand; take your other cards first
tichu-call-after-play = It is too late to call: you have already played a card
tichu-call-after-out = It is too late to call: someone is already out
tichu-no-exchange = You have no cards to give now
tichu-no-retract = Cards can be taken back only after you give them, and before everyone has
tichu-give-count = You must give { $count ->
    [1] one card
   *[other] { $count } cards
}
tichu-not-held = You do not hold { $card }
tichu-held-fewer = You do not hold that many of { $card }
tichu-no-play-due = No card can be played now
tichu-no-combination = That is not a combination
tichu-out-of-turn = It is not your turn
tichu-bomb-needs-trick = Only the leader may start a trick with a bomb
tichu-too-low = That does not beat it: { $top } is on the table
tichu-dog-only-led = The Dog can only be led, and { $top } is on the table
tichu-dog-to-partner = The Dog alone gives away the lead, and you must name a partner to get it
tichu-wish-binds = The wish for { $rank ->
    [8] an
    [14] an
   *[other] a
} { $wish } must be met
tichu-wish-needs-mah-jong = Only the Mah Jong brings a wish
tichu-must-lead = The leader may not pass
tichu-trick-open = No trick is ready to be taken
tichu-no-gift = You have no Dragon's trick to give away
tichu-gift-to-opponent = The Dragon's trick must go to an opponent
