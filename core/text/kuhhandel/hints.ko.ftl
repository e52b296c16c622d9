# Why a hint gives its move. `points` are of expected score, and the other figures are money.
# An offer wins `better` times out of `of`.

kuhhandel-why-often = { $better ->
    [0] 이길 가망은 거의 없어요
    [10] 거의 항상 이겨요
   *[other] { $of }번 중 { $better }번쯤 이겨요
}

## A turn

kuhhandel-why-no-trade = 나와 같은 동물을 가진 사람이 없어요.
kuhhandel-why-stalled = 트레이드만 이어지고 세트가 안 나오니 새 카드를 뒤집어요.
kuhhandel-why-auction = { $gain ->
    [0] 이득이 될 만한 트레이드가 없어요.
   *[other] 가장 나은 트레이드(상대: { $who })도 이득이 돈으로 { $gain } 정도예요. { JOSA($needed, "은") } 돼야 경매보다 나아요.
}

## An auction

kuhhandel-why-bid = 내 예상 점수가 약 { $points }점 오르니 { $most }까지는 부를 만해요.
kuhhandel-why-push = { JOSA($who, "이") } 가져가면 예상 점수가 약 { $points }점 오르니 { $most }까지는 부를 만해요.
kuhhandel-why-dear = { $most ->
    [0] 내 예상 점수가 약 { $points }점 오를 뿐이라 { $least }도 아까워요.
   *[other] 내 예상 점수가 약 { $points }점 올라 { $most }까지가 적당한데, 내 돈으로 맞춰 부르려면 최소 { JOSA($least, "이") } 들어요.
}
kuhhandel-why-broke = 가진 돈이 { $cash }뿐이라 { JOSA($least, "을") } 부르면 낼 수 없어요.
kuhhandel-why-limit = 더 높게 부를 수 없어요.
kuhhandel-why-bluff = { JOSA($who, "은") } 이 동물로 세트가 완성되고 돈도 { $cash }쯤 있어서, 내게 없는 돈을 불러도 사 갈 수 있어요.
kuhhandel-why-sell = 내가 사면 { JOSA($cost, "을") } 내고 { $price }도 못 받는데, 내게 값어치는 { $worth } 정도뿐이에요.
kuhhandel-why-buy = 내가 사면 { JOSA($cost, "을") } 내고 { $price }도 못 받지만, 내게 값어치가 { $worth } 정도예요.
kuhhandel-why-must-sell = { kuhhandel-ask-sale-forced }.
kuhhandel-why-pay = { $lost ->
    [0] 이렇게 내면 금액이 딱 맞아요.
   *[other] { JOSA($lost, "을") } 더 내지만, 내 돈으로는 이게 손해가 가장 적어요.
}

## A cattle trade

kuhhandel-why-theirs = { $who }의 제시액은 평균 { $theirs }쯤으로 보여요.
kuhhandel-why-offer = { kuhhandel-why-theirs } 이렇게 내면 { kuhhandel-why-often }. 이기는 값어치는 돈으로 { $worth } 정도예요.
kuhhandel-why-precious = { kuhhandel-why-theirs } 이렇게 내면 { kuhhandel-why-often }. 이기는 값어치는 내 돈 전부보다 커요.
kuhhandel-why-mix = { $who }에게 수를 읽히지 않게 무작위로 고른 금액이에요. { kuhhandel-why-often }.
kuhhandel-why-unopposed = 오간 돈을 따져 보면 { $who }의 제시액은 0이라, 가장 적게 내도 돼요.
kuhhandel-why-accept = { kuhhandel-why-theirs } 이기는 값어치는 돈으로 { $worth } 정도라, 얼마를 역제안해도 본전을 찾기 어려워요.
kuhhandel-why-must-accept = 역제안할 돈이 없어요.
