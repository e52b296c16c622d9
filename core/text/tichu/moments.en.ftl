## Announcements over the table. A title must fit one line of a phone, in large type.

tichu-moment-call = { $call }!
tichu-moment-stake = { $name } · { $points } at stake
tichu-moment-made = { $call } made!
tichu-moment-failed = { $call } failed
tichu-moment-bomb = Bomb!
tichu-moment-dog = The Dog
tichu-moment-lead = The lead goes to { $to }
tichu-moment-gift = The Dragon's gift
tichu-moment-out = { $place ->
    [1] Out first!
    [2] Out second
    [3] Out third
   *[other] Out { $place }th
}
tichu-moment-first = Out first: { $name }
tichu-moment-sweep = { tichu-page-sweep }!
