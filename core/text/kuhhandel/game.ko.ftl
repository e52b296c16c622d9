kuhhandel-name = 쿠한델
kuhhandel-icon = 🐄
kuhhandel-command = 쿠한델(유아블러핑): 경매와 블러핑, 3–5명

kuhhandel-option-bidding = 입찰 방식
kuhhandel-option-bidding-sealed = 비공개 입찰
kuhhandel-option-bidding-open = 공개 경매
kuhhandel-option-short = 길이
kuhhandel-option-short-false = 기본 버전
kuhhandel-option-short-true = 짧은 버전

kuhhandel-tally-sets = 완성한 세트
kuhhandel-tally-bought = 산 동물
kuhhandel-tally-trades = 캐틀 트레이드
kuhhandel-tally-won = 이긴 트레이드
kuhhandel-tally-caught = 들킨 블러핑

kuhhandel-animal-rooster = 닭
kuhhandel-animal-goose = 거위
kuhhandel-animal-cat = 고양이
kuhhandel-animal-dog = 개
kuhhandel-animal-sheep = 양
kuhhandel-animal-goat = 염소
kuhhandel-animal-donkey = 당나귀
kuhhandel-animal-pig = 돼지
kuhhandel-animal-cow = 소
kuhhandel-animal-horse = 말

kuhhandel-animals-rooster = 닭
kuhhandel-animals-goose = 거위
kuhhandel-animals-cat = 고양이
kuhhandel-animals-dog = 개
kuhhandel-animals-sheep = { kuhhandel-animal-sheep }
kuhhandel-animals-goat = 염소
kuhhandel-animals-donkey = 당나귀
kuhhandel-animals-pig = 돼지
kuhhandel-animals-cow = 소
kuhhandel-animals-horse = 말

kuhhandel-stake = { $animal } { $count }마리
kuhhandel-cards = { $count ->
    [0] 빈손
   *[other] 카드 { $count }장
}
