tichu-name = 티츄
tichu-icon = 🐉
tichu-command = 티츄 하기: 4인 팀전, 5–12인 변형 규칙

tichu-option-variant = 규칙
tichu-option-variant-classic = 기본 (4인)
tichu-option-variant-tientsin = 톈진 (6인)
tichu-option-variant-seigneur = 세뇨르 (5–12인)
tichu-option-target = 목표 점수
tichu-option-target-number = { $value }점
tichu-option-counting-true = 카운팅: 켬
tichu-option-counting-false = 카운팅: 끔
tichu-option-rounds = 라운드 수
tichu-option-rounds-number = { $value }라운드

tichu-tally-rounds = 치른 라운드
tichu-tally-first = 1등
tichu-tally-tichu-called = 스몰 티츄 선언
tichu-tally-tichu-made = 스몰 티츄 성공
tichu-tally-grand-called = 라지 티츄 선언
tichu-tally-grand-made = 라지 티츄 성공

## Things

tichu-tichu = 스몰 티츄
tichu-grand = 라지 티츄
tichu-dog = 개
tichu-mah-jong = 참새
tichu-phoenix = 봉황
tichu-dragon = 용
tichu-great-lord = 대영주
tichu-wretch = 거지

tichu-ranks = { $rank }
tichu-a-special = { $card }
tichu-a-single = { $rank } 싱글
tichu-a-pair = { tichu-ranks } 페어
tichu-a-triple = { tichu-ranks } 트리플
tichu-a-house = { tichu-ranks } 풀하우스
tichu-a-pairs = { $ranks }
tichu-a-straight = { $bottom }–{ $rank } 스트레이트
tichu-a-bomb = { $size ->
    [4] { tichu-ranks } 포카드
   *[other] { $bottom }–{ $rank } 스트레이트 플러시
}

## What happened

tichu-dealt = { $round }라운드 카드를 돌렸어요
tichu-called = { JOSA($seat, "이") } { $grand }를 선언했어요!
tichu-tribute = { JOSA($seat, "이") } { $to }에게 { $count }장을 바쳤어요
tichu-tribute-seen = 지난 라운드 순위에 따라 { JOSA($seat, "이") } { $to }에게 가장 좋은 { $count }장을 조공으로 바쳤어요: { $cards }. 같은 장수를 돌려받아요
tichu-gave = { JOSA($seat, "이") } { $to }에게 { JOSA($cards, "을") } 줬어요
tichu-exchanged = 카드를 교환했어요
tichu-played = { JOSA($seat, "이") } { JOSA($play, "을") } 냈어요
tichu-played-wish = { JOSA($seat, "이") } { JOSA($play, "을") } 내고 소원으로 { JOSA($wish, "을") } 불렀어요
tichu-played-dog = { JOSA($seat, "이") } { JOSA($play, "을") } 내서 { JOSA($to, "이") } 선이에요
tichu-passed = { $seat } 패스
tichu-took = { JOSA($seat, "이") } { $points ->
    [0] 트릭을
   *[other] { $points }점짜리 트릭을
} 가져갔어요
tichu-gifted = { JOSA($seat, "이") } 용으로 딴 { $points ->
    [0] 트릭을
   *[other] { $points }점짜리 트릭을
} { $to }에게 줬어요
tichu-wentout = { JOSA($seat, "이") } { $place }등으로 나갔어요
tichu-scored = { $round }라운드: { $sums }

## Highlights

tichu-callbombed = { $grand }를 깬 폭탄: { JOSA($seat, "이") } { JOSA($play, "으로") } { JOSA($caller, "을") } 막았어요
tichu-callmade = { JOSA($seat, "이") } { $round }라운드에 { $grand }를 선언하고 성공했어요
tichu-swept = { $team } 팀이 상대보다 먼저 모두 나가서 한 라운드에 { $points }점을 얻었어요
tichu-comeback = { $team } 팀이 { $round }라운드까지 { $behind }점 뒤지다가 역전승했어요
tichu-rose = { JOSA($seat, "이") } 한 라운드 만에 거지에서 대영주가 됐어요
tichu-gavebomb = { JOSA($seat, "이") } { $to }에게 준 { JOSA($card, "이") } 폭탄이 되어 돌아왔어요
tichu-bigplay = 가장 큰 한 방: { JOSA($seat, "의") } { $play }
tichu-quickest = 가장 빠른 1등: { JOSA($seat, "이") } { $plays }번 만에 손을 털었어요
tichu-richtrick = { JOSA($seat, "이") } 트릭 하나로 { $points }점을 가져갔어요

## Moves, as advice

tichu-move-draw = 나머지 카드 받기
tichu-move-grand = 라지 티츄 선언
tichu-move-tichu = 스몰 티츄 선언
tichu-move-give = { $what } 주기
tichu-parcel = { $to }에게 { $cards }
tichu-move-retract = 줄 카드 다시 고르기
tichu-move-play = { $what } 내기
tichu-move-play-wish = { $what } 내고 소원은 { $wish }
tichu-move-play-dog = { $what } 내서 { $to }에게 선 넘기기
tichu-move-pass = { page-pass }
tichu-move-gift = { $to }에게 트릭 주기
