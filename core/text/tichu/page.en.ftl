tichu-page-jade = { $rank } of jade
tichu-page-sword = { $rank } of swords
tichu-page-pagoda = { $rank } of pagodas
tichu-page-star = { $rank } of stars

tichu-page-draw = Grand Tichu, anyone?
tichu-page-exchange = Choosing cards to pass
tichu-page-lead = { $name } to lead
tichu-page-play = { $name } to play
tichu-page-window = Last chance for a bomb
tichu-page-gift = { $name } gives the Dragon's trick away
tichu-page-round-of = Round { $round } of { $rounds }
tichu-page-pot = { $points } in the trick
tichu-page-wish = Wish: { $rank }
tichu-page-last-trick = The last trick went to { $name }
tichu-page-last-dragon = The Dragon's trick went to { $name }
tichu-page-held = Cards in hand: { $count }
tichu-page-place = { $place }{ $place ->
    [1] st
    [2] nd
    [3] rd
   *[other] th
}
tichu-page-out = Out
tichu-page-taken = Points in tricks taken

tichu-page-sheet = Score sheet
tichu-page-from-cards = Cards
tichu-page-from-sweeps = { $size ->
    [2] Double victories
   *[other] Triple victories
}
tichu-page-from-made = Calls made
tichu-page-from-failed = Calls failed
tichu-page-tricks = Tricks
tichu-page-sweep = { $size ->
    [2] Double victory
   *[other] Triple victory
}
tichu-whose = { $name ->
    [you] Your
   *[other] { $name }'s
}
tichu-page-handed-hand = { tichu-whose } hand
tichu-page-handed-tricks = { tichu-whose } tricks
tichu-page-call = { tichu-whose } { $call }

tichu-page-log = The whole round
