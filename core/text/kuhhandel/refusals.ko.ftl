## Text that is no move

kuhhandel-verb-unknown = 쿠한델에는 “{ $text }” 동작이 없어요
kuhhandel-form-bare = “{ $verb }” 뒤에는 아무것도 적지 않아요
kuhhandel-form-bid = 입찰은 60처럼 금액 하나만 적어요
kuhhandel-form-trade = 트레이드는 자리, 동물, 돈 카드 순서로 적어요
kuhhandel-number = “{ $text }”: 금액이 아니에요. 60처럼 숫자로 적어 주세요
kuhhandel-number-long = 자릿수가 너무 많아요. 게임에 그만한 돈은 없어요
kuhhandel-animal-unknown = “{ $text }”: 그런 동물은 없어요
kuhhandel-card-unknown = “{ $text }”: 그런 돈 카드는 없어요. 0, 10, 50, 100, 200, 500만 있어요

## Moves out of their time

kuhhandel-no-seat = { $number }번 자리는 없어요
kuhhandel-over = 게임이 끝났어요
kuhhandel-waiting-deck = 아직 카드를 섞지 않았어요
kuhhandel-seat-is = { JOSA($seat, "이") }
kuhhandel-waiting-turn = 지금은 { kuhhandel-seat-is } 경매와 트레이드 중에서 고를 차례예요
kuhhandel-waiting-bid = 지금은 입찰을 받는 중이에요
kuhhandel-waiting-sale = 지금은 { JOSA($seat, "이") } 팔지 말지 정할 차례예요
kuhhandel-waiting-pay = 지금은 { JOSA($seat, "이") } 돈을 낼 차례예요
kuhhandel-waiting-answer = 지금은 { JOSA($seat, "이") } 수락하거나 역제안할 차례예요
kuhhandel-waiting-offer = 지금은 { JOSA($seat, "이") } 다시 제안할 차례예요

## Moves against the rules

kuhhandel-deck-wrong = 동물은 4장씩이어야 하는데 { JOSA($animal, "이") } { $count }장이에요
kuhhandel-deck-empty = 남은 카드가 없어서 트레이드만 할 수 있어요
kuhhandel-auctioneer-bids = 경매인은 입찰도 패스도 하지 않아요
kuhhandel-leader-bids = 내가 부른 { JOSA($price, "이") } 최고가라서 더 올리거나 패스할 수 없어요
kuhhandel-has-answered = 비공개 입찰에 이미 답했어요
kuhhandel-has-passed = 이 가격에는 이미 패스했어요
kuhhandel-bid-uneven = 입찰은 10, 20, 30처럼 10 단위라서 { JOSA($amount, "은") } 안 돼요
kuhhandel-bid-low = 지금 최고가가 { $price }, { JOSA($amount, "으로") }는 넘을 수 없어요
kuhhandel-bid-high = 게임에 있는 돈 전부인 { $limit }까지만 부를 수 있어요
kuhhandel-bid-above-shown = 돈을 공개했으니 이 동물에는 { $limit }까지만 부를 수 있어요
kuhhandel-buy-short = 구매 옵션을 쓰려면 { JOSA($price, "이") } 필요한데 돈이 모자라요
kuhhandel-pay-short = { JOSA($price, "을") } 내야 하는데 { $total }밖에 안 돼요
kuhhandel-not-held = { $held ->
    [0] { $card }짜리 카드가 없어요
   *[other] { $card }짜리 카드는 { $held }장뿐이에요
}
kuhhandel-no-rival = 트레이드 상대는 같은 테이블의 다른 사람이어야 해요
kuhhandel-not-shared = { $animal } 트레이드는 두 사람 다 { JOSA($animal, "이") } 있어야 해요
