tichu-page-jade = 옥 { $rank }
tichu-page-sword = 검 { $rank }
tichu-page-pagoda = 탑 { $rank }
tichu-page-star = 별 { $rank }

tichu-page-draw = 라지 티츄, 누가 부를까요?
tichu-page-exchange = 교환할 카드를 고르고 있어요
tichu-page-lead = { JOSA($name, "이") } 선이에요
tichu-page-play = { $name } 차례예요
tichu-page-window = 폭탄을 낼 마지막 기회예요
tichu-page-gift = { JOSA($name, "이") } 용 트릭을 넘길 차례예요
tichu-page-round-of = { $round } / { $rounds } 라운드
tichu-page-pot = 트릭 { $points }점
tichu-page-wish = 소원: { $rank }
tichu-page-last-trick = 지난 트릭은 { $name }에게
tichu-page-last-dragon = 용 트릭은 { $name }에게
tichu-page-held = 손에 든 카드 { $count }장
tichu-page-place = { $place }등
tichu-page-out = 났어요
tichu-page-taken = 따낸 트릭의 점수

tichu-page-sheet = 점수표
tichu-page-from-cards = 카드 점수
tichu-page-from-sweeps = { $size ->
    [2] 원투
   *[other] 원투쓰리
}
tichu-page-from-made = 티츄 성공
tichu-page-from-failed = 티츄 실패
tichu-page-tricks = 트릭
tichu-page-sweep = { $size ->
    [2] 원투
   *[other] 원투쓰리
}
tichu-whose = { JOSA($name, "의") }
tichu-page-handed-hand = { tichu-whose } 손패
tichu-page-handed-tricks = { tichu-whose } 트릭
tichu-page-call = { tichu-whose } { $call }

tichu-page-log = 라운드 전체 기록
