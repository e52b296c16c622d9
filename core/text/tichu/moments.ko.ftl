## Announcements over the table. A title must fit one line of a phone, in large type.

tichu-moment-call = { $call }!
tichu-moment-stake = { $name } · { $points }점 걸었어요
tichu-moment-made = { $call } 성공!
tichu-moment-failed = { $call } 실패
tichu-moment-bomb = 폭탄!
tichu-moment-dog = 멍멍!
tichu-moment-lead = 선은 { $to }에게
tichu-moment-gift = 용의 선물
tichu-moment-out = { $place ->
    [1] 1등!
   *[other] { $place }등
}
tichu-moment-first = 1등: { $name }
tichu-moment-sweep = { tichu-page-sweep }!
