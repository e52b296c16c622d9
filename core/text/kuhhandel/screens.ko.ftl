## The table

kuhhandel-you = { $name } (나)
kuhhandel-peek = 👀 내 돈
kuhhandel-earlier = … 앞의 { $count }건은 📜 기록에 있어요
kuhhandel-purse = 💵 { $count }장
kuhhandel-turn-of = { $seat } 차례
kuhhandel-left = { $count ->
    [0] 🎴 남은 카드 없음
   *[other] 🎴 { $count }장 남음
}
kuhhandel-next-donkey = 다음 { $sign } 나오면 { $amount }씩
kuhhandel-selling = 경매인 { $seat }
kuhhandel-now-sealed = 🔒 { $bidders }
kuhhandel-now-owners = 가진 사람: { $owners }
kuhhandel-privately-bid = 💬 입찰은 개인 대화에서 해요
kuhhandel-privately-turn = 💬 트레이드는 개인 대화에서 걸어요
kuhhandel-privately-pay = 💬 돈은 개인 대화에서 내요
kuhhandel-privately-answer = 💬 수락이나 역제안은 개인 대화에서 해요
kuhhandel-privately-offer = 💬 두 번째 제안은 개인 대화에서 해요
kuhhandel-tie-order = 같은 금액이면 앞에 적힌 사람이 이겨요
kuhhandel-now-no-bid = 아직 입찰이 없어요
kuhhandel-now-leading = 최고가는 { JOSA($leader, "이") } 부른 { $price }
kuhhandel-last-call = 🔨 { $price }, 더 없나요? 곧 낙찰돼요
kuhhandel-last-chance = 🔨 곧 마감해요!
kuhhandel-now-sale = 최고가는 { JOSA($leader, "이") } 부른 { $price }
kuhhandel-now-sold = 낙찰! { JOSA($leader, "이") } { $seat }에게 { JOSA($price, "을") } 내요
kuhhandel-now-kept = 구매 옵션! { JOSA($seat, "이") } { $leader }에게 { JOSA($price, "을") } 내요
kuhhandel-now-trade = { $prize }({ $worth }) 트레이드: { $seat } → { $rival }
kuhhandel-now-offer = 엎어 놓은 돈: { $offer }
kuhhandel-now-tied = 두 번째 제안이에요. 또 동점이면 { JOSA($seat, "이") } 가져가요
kuhhandel-money = { $count ->
    [1] 💵 { $total }
   *[other] 💵 { $cards } = { $total }
}
kuhhandel-money-none = 💵 돈 카드가 없어요
kuhhandel-my-bid = { $amount ->
    [0] 🔒 패스했어요
   *[other] 🔒 내 입찰: { $amount }
}

## The turn, the sale and the payment

kuhhandel-back = { step-back }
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
kuhhandel-ask-outbid = 더 부를 수 없어요
kuhhandel-ask-passed = 패스했지만 아직 부를 수 있어요
kuhhandel-other-amount = 다른 금액…
kuhhandel-ask-amount = 금액을 누르거나 직접 적으세요
kuhhandel-bluff-above = { $cash }보다 높으면 블러핑이에요
kuhhandel-ask-bluff = { $amount } 블러핑할까요?
kuhhandel-bluff-button = { $amount } 블러핑
kuhhandel-bluff-toast = 가진 돈은 { $cash }뿐이에요. { $amount } 블러핑은 개인 대화에서 확인해 주세요
kuhhandel-bid-toast = { JOSA($amount, "을") } 불렀어요
kuhhandel-bid-toast-inexact = { JOSA($amount, "을") } 불렀어요. 거스름돈이 없어서 낙찰되면 { JOSA($cost, "을") } 내요
kuhhandel-bid-inexact = ⚠️ 거스름돈이 없어서 { $amount }에 낙찰되면 { JOSA($cost, "을") } 내요
kuhhandel-pass-toast = 패스했어요
kuhhandel-idle-outbid = 값이 올라서 이제 { JOSA($value, "은") } 너무 낮아요. 입찰하지 않았어요
kuhhandel-pass-spent = 이미 답했어요. 그 전에 나온 패스 버튼이에요

## Picking cards

kuhhandel-ask-challenge = { JOSA($rival, "의") } { $prize }({ $worth })에 얼마를 걸까요?
kuhhandel-ask-answer = 역제안할까요, 수락하고 동물을 넘길까요?
kuhhandel-ask-offer = 이번에는 얼마를 걸까요?
kuhhandel-ask-cards = 합쳐서 { $price } 이상이 되게 고르세요
kuhhandel-holdings = 나는 { $mine }마리, { JOSA($rival, "은") } { $theirs }마리 있어요
kuhhandel-picked = 고른 돈: { $cards }
kuhhandel-picked-other = 이미 닫은 선택이에요. 카드를 다시 골라 주세요
kuhhandel-picked-nothing = 걸 돈을 먼저 고르거나 빈손을 눌러 주세요
kuhhandel-no-cards = 빈손
kuhhandel-sent-at-time-out = 시간이 다 되면 이대로 내요
kuhhandel-send-unpicked = 위에서 걸 돈을 고르세요
kuhhandel-accept = 보지 않고 수락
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
kuhhandel-typed-trade = { $rival }의 { $animal }에 { $total } 제안
kuhhandel-typed-unasked = 지금은 내 차례가 아니에요. 기다리는 중: { $names }
kuhhandel-typed-unknown = “{ $text }”: 알아듣지 못했어요. 60 같은 숫자나 버튼에 적힌 말을 적어 주세요
kuhhandel-typed-verb = { $verb ->
    [yes] 네
    [no] 아니요
    [back] 뒤로
    [accept] 수락
    [buy] 사기
    [sell] 팔기
    [counter] 역제안
    [trade] 트레이드
    [pay] 내기
    [bid] 입찰
    [offer] 제안
    [auction] 경매
   *[pass] 패스
}
kuhhandel-typed-several = 한 번에 하나만 적어 주세요
kuhhandel-typed-other-animal = 지금 걸려 있는 건 { $animal } 카드예요
kuhhandel-typed-for-turn = 지금은 “경매”라고 적거나, 상대와 둘 다 가진 동물을 적어 주세요
kuhhandel-typed-for-bid = 지금은 60 같은 금액이나 “패스”를 적어 주세요
kuhhandel-typed-for-sale = 지금은 “팔기”나 “사기”를 적어 주세요. 값은 최고가 그대로예요
kuhhandel-typed-for-pay = 지금은 “내기”라고 적거나, 50 10처럼 낼 카드를 적어 주세요
kuhhandel-typed-for-answer = 지금은 “수락”이라고 적거나, 50 10 0처럼 역제안할 돈을 적어 주세요
kuhhandel-typed-for-offer = 지금은 50 10 0처럼 다시 걸 돈을 적어 주세요
kuhhandel-typed-negative = 금액은 음수일 수 없어요
kuhhandel-typed-too-much = 가진 돈이 { $total }뿐이라 { JOSA($amount, "을") } 낼 수 없어요
kuhhandel-typed-inexact = 가진 카드로는 { JOSA($amount, "을") } 만들 수 없어요. 가까운 금액: { $below }, { $above }
