kuhhandel-app-score = 점수
kuhhandel-app-cash = 내 돈
kuhhandel-app-purse = 돈 카드 { $count }장

kuhhandel-app-ties = { $place ->
    [1] 같은 금액이면 내가 이겨요
   *[other] 같은 금액이면 { $count }명 중 { $place }순위
}

kuhhandel-app-auction = 경매하기
kuhhandel-app-accept-what = 돈을 받고 동물 넘기기
kuhhandel-app-trade = { kuhhandel-app-offer }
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

kuhhandel-app-pad = { $least }–{ $most }, 10 단위 · 내 돈 { $cash }
kuhhandel-app-uneven = 10 단위로만 부를 수 있어요
kuhhandel-app-too-low = { $least }부터 부를 수 있어요
kuhhandel-app-too-high = { $most }까지만 부를 수 있어요
kuhhandel-app-erase = 지우기
kuhhandel-app-bid = 입찰
kuhhandel-app-costs = 실제 { $cost }
kuhhandel-app-bluff = 블러핑

kuhhandel-app-panel-log = 진행 기록
kuhhandel-app-panel-scores = { page-scores }
