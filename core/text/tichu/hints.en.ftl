# Why a move is better, in a hint or a review. `better` and `worse` count deals out of `of`.

tichu-why-whose = { $me ->
    [1] Your
   *[0] { $who }’s
}
tichu-why-goes = { $me ->
    [1] you go
   *[0] { $who } goes
}
tichu-why-often = { $better ->
    [one] once
   *[other] { $better } times
} in { $of }
tichu-why-against = { tichu-why-often }, against { $worse }
tichu-why-victory = { $seats ->
    [6] triple
   *[other] double
} victory

## The largest part of the gap between two moves

tichu-why-call-made = { tichu-why-whose } Tichu is made { tichu-why-against }.
tichu-why-call-fails = { tichu-why-whose } Tichu fails { tichu-why-against }.
tichu-why-call-pays = After calling, { tichu-why-goes } out first { tichu-why-often }.
tichu-why-call-too-bold = After calling, { tichu-why-goes } out first { tichu-why-often }: too seldom for the stake.
tichu-why-later-call-made = { $me ->
    [1] You go on to call and make
   *[0] { $who } goes on to call and make
} a Tichu { tichu-why-against }.
tichu-why-later-call-fails = { $me ->
    [1] You go on to call and lose
   *[0] { $who } goes on to call and lose
} a Tichu { tichu-why-against }.
tichu-why-sweep = { tichu-why-whose } team has a { tichu-why-victory } { tichu-why-against }.
tichu-why-rivals-sweep = The other team has a { tichu-why-victory } { tichu-why-against }.
tichu-why-cards = It gains about { $points } on the other team in card points.
tichu-why-cards-and-last = It gains about { $points } in card points, and a rival is last { tichu-why-against }.
tichu-why-no-one-cause = I found no one clear cause of the difference.

## Where no move is clearly ahead

tichu-why-call-outlook = With this move, { tichu-why-goes } out first and { $me ->
    [1] make
   *[0] makes
} the Tichu { tichu-why-often }.
tichu-why-first = With this move, { tichu-why-goes } out first { tichu-why-often }.
tichu-why-not-last = With this move, { tichu-why-goes } out before the round ends { tichu-why-often }.
tichu-why-must-pass = Nothing in your hand beats it.
tichu-why-must-play = This is your only legal move.
