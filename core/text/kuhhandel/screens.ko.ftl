## The table

kuhhandel-you = { $name } (나)
kuhhandel-purse = 💵 { $count }장
kuhhandel-turn-of = { $seat }님 차례
kuhhandel-left = { $count ->
    [0] 남은 카드 없음
   *[other] { $count }장 남음
}
kuhhandel-selling = 경매인 { $seat }
kuhhandel-now-sealed = 🔒 { $bidders }
kuhhandel-now-owners = 가진 사람: { $owners }
kuhhandel-bid-privately = 입찰은 개인 대화에서 해요
kuhhandel-tie-order = 같은 금액이면 앞에 적힌 사람이 이겨요
kuhhandel-now-no-bid = 아직 입찰이 없어요
kuhhandel-now-leading = 최고가는 { $leader }님의 { $price }
kuhhandel-now-waiting = 기다리는 중: { $players }
kuhhandel-last-call = 🔨 { $price } 하나, { $price } 둘…
kuhhandel-last-chance = 🔨 곧 마감해요!
kuhhandel-now-sale = 최고가는 { $leader }님의 { $price }
kuhhandel-now-sold = 낙찰! { $leader }님이 { $seat }님에게 { JOSA($price, "을") } 내요
kuhhandel-now-kept = 구매 옵션! { $seat }님이 { $leader }님에게 { JOSA($price, "을") } 내요
kuhhandel-now-trade = { $prize }({ $worth }) 트레이드: { $seat } → { $rival }
kuhhandel-now-offer = 엎어 놓은 돈: { $offer }
kuhhandel-now-tied = { $seat }님의 두 번째 제안이에요. 또 동점이면 { $seat }님이 가져가요
kuhhandel-money = 💵 { $cards } = { $total }
kuhhandel-money-none = 💵 돈 카드가 없어요
kuhhandel-my-bid = { $amount ->
    [0] 🔒 패스했어요
   *[other] 🔒 내 입찰: { $amount }
}

## The turn, the sale and the payment

kuhhandel-back = ‹ 뒤로
kuhhandel-ask-turn = 경매할까요, 트레이드를 걸까요?
kuhhandel-ask-trade = 누구와 어떤 동물을 트레이드할까요?
kuhhandel-auction = 🔨 맨 위 카드 경매
kuhhandel-ask-sale = { JOSA($animal, "을") } 팔까요, 구매 옵션으로 살까요?
kuhhandel-ask-sale-forced = 구매 옵션을 쓸 돈이 없어요
kuhhandel-sell = { $price }에 팔기
kuhhandel-buy = { $price }에 사기
kuhhandel-buy-inexact = 거스름돈이 없어서 사려면 { JOSA($cost, "을") } 내야 해요
kuhhandel-ask-pay = { JOSA($price, "을") } 내세요
kuhhandel-change-lost = { $lost ->
    [0] 딱 맞게 낼 수 있어요: { $cards }
   *[other] 가장 적게 내도 { $cards }, 거스름돈 { JOSA($lost, "은") } 못 받아요
}
kuhhandel-other-cards = 다른 카드 고르기…

## Bidding

kuhhandel-ask-sealed = 얼마를 써낼까요?
kuhhandel-ask-open = 얼마를 부를까요?
kuhhandel-ask-passed = 패스했지만 아직 부를 수 있어요
kuhhandel-other-amount = 다른 금액…
kuhhandel-ask-amount = 금액을 누르거나 직접 적으세요
kuhhandel-bluff-above = { $cash }보다 높으면 블러핑이에요
kuhhandel-ask-bluff = { JOSA($amount, "은") } 가진 돈보다 많아요. 블러핑할까요?
kuhhandel-bluff-risk = 경매인이 사면 그 돈을 받고, 나에게 팔면 가진 돈을 모두 공개해요
kuhhandel-bluff-button = { $amount } 블러핑
kuhhandel-bluff-toast = 가진 돈은 { $cash }뿐이에요. { $amount } 블러핑은 개인 대화에서 확인해 주세요
kuhhandel-bid-toast = { JOSA($amount, "을") } 불렀어요
kuhhandel-bid-toast-inexact = { JOSA($amount, "을") } 불렀어요. 거스름돈이 없어서 낙찰되면 { JOSA($cost, "을") } 내요
kuhhandel-pass-toast = 패스했어요
kuhhandel-pass-spent = 그 패스 버튼이 나온 뒤에 이미 답했어요

## Picking cards

kuhhandel-ask-challenge = { $rival }님의 { $prize }({ $worth })에 얼마를 걸까요?
kuhhandel-ask-answer = 역제안할까요, 보지 않고 수락할까요?
kuhhandel-ask-offer = 이번에는 얼마를 걸까요?
kuhhandel-ask-cards = 합쳐서 { $price } 이상이 되게 고르세요
kuhhandel-holdings = 나는 { $mine }마리, { $rival }님은 { $theirs }마리 있어요
kuhhandel-picked = 고른 돈: { $cards }
kuhhandel-picked-other = 이미 닫은 선택이에요. 카드를 다시 골라 주세요
kuhhandel-accept = 수락하고 동물 넘기기
kuhhandel-send-pay = { $total } 내기
kuhhandel-send-trade = { kuhhandel-send-offer }
kuhhandel-send-offer = { $count ->
    [0] 빈손으로 제안
   *[other] { $total } 제안 · { $count }장
}
kuhhandel-send-counter = { $count ->
    [0] 빈손으로 역제안
   *[other] { $total } 역제안 · { $count }장
}

## Typing

kuhhandel-typed-bid = { $animal }에 { $amount } 입찰
kuhhandel-typed-pass = { $animal } 경매 패스
kuhhandel-typed-unasked = 지금은 입찰하거나 제안할 때가 아니에요
kuhhandel-typed-negative = 금액은 음수일 수 없어요
kuhhandel-typed-too-much = 가진 돈이 { $total }뿐이라 { JOSA($amount, "을") } 낼 수 없어요
kuhhandel-typed-inexact = 가진 카드로는 { JOSA($amount, "을") } 만들 수 없어요. 가까운 금액: { $below }, { $above }
