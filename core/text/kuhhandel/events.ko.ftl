## What happened

kuhhandel-dealt = { $seat }님의 시작 동물: { $dealt }
kuhhandel-turned = { $seat }님이 { JOSA($animal, "을") } 경매에 올렸어요
kuhhandel-donkeypaid = 황금 당나귀! 모두 { $amount }씩 받았어요
kuhhandel-bid = { $seat }님이 { JOSA($amount, "을") } 불렀어요
kuhhandel-bid-bluff = { $seat }님이 { $cash }만 가지고 { JOSA($amount, "을") } 불렀어요
kuhhandel-passed = { $seat }님이 패스했어요
kuhhandel-answered = { $seat }님이 비공개로 답했어요
kuhhandel-unsold = 입찰이 없어서 { $seat }님이 { JOSA($animal, "을") } 공짜로 가져갔어요
kuhhandel-closed = { $animal } 최고가는 { $seat }님의 { $price }
kuhhandel-sold = { $seat }님이 { $buyer }님에게 { JOSA($animal, "을") } { $price }에 팔았어요
kuhhandel-kept = { $seat }님이 구매 옵션을 썼어요. { $leader }님에게 { JOSA($price, "을") } 내요
kuhhandel-exposed = { $seat }님이 { JOSA($price, "을") } 못 내서 가진 돈을 공개했어요: { $shown }. 경매를 다시 해요
kuhhandel-nochange = { $seat }님이 잔돈이 없어서 { JOSA($lost, "을") } 손해 봤어요
kuhhandel-paid = { $seat }님이 { $payee }님에게 { $animal } 값 { JOSA($price, "을") } 냈어요({ $payment })
kuhhandel-paid-exact = { $seat }님이 { $payee }님에게 { $animal } 값 { JOSA($price, "을") } 냈어요
kuhhandel-paid-over = { $seat }님이 { $payee }님에게 { $price }짜리 { $animal } 값으로 { JOSA($total, "을") } 냈어요
kuhhandel-offered = { $seat }님이 { $rival }님에게 { $prize } 트레이드를 걸었어요. 제안: { $offer }
kuhhandel-offered-again = { $seat }님이 { $rival }님에게 다시 제안했어요: { $offer }
kuhhandel-traded-accepted = { $rival }님이 수락하고 { $seat }님에게 { JOSA($prize, "을") } 넘겼어요. 받은 돈: { $offer }
kuhhandel-traded = { $winner }님이 { $loser }님의 { JOSA($prize, "을") } 따냈어요({ $high } 대 { $low })
kuhhandel-traded-tie = 동점! { $seat }님 { $offer }, { $rival }님 { $counter }. 돈은 각자 돌려받아요
kuhhandel-traded-tie-again = 또 동점! { $seat }님이 { $rival }님의 { JOSA($prize, "을") } 공짜로 가져갔어요
kuhhandel-completed = { $seat }님이 { $animal } 세트를 완성했어요. 이제 { $score }점이에요

## Highlights

kuhhandel-bluffed = 최고의 블러핑: { $seat }님이 { $cash }만 가지고 { $animal }에 { JOSA($price, "을") } 불렀고, { $victim }님이 그 값을 냈어요
kuhhandel-fooled = { $victim }님이 { $seat }님에게 { JOSA($animal, "을") } 넘기고 받은 건 0짜리 { $count }장뿐이었어요
kuhhandel-pipped = 간발의 차: { $seat }님이 { $animal } 트레이드에서 { $loser }님을 { $high } 대 { JOSA($low, "으로") } 이겼어요
kuhhandel-caught = 들킨 블러핑: { $seat }님이 { $cash }만 가지고 { $animal }에 { JOSA($price, "을") } 불렀어요
kuhhandel-dearest = 가장 비싼 경매: { $seat }님이 { JOSA($animal, "을") } { $price }에 샀어요
kuhhandel-overpaid = 가장 아까운 거스름돈: { $seat }님이 { $price }짜리 { $animal }에 { JOSA($paid, "을") } 냈어요
kuhhandel-gifted = 최고의 횡재: 입찰이 없어서 { $seat }님이 { JOSA($animal, "을") } 공짜로 얻었어요

## Moves, as advice

kuhhandel-move-auction = 맨 위 카드 경매하기
kuhhandel-move-bid = { $amount } 입찰
kuhhandel-move-pass = 패스
kuhhandel-move-sell = 팔기
kuhhandel-move-buy = 구매 옵션 쓰기
kuhhandel-move-pay = { $cards } 내기
kuhhandel-move-trade = { $rival }님에게 { $animal } 트레이드 걸기: { $cards }
kuhhandel-move-accept = 제안 수락
kuhhandel-move-counter = 역제안: { $cards }
kuhhandel-move-offer = 제안: { $cards }
