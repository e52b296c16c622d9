tichu-name = Tichu
tichu-icon = 🐉
tichu-command = Play Tichu: 4 in pairs, or variants for 5–12

tichu-option-variant = Variant
tichu-option-variant-classic = Classic (4)
tichu-option-variant-tientsin = Tientsin (6)
tichu-option-variant-seigneur = Seigneur (5–12)
tichu-option-target = Target
tichu-option-target-number = To { $value }
tichu-option-counting-true = Counting: on
tichu-option-counting-false = Counting: off
tichu-option-rounds = Rounds
tichu-option-rounds-number = { $value ->
    [1] 1 round
   *[other] { $value } rounds
}

tichu-tally-rounds = Rounds played
tichu-tally-first = Out first
tichu-tally-tichu-called = Tichus called
tichu-tally-tichu-made = Tichus made
tichu-tally-grand-called = Grand Tichus called
tichu-tally-grand-made = Grand Tichus made

## Things

tichu-tichu = Tichu
tichu-grand = Grand Tichu
tichu-dog = Dog
tichu-mah-jong = Mah Jong
tichu-phoenix = Phoenix
tichu-dragon = Dragon
tichu-great-lord = Great Lord
tichu-wretch = Wretch

tichu-ranks = { $rank ->
    [J] jacks
    [Q] queens
    [K] kings
    [A] aces
   *[other] { $rank }s
}
tichu-a-special = the { $card }
tichu-a-single = a single { $rank }
tichu-a-pair = a pair of { tichu-ranks }
tichu-a-triple = a triple of { tichu-ranks }
tichu-a-house = a full house of { tichu-ranks }
tichu-a-pairs = the run { $ranks }
tichu-a-straight = the straight { $bottom }–{ $rank }
tichu-a-bomb = { $size ->
    [4] a bomb of { tichu-ranks }
   *[other] the straight flush { $bottom }–{ $rank }
}

## What happened

tichu-dealt = Round { $round } was dealt
tichu-called = { CAP($seat) } called { $grand }!
tichu-tribute = { CAP($seat) } paid { $to } a tribute of { $count ->
    [1] one card
   *[other] { $count } cards
}
tichu-tribute-seen = For the last round's places, { $seat } paid { $to } a tribute of { $count ->
    [1] the best card: { $cards }. One card comes back
   *[other] the { $count } best cards: { $cards }. As many come back
}
tichu-gave = { CAP($seat) } gave { $to } { $cards }
tichu-exchanged = The cards were exchanged
tichu-played = { CAP($seat) } played { $play }
tichu-played-wish = { CAP($seat) } played { $play }, and wished for { $wish }
tichu-played-dog = { CAP($seat) } played the { $play }, handing { $to } the lead
tichu-passed = { CAP($seat) } passed
tichu-took = { CAP($seat) } took the trick{ $points ->
    [0] { "" }
   *[other] , worth { $points }
}
tichu-gifted = { CAP($seat) } gave { $to } the Dragon's trick{ $points ->
    [0] { "" }
   *[other] , worth { $points }
}
tichu-wentout = { CAP($seat) } went out { $place ->
    [1] first
    [2] second
    [3] third
   *[other] { $place }th
}
tichu-scored = Round { $round }: { $sums }

## Highlights

tichu-callbombed = The bomb that broke a { $grand }: { $seat } stopped { $caller } with { $play }
tichu-callmade = { CAP($seat) } called { $grand } in round { $round }, and made it
tichu-swept = { $team } were out before any opponent, in a round worth { $points } to them
tichu-comeback = { $team } were { $behind } behind after round { $round }, and won
tichu-rose = { CAP($seat) } rose from Wretch to Great Lord in a single round
tichu-gavebomb = { CAP($seat) } passed { $card } to { $to }, and saw it again in a bomb
tichu-bigplay = The biggest play: { $seat } put down { $play }
tichu-quickest = The quickest way out: { $seat } went out first, in { $plays ->
    [1] a single play
   *[other] { $plays } plays
}
tichu-richtrick = { CAP($seat) } took { $points } points in one trick

## Moves, as advice

tichu-move-draw = Take the other cards
tichu-move-grand = Call Grand Tichu
tichu-move-tichu = Call Tichu
tichu-move-give = Give { $what }
tichu-parcel = { $cards } to { $to }
tichu-move-retract = Take the cards back
tichu-move-play = Play { $what }
tichu-move-play-wish = Play { $what } and wish for { $wish }
tichu-move-play-dog = Play the { $what } to { $to }
tichu-move-pass = { page-pass }
tichu-move-gift = Give the trick to { $to }
