kuhhandel-app-score = 점수
kuhhandel-app-cash = 내 돈
kuhhandel-app-purse = 돈 카드 { $count }장

kuhhandel-app-ask-turn = 경매하거나, 트레이드할 동물을 고르세요
kuhhandel-app-ask-trade = 트레이드할 동물을 고르세요
kuhhandel-app-ask-auction = 내가 경매할 차례예요
kuhhandel-app-ask-sealed = 얼마를 써낼까요?
kuhhandel-app-ties = { $place ->
    [1] 같은 금액이면 내가 이겨요
   *[other] 같은 금액이면 { $count }명 중 { $place }순위
}
kuhhandel-app-ask-open = 얼마를 부를까요?
kuhhandel-app-ask-passed = 패스했지만 아직 부를 수 있어요
kuhhandel-app-ask-sale = 팔까요, 직접 살까요?
kuhhandel-app-ask-pay = { JOSA($price, "을") } 내세요
kuhhandel-app-ask-answer = 역제안할까요, 보지 않고 수락할까요?
kuhhandel-app-ask-offer = 동점! 이번에는 얼마를 걸까요?

kuhhandel-app-auction = 경매하기
kuhhandel-app-sell = { $price }에 팔기
kuhhandel-app-buy = { $price }에 사기
kuhhandel-app-accept = 수락
kuhhandel-app-accept-what = 돈을 받고 동물 넘기기
kuhhandel-app-trade = 제안
kuhhandel-app-offer = 제안
kuhhandel-app-counter = 역제안
kuhhandel-app-pay = 지불
kuhhandel-app-swapped = 건 돈은 서로 맞바꿨어요
kuhhandel-app-clear = 다시 고르기
kuhhandel-app-pick = 아래 돈 카드를 눌러 여기에 올리세요
kuhhandel-app-picked = 고른 돈 카드
# The script puts a number in place of the %.
kuhhandel-app-lost = 거스름돈 % 못 받아요
kuhhandel-app-short = % 모자라요
kuhhandel-app-no-change = 거스름돈이 없어서 실제로는 %

kuhhandel-app-other = 다른 금액…
kuhhandel-app-pad = { $least }–{ $most }, 10 단위 · 내 돈 { $cash }
kuhhandel-app-erase = 지우기
kuhhandel-app-bid = 입찰
kuhhandel-app-costs = 실제 { $cost }
kuhhandel-app-bluff = 블러핑
kuhhandel-app-sure-bluff = 가진 돈보다 많아요
kuhhandel-app-bluff-risk = 경매인이 사면 그 돈을 받고, 나에게 팔면 가진 돈을 모두 공개해요.
kuhhandel-app-bluff-yes = 블러핑하기

kuhhandel-app-panel-log = 진행 기록
kuhhandel-app-panel-scores = 점수
