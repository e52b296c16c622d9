## What happened

kuhhandel-dealt = { JOSA($seat, "의") } 시작 동물: { $dealt }
kuhhandel-turned = { JOSA($seat, "이") } { JOSA($animal, "을") } 경매에 올렸어요
kuhhandel-donkeypaid = 황금 당나귀! 모두 { $amount }씩 받았어요
kuhhandel-bid = { JOSA($seat, "이") } { JOSA($amount, "을") } 불렀어요
kuhhandel-bid-bluff = { JOSA($seat, "이") } { $cash }만 가지고 { JOSA($amount, "을") } 불렀어요
kuhhandel-bidding = { $animal } 입찰: { $bids }
kuhhandel-passed = { JOSA($seat, "이") } 패스했어요
kuhhandel-answered = { JOSA($seat, "이") } 비공개로 답했어요
kuhhandel-unsold = 입찰이 없어서 { JOSA($seat, "이") } { JOSA($animal, "을") } 공짜로 가져갔어요
kuhhandel-closed = { JOSA($seat, "이") } { $animal }에 최고가 { JOSA($price, "을") } 불렀어요
kuhhandel-tielost = { $seat }도 { JOSA($price, "을") } 써냈지만, 동점이라 순서가 앞선 { JOSA($leader, "이") } 이겼어요
kuhhandel-sold = { JOSA($seat, "이") } { $buyer }에게 { JOSA($animal, "을") } { $price }에 팔았어요
kuhhandel-kept = { JOSA($seat, "이") } 구매 옵션을 썼어요. { $leader }에게 { JOSA($price, "을") } 내요
kuhhandel-exposed = { JOSA($seat, "이") } { JOSA($price, "을") } 못 내서 가진 돈을 공개했어요: { $shown }. 경매를 다시 해요
kuhhandel-nochange = { JOSA($seat, "이") } 잔돈이 없어서 { JOSA($lost, "을") } 손해 봤어요
kuhhandel-paid = { kuhhandel-bought } (낸 돈: { $payment })
kuhhandel-bought = { $option ->
    [1] { JOSA($seat, "이") } 구매 옵션으로 { $payee }에게 { JOSA($price, "을") } 주고 { JOSA($animal, "을") } 가졌어요
   *[0] { JOSA($seat, "이") } { $payee }에게서 { JOSA($animal, "을") } { $price }에 샀어요
}
kuhhandel-paid-exact = { kuhhandel-bought }
kuhhandel-paid-over = { kuhhandel-bought }. 거스름돈 없이 { JOSA($total, "을") } 냈어요
kuhhandel-offered = { JOSA($seat, "이") } { $rival }에게 { $prize } 트레이드를 걸었어요. 제안: { $offer }
kuhhandel-offered-again = { JOSA($seat, "이") } { $rival }에게 다시 제안했어요: { $offer }
kuhhandel-traded-accepted = { JOSA($rival, "이") } 보지 않고 수락해 { $seat }에게 { JOSA($prize, "을") } 넘겼어요. { JOSA($seat, "이") } 건 돈: { $offer }
kuhhandel-traded = { JOSA($winner, "이") } 더 많이 걸어 { JOSA($loser, "의") } { JOSA($prize, "을") } 따냈어요. 맞바꿔 받은 돈: { $winner } { $low }, { $loser } { $high }
kuhhandel-traded-tie = 동점! 건 돈은 각자 돌려받았어요: { $seat } { $offer }, { $rival } { $counter }
kuhhandel-traded-tie-again = 또 동점! 건 돈은 각자 돌려받고, 트레이드를 건 { JOSA($seat, "이") } { JOSA($rival, "의") } { JOSA($prize, "을") } 공짜로 가져갔어요
kuhhandel-completed = { JOSA($seat, "이") } { $animal } 세트를 완성했어요. 이제 { $score }점이에요

## Highlights

kuhhandel-bluffed = 최고의 블러핑: { JOSA($seat, "이") } { $cash }만 가지고 { $animal }에 { JOSA($price, "을") } 불렀고, { JOSA($victim, "이") } 그 값을 냈어요
kuhhandel-fooled = { JOSA($victim, "이") } { $seat }에게 { JOSA($animal, "을") } 넘기고 받은 건 0짜리 { $count }장뿐이었어요
kuhhandel-pipped = 간발의 차: { JOSA($seat, "이") } { $animal } 트레이드에서 { JOSA($loser, "을") } { $high } 대 { JOSA($low, "으로") } 이겼어요
kuhhandel-caught = 들킨 블러핑: { JOSA($seat, "이") } { $cash }만 가지고 { $animal }에 { JOSA($price, "을") } 불렀어요
kuhhandel-dearest = 가장 비싼 경매: { JOSA($seat, "이") } { JOSA($animal, "을") } { $price }에 샀어요
kuhhandel-overpaid = 가장 아까운 거스름돈: { JOSA($seat, "이") } { $price }짜리 { $animal }에 { JOSA($paid, "을") } 냈어요
kuhhandel-gifted = 최고의 횡재: 입찰이 없어서 { JOSA($seat, "이") } { JOSA($animal, "을") } 공짜로 얻었어요

## Moves, as advice

kuhhandel-move-auction = 맨 위 카드 경매하기
kuhhandel-move-bid = { $amount } 입찰
kuhhandel-move-pass = { page-pass }
kuhhandel-move-sell = 팔기
kuhhandel-move-buy = 구매 옵션 쓰기
kuhhandel-move-pay = { $cards } 내기
kuhhandel-move-trade = { $rival }에게 { $animal } 트레이드 걸기: { $cards }
kuhhandel-move-accept = 제안 수락
kuhhandel-move-counter = 역제안: { $cards }
kuhhandel-move-offer = 제안: { $cards }

## Warnings

kuhhandel-warn-bluff = 가진 돈은 { $cash }뿐이에요. 경매인이 사면 부른 돈을 받고, 나에게 팔면 가진 돈을 모두 공개해요.
kuhhandel-ask-empty = 빈손으로 걸까요?
kuhhandel-warn-empty = 한 장도 걸지 않으면 빈손인 게 상대에게 보여요.
